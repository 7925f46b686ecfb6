#include "edit/world_layout.h"

namespace terrace {
namespace {

bool haveSameCells(const Grid& a, const Grid& b)
{
    return a.shape == b.shape && a.corners() == b.corners();
}

/// The cell of `anchor`'s grid on which `map` has its cell (0, 0).
Point originIn(const PlacedMap& anchor, const PlacedMap& map)
{
    const Cell cell = anchor.grid.cellAt(map.grid.cellCentre({0, 0}) + Vec2(map.position - anchor.position));
    return {cell.x, cell.y};
}

/// The least move along each axis that puts an edge of `box` on one of `anchor`; none along one where that is too far.
Point pulledBy(const Rect& box, const Rect& anchor, Vec2 reach)
{
    const auto least = [](int low, int high, int anchorLow, int anchorHigh, double limit) {
        const int move = std::ranges::min({anchorHigh - low, anchorLow - high, anchorLow - low, anchorHigh - high}, {},
                                          [](int each) { return std::abs(each); });
        return std::abs(move) <= limit ? move : 0;
    };
    return {least(box.left, box.right, anchor.left, anchor.right, reach.x),
            least(box.top, box.bottom, anchor.top, anchor.bottom, reach.y)};
}

double gapOfBoxes(const Rect& a, const Rect& b)
{
    return std::max({0, a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom});
}

} // namespace

std::vector<Vec2> PlacedMap::outline() const
{
    const bool isDiamond = grid.shape == GridShape::Isometric;
    const Rect box = isDiamond ? cells : grid.pixelsOf(cells);
    std::vector<Vec2> corners{
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    for (Vec2& corner : corners)
        corner = (isDiamond ? grid.groundToPixel(corner) : corner) + Vec2(position);
    return corners;
}

bool PlacedMap::contains(Vec2 pixel) const
{
    const Cell cell = grid.cellAt(pixel - Vec2(position));
    return cells.contains(cell.x, cell.y);
}

Point snappedPosition(const PlacedMap& map, const PlacedMap& anchor, double pull)
{
    if (!haveSameCells(map.grid, anchor.grid))
        return map.position + pulledBy(map.bounds(), anchor.bounds(), Vec2(pull));
    const Point origin = originIn(anchor, map);
    const Vec2 step = anchor.grid.shape == GridShape::Isometric ? Vec2(anchor.grid.cellSize().x / 2)
                                                                : Projection(anchor.grid).pitch();
    const Point cell = origin + pulledBy(map.cells.translated(origin), anchor.cells, pull / step);
    return anchor.position + rounded(anchor.grid.cellCentre({cell.x, cell.y}) - map.grid.cellCentre({0, 0}));
}

double gapBetween(const PlacedMap& a, const PlacedMap& b)
{
    if (a.grid.shape == GridShape::Isometric && haveSameCells(a.grid, b.grid))
        return gapOfBoxes(a.cells, b.cells.translated(originIn(a, b))) * a.grid.cellSize().x / 2;
    return gapOfBoxes(a.bounds(), b.bounds());
}

std::vector<Point> packedInRows(std::span<const Point> sizes)
{
    double area = 0;
    int widest = 0;
    for (const Point size : sizes) {
        area += static_cast<double>(size.x) * size.y;
        widest = std::max(widest, size.x);
    }
    const double gap = std::sqrt(area / static_cast<double>(std::max<std::size_t>(sizes.size(), 1))) / 4;
    const double width = std::max<double>(widest, 2 * std::sqrt(area));
    std::vector<Point> corners;
    Vec2 next(0);
    double bottom = 0;
    for (const Point size : sizes) {
        if (next.x > 0 && next.x + size.x > width)
            next = {0, bottom + gap};
        corners.push_back(rounded(next));
        bottom = std::max(bottom, next.y + size.y);
        next.x += size.x + gap;
    }
    return corners;
}

} // namespace terrace
