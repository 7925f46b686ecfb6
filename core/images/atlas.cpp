#include "images/atlas.h"

#include <bit>
#include <optional>
#include <string_view>

namespace terrace {
namespace {

Point paddedSize(const Picture* picture)
{
    return picture->size() + 2 * Atlas::border;
}

/// The top-left corners of `pictures` on shelves of `width`, tallest first; nothing if they overflow a page.
std::optional<std::vector<Point>> shelved(std::span<const Picture* const> pictures, int width)
{
    std::vector<std::size_t> order(pictures.size());
    for (std::size_t i = 0; i < order.size(); ++i)
        order[i] = i;
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return pictures[i]->height(); });

    std::vector<Point> shelves; ///< The first free spot of each.
    std::vector<Point> corners(pictures.size());
    int bottom = 0;
    for (const std::size_t i : order) {
        const Point size = paddedSize(pictures[i]);
        auto shelf = std::ranges::find_if(shelves, [&](Point free) { return free.x + size.x <= width; });
        if (shelf == shelves.end()) {
            shelf = shelves.insert(shelf, {0, bottom});
            bottom += size.y;
        }
        if (size.x > width || bottom > Atlas::pageSide)
            return std::nullopt;
        corners[i] = *shelf;
        shelf->x += size.x;
    }
    return corners;
}

/// How many of the first pictures fit one page.
std::size_t pageful(std::span<const Picture* const> pictures)
{
    std::size_t fits = 1;
    std::size_t overflows = 1;
    for (std::int64_t area = 0; overflows <= pictures.size() && area <= std::int64_t{Atlas::pageSide} * Atlas::pageSide;
         ++overflows)
        area += Rect::at({0, 0}, paddedSize(pictures[overflows - 1])).area();
    while (fits + 1 < overflows) {
        const std::size_t middle = (fits + overflows) / 2;
        (shelved(pictures.first(middle), Atlas::pageSide) ? fits : overflows) = middle;
    }
    return fits;
}

/// The squarest layout of pictures that are known to fit a page.
std::vector<Point> compactLayout(std::span<const Picture* const> pictures, Point& size)
{
    for (int width = 64;; width *= 2) {
        const auto corners = shelved(pictures, width);
        if (!corners)
            continue;
        int bottom = 1;
        for (std::size_t i = 0; i < pictures.size(); ++i)
            bottom = std::max(bottom, (*corners)[i].y + paddedSize(pictures[i]).y);
        size = {width, static_cast<int>(std::bit_ceil(static_cast<unsigned>(bottom)))};
        if (size.y <= width)
            return *corners;
    }
}

void drawExtruded(Picture& page, const Picture& picture, Point corner)
{
    for (int y = -Atlas::border; y < picture.height() + Atlas::border; ++y) {
        const Pixel* row = picture.row(std::clamp(y, 0, picture.height() - 1));
        for (int x = -Atlas::border; x < picture.width() + Atlas::border; ++x)
            page.row(corner.y + y)[corner.x + x] = row[std::clamp(x, 0, picture.width() - 1)];
    }
}

std::size_t hashOfPixels(const Picture& picture)
{
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(picture.row(0)),
                                          static_cast<std::size_t>(picture.rect().area()) * sizeof(Pixel)});
}

} // namespace

Atlas::Atlas(const std::vector<const Picture*>& pictures, std::size_t pageBreak)
{
    std::vector<const Picture*> distinct;
    std::unordered_map<const Picture*, const Picture*> originals;
    std::unordered_multimap<std::size_t, const Picture*> byContent;
    std::size_t beforeBreak = 0;
    for (std::size_t index = 0; const Picture* picture : pictures) {
        beforeBreak = index++ == pageBreak ? distinct.size() : beforeBreak;
        if (originals.contains(picture))
            continue;
        const std::size_t hash = hashOfPixels(*picture);
        const auto [first, last] = byContent.equal_range(hash);
        const auto twin = std::find_if(first, last, [&](const auto& entry) { return *entry.second == *picture; });
        originals[picture] = twin != last ? twin->second : picture;
        if (twin == last) {
            byContent.emplace(hash, picture);
            distinct.push_back(picture);
        }
    }

    for (std::span<const Picture* const> rest = distinct; !rest.empty();) {
        const std::size_t done = distinct.size() - rest.size();
        const auto onPage = rest.first(pageful(done < beforeBreak ? rest.first(beforeBreak - done) : rest));
        Point size;
        const std::vector<Point> corners = compactLayout(onPage, size);
        for (std::size_t i = 0; i < onPage.size(); ++i)
            m_places[onPage[i]] = {static_cast<int>(m_pages.size()), corners[i] + border};
        m_pages.emplace_back(size, std::vector(onPage.begin(), onPage.end()));
        rest = rest.subspan(onPage.size());
    }
    for (const auto& [picture, original] : originals)
        m_places.try_emplace(picture, Place(m_places.at(original)));
}

std::vector<Picture> Atlas::drawPages() const
{
    std::vector<Picture> pages;
    for (const auto& [size, pictures] : m_pages) {
        Picture& page = pages.emplace_back(size);
        for (const Picture* picture : pictures)
            drawExtruded(page, *picture, placeOf(picture).corner);
    }
    return pages;
}

} // namespace terrace
