#include "play/sight_lines.h"

#include <algorithm>
#include <optional>

namespace terrace {

namespace {

/// A cell is where, for each of these weights, `|weight . (point - middle)|` is below 1.
std::span<const Vec2> bandsOfCell(bool hexes)
{
    static const std::array<Vec2, 3> three{{{1, -1}, {1, 2}, {2, 1}}};
    static const std::array<Vec2, 2> two{{{2, 0}, {0, 2}}};
    return hexes ? std::span<const Vec2>(three) : std::span<const Vec2>(two);
}

std::optional<Crossing> crossingOf(Axial cell, Vec2 start, Vec2 along, std::span<const Vec2> bands)
{
    Crossing crossing{cell, 0, 1};
    for (const Vec2 band : bands) {
        const double first = band.x * (start.x - cell.q) + band.y * (start.y - cell.r);
        const double change = band.x * along.x + band.y * along.y;
        if (change == 0 && std::abs(first) >= 1)
            return std::nullopt;
        if (change != 0) {
            crossing.enters = std::max(crossing.enters, std::min((-1 - first) / change, (1 - first) / change));
            crossing.leaves = std::min(crossing.leaves, std::max((-1 - first) / change, (1 - first) / change));
        }
    }
    return crossing.enters < crossing.leaves ? std::optional(crossing) : std::nullopt;
}

} // namespace

SightLine sightLine(bool hexes, Axial offset)
{
    constexpr double hair = 1e-7;
    const Vec2 along(offset.q, offset.r);
    const Vec2 aside = (hexes ? Vec2(along.x + 2 * along.y, -2 * along.x - along.y) : Vec2(along.y, -along.x)) * hair;
    // Along the longer axis, each column holds only a few cells that are near enough.
    const int major = std::abs(offset.q) >= std::abs(offset.r) ? 0 : 1;
    const int length = static_cast<int>(along[major]);
    SightLine line;
    for (int step = 0; length != 0 && step <= std::abs(length); ++step) {
        Point middle = rounded(along * (static_cast<double>(step) / std::abs(length)));
        middle[1 - major] -= 2;
        for (int tried = 0; tried < 5; ++tried, ++middle[1 - major]) {
            const Axial cell{middle.x, middle.y};
            for (int side = 0; side < 2 && cell != Axial() && cell != offset; ++side) {
                if (const auto crossing = crossingOf(cell, side == 0 ? aside : -aside, along, bandsOfCell(hexes)))
                    line[side].push_back(*crossing);
            }
        }
    }
    for (std::vector<Crossing>& side : line)
        std::ranges::sort(side, {}, &Crossing::enters);
    return line;
}

} // namespace terrace
