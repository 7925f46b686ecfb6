#include "art/islands.h"

#include <algorithm>
#include <utility>

namespace terrace {
namespace {

/// Fainter pixels are the noise of soft edges, and would join neighbours.
constexpr int faintestIslandPixel = 8;
constexpr int crumbSide = 6;

Rect floodIsland(const Picture& picture, Point start, std::vector<bool>& seen)
{
    Rect bounds;
    std::vector<Point> open;
    const auto visit = [&](int x, int y) {
        if (alphaOf(picture.at(x, y)) < faintestIslandPixel)
            return;
        if (const std::size_t index = static_cast<std::size_t>(y) * picture.width() + x; !seen[index]) {
            seen[index] = true;
            open.emplace_back(x, y);
        }
    };
    visit(start.x, start.y);
    while (!open.empty()) {
        const Point at = open.back();
        open.pop_back();
        bounds = bounds.united(Rect::at(at, {1, 1}));
        for (int y = at.y - 1; y <= at.y + 1; ++y) {
            for (int x = at.x - 1; x <= at.x + 1; ++x)
                visit(x, y);
        }
    }
    return bounds;
}

bool isCrumb(const Rect& island)
{
    return std::max(island.width(), island.height()) <= crumbSide;
}

/// Adds `island`, joined with all that it overlaps.
void addIsland(std::vector<Rect>& islands, Rect island)
{
    for (bool grew = true; grew;) {
        Rect joined = island;
        std::erase_if(islands, [&](const Rect& other) {
            if (other.intersects(island))
                joined = joined.united(other);
            return other.intersects(island);
        });
        grew = std::exchange(island, joined) != joined;
    }
    islands.push_back(island);
}

int gapBetween(const Rect& a, const Rect& b)
{
    return std::max({a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom});
}

void sortForReading(std::vector<Rect>& islands)
{
    std::ranges::sort(islands, {}, [](const Rect& each) { return std::pair(each.top, each.left); });
    for (auto row = islands.begin(); row != islands.end();) {
        const auto end = std::find_if(row, islands.end(), [&](const Rect& each) { return each.top >= row->bottom; });
        std::ranges::stable_sort(row, end, {}, &Rect::left);
        row = end;
    }
}

} // namespace

std::vector<Rect> findIslands(const Picture& picture, Progress* progress)
{
    std::vector<bool> seen(picture.rect().area());
    std::vector<Rect> islands;
    std::vector<Rect> crumbs;
    for (int y = 0, found = 0; y < picture.height(); ++y) {
        report(progress, static_cast<double>(y) / picture.height());
        for (int x = 0; x < picture.width(); ++x) {
            if (alphaOf(picture.row(y)[x]) < faintestIslandPixel
                || seen[static_cast<std::size_t>(y) * picture.width() + x])
                continue;
            if (++found > mostIslands)
                return {};
            if (const Rect island = floodIsland(picture, {x, y}, seen); isCrumb(island))
                crumbs.push_back(island);
            else
                addIsland(islands, island);
        }
    }
    for (const Rect& crumb : crumbs) {
        const auto nearest =
            std::ranges::min_element(islands, {}, [&](const Rect& each) { return gapBetween(each, crumb); });
        if (nearest != islands.end() && gapBetween(*nearest, crumb) <= crumbSide)
            addIsland(islands, nearest->united(crumb));
        else if (crumb.area() > 4)
            addIsland(islands, crumb);
    }
    sortForReading(islands);
    return islands;
}

} // namespace terrace
