#include "art/art_library.h"

#include "art/calibration/sheet_layout.h"

#include <stdexcept>

namespace terrace {

ArtLibrary::ArtLibrary(Decoder decode)
    : m_decode(std::move(decode))
{
}

ArtLibrary::Entry& ArtLibrary::entryFor(const ImageRef& source) const
{
    const auto colourKey = source.colourKey ? std::optional(source.colourKey->argb | 0xFF000000) : std::nullopt;
    const Key key{source.path, std::hash<std::string>()(source.embedded), colourKey};
    if (const auto found = m_entries.find(key); found != m_entries.end())
        return found->second;

    Picture picture;
    std::string cause;
    try {
        picture = withoutColour(source.isSet() ? m_decode(source) : Picture(), source.colourKey);
    } catch (const std::runtime_error& error) {
        cause = error.what();
    }
    Entry& entry = m_entries[key];
    entry.fault = std::move(cause);
    if (!picture.isEmpty())
        entry.whole = std::make_shared<const Picture>(std::move(picture));
    return entry;
}

PicturePtr ArtLibrary::image(const ImageRef& source) const
{
    const std::scoped_lock lock(m_mutex);
    return entryFor(source).whole;
}

std::string ArtLibrary::fault(const ImageRef& source) const
{
    const std::scoped_lock lock(m_mutex);
    return entryFor(source).fault;
}

PicturePtr ArtLibrary::tile(const Tileset& tileset, int tileId) const
{
    const Tile& listed = tileset.tile(tileId);
    const bool fromSheet = tileset.isSheet() && !listed.image.isSet();
    const Rect part = fromSheet ? tileset.frameOf(tileId) : listed.part;

    const std::scoped_lock lock(m_mutex);
    Entry& entry = entryFor(fromSheet ? tileset.sheet : listed.image);
    if (!entry.whole || (!fromSheet && part.isEmpty()))
        return entry.whole;
    if (part.isEmpty() || !entry.whole->rect().contains(part))
        return nullptr;
    PicturePtr& frame = entry.parts[{part.left, part.top, part.right, part.bottom}];
    if (!frame)
        frame = std::make_shared<const Picture>(entry.whole->copy(part));
    return frame;
}

void ArtLibrary::forget(const std::string& path)
{
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_entries, [&](const auto& entry) { return std::get<0>(entry.first) == path; });
    ++m_generation;
}

void ArtLibrary::trim(std::int64_t pixels)
{
    const std::scoped_lock lock(m_mutex);
    for (const auto& [key, entry] : m_entries)
        pixels -= entry.whole ? entry.whole->rect().area() : 0;
    if (pixels < 0)
        std::erase_if(m_entries,
                      [](const auto& each) { return each.second.whole.use_count() == 1 && each.second.parts.empty(); });
}

} // namespace terrace
