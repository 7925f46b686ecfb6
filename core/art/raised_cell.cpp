#include "art/raised_cell.h"

#include <optional>

namespace terrace {
namespace {

constexpr Pixel earthColour = 0xFF8A6544;
/// Anything thinner is the tile's outline, not a side.
constexpr int thinnestSide = 4;

/// The rows that a cell covers in the column whose middle is `x` pixels from its centre.
struct ColumnSpan {
    int top;
    int bottom;
    double slope; ///< Of the lower edge: positive where it faces left.
};

std::optional<ColumnSpan> spanInColumn(const std::vector<Vec2>& corners, double x, double centreY)
{
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 from = corners[i];
        const Vec2 to = corners[(i + 1) % corners.size()];
        if (to.x <= x && x < from.x) {
            const double slope = (to.y - from.y) / (to.x - from.x);
            const double half = from.y + (x - from.x) * slope;
            return ColumnSpan{roundToInt(centreY - half), roundToInt(centreY + half), slope};
        }
    }
    return std::nullopt;
}

Pixel darkened(Pixel pixel, int brightness)
{
    return (faded(pixel, brightness) & 0x00FFFFFF) | (pixel & 0xFF000000);
}

/// Turf at the top, then layers of earth, lit from the left.
Pixel earthAt(Pixel turf, int column, int depth, double slope)
{
    const std::uint32_t grain = static_cast<std::uint32_t>(column / 3 * 73 + depth / 2 * 151) * 0x9E3779B1U >> 28;
    const int light = slope > 0 ? 232 : slope < 0 ? 168 : 200;
    const Pixel soil =
        depth < 2 + static_cast<int>(grain % 2) ? over(turf, earthColour) : over(faded(turf, 36), earthColour);
    return darkened(soil, light + static_cast<int>(grain) - (depth % 8 == 7 ? 22 : 0));
}

} // namespace

Cutout withSides(const Cutout& tile, Vec2 centre, int depth, const Grid& grid)
{
    const Picture& art = tile.picture;
    const std::vector<Vec2> corners = grid.corners();
    centre -= Vec2(tile.corner);
    Picture result =
        art.copy({0, 0, art.width(), std::max(art.height(), ceilToInt(centre.y + grid.cellSize().y / 2) + depth)});

    for (int x = 0; x < art.width(); ++x) {
        const auto span = spanInColumn(corners, x + 0.5 - centre.x, centre.y);
        int end = art.height();
        while (end > 0 && alphaOf(art.row(end - 1)[x]) < 200)
            --end;
        // Art that doesn't reach the cell's edge, such as a road, has no sides to show.
        if (!span || end == 0 || end < span->bottom - thinnestSide)
            continue;
        const int thickness = end - span->bottom;
        const int bottom =
            std::clamp(span->bottom + depth + (thickness >= thinnestSide && depth == 0 ? 1 : 0), 0, result.height());
        for (int y = end; y < bottom; ++y) {
            // A side goes on as its own lower half, mirrored back and forth.
            const int half = std::max(1, thickness / 2);
            const int phase = (y - end) % (2 * half);
            result.row(y)[x] = thickness >= thinnestSide
                ? art.at(x, end - 1 - std::min(phase, 2 * half - 1 - phase))
                : earthAt(art.at(x, std::max(0, end - 2)), x, y - end, span->slope);
        }
        for (int y = bottom; thickness >= thinnestSide && y < result.height(); ++y)
            result.row(y)[x] = 0;
    }
    Cutout cutout = trimmed(result);
    cutout.corner += tile.corner;
    return cutout;
}

Cutout partAboveCell(const Cutout& tile, Vec2 centre, const Grid& grid)
{
    const std::vector<Vec2> corners = grid.corners();
    centre -= Vec2(tile.corner);
    Picture result = tile.picture;
    for (int x = 0; x < result.width(); ++x) {
        const auto span = spanInColumn(corners, x + 0.5 - centre.x, centre.y);
        for (int y = std::max(0, span ? span->top - 1 : roundToInt(centre.y)); y < result.height(); ++y)
            result.row(y)[x] = 0;
    }
    Cutout cutout = trimmed(result);
    cutout.corner += tile.corner;
    return cutout;
}

} // namespace terrace
