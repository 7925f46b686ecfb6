#include "model/tileset.h"

#include <unordered_map>

namespace terrace {

std::string Tile::name() const
{
    if (image.path.empty() || !part.isEmpty())
        return className;
    const std::string file = image.path.substr(image.path.rfind('/') + 1);
    return file.substr(0, file.rfind('.'));
}

const Tile& Tileset::tile(int tileId) const
{
    static const Tile plain;
    const auto found = tiles.find(tileId);
    return found != tiles.end() ? found->second : plain;
}

std::vector<int> Tileset::tileIds() const
{
    std::vector<int> ids;
    for (int tileId = 0; isSheet() && tileId < tileCount; ++tileId)
        ids.push_back(tileId);
    for (const auto& [tileId, listed] : tiles) {
        if (!isSheet() && listed.image.isSet())
            ids.push_back(tileId);
    }
    return inPaletteOrder(std::move(ids));
}

std::vector<int> Tileset::inPaletteOrder(std::vector<int> ids) const
{
    if (order.empty())
        return ids;
    std::unordered_map<int, std::size_t> places;
    for (const int tileId : order)
        places.emplace(tileId, places.size());
    std::ranges::stable_sort(ids, {}, [&](int tileId) {
        const auto place = places.find(tileId);
        return place != places.end() ? place->second : places.size();
    });
    return ids;
}

int Tileset::idLimit() const
{
    return std::max(isSheet() || missing ? tileCount : 0, tiles.empty() ? 0 : tiles.rbegin()->first + 1);
}

Point Tileset::sheetLayout(Point size) const
{
    if (tileWidth <= 0 || tileHeight <= 0)
        return {0, 0};
    return {std::max(0, (size.x - margin + spacing) / (tileWidth + spacing)),
            std::max(0, (size.y - margin + spacing) / (tileHeight + spacing))};
}

Rect Tileset::frameOf(int tileId) const
{
    if (columns <= 0)
        return {};
    const Vec2 place(tileId % columns, tileId / columns); // NOLINT(bugprone-integer-division)
    const Point size(tileWidth, tileHeight);
    return Rect::at(floored(place * Vec2(size + spacing)) + margin, size);
}

} // namespace terrace
