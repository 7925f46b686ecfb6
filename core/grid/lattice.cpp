#include "grid/lattice.h"

#include <array>

namespace terrace {

std::span<const Axial> directions(const Grid& grid)
{
    static constexpr std::array<Axial, 6> six{{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};
    static constexpr std::array<Axial, 4> four{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    return grid.isHex() ? std::span<const Axial>(six) : std::span<const Axial>(four);
}

std::vector<Cell> neighbours(const Grid& grid, Cell cell)
{
    std::vector<Cell> cells;
    for (const Axial direction : directions(grid))
        cells.push_back(grid.moved(cell, direction));
    return cells;
}

int distance(const Grid& grid, Axial offset)
{
    return std::max({std::abs(offset.q), std::abs(offset.r), grid.isHex() ? std::abs(offset.q + offset.r) : 0});
}

int distance(const Grid& grid, Cell from, Cell to)
{
    return distance(grid, grid.toAxial(to) - grid.toAxial(from));
}

Axial roundAxial(const Grid& grid, Vec2 axial)
{
    const int q = roundToInt(axial.x);
    const int r = roundToInt(axial.y);
    if (!grid.isHex())
        return {q, r};
    // Rounding all three cube coordinates may break their sum: repair the one that moved most.
    const int s = roundToInt(-axial.x - axial.y);
    const double movedQ = std::abs(q - axial.x);
    const double movedR = std::abs(r - axial.y);
    const double movedS = std::abs(s + axial.x + axial.y);
    if (movedQ > movedR && movedQ > movedS)
        return {-r - s, r};
    return movedR > movedS ? Axial{q, -q - s} : Axial{q, r};
}

std::vector<Cell> line(const Grid& grid, Cell from, Cell to)
{
    const Axial start = grid.toAxial(from);
    const Axial span = grid.toAxial(to) - start;
    const int steps = distance(grid, span);
    const Vec2 offTheEdges(1e-6, 2e-6);
    std::vector<Cell> cells{from};
    for (int i = 1; i <= steps; ++i) {
        const Vec2 along = Vec2(span.q, span.r) * (static_cast<double>(i) / steps);
        cells.push_back(grid.toCell(start + roundAxial(grid, along + offTheEdges)));
    }
    return cells;
}

std::vector<Axial> disc(const Grid& grid, int radius)
{
    std::vector<Axial> offsets;
    for (int r = -radius; r <= radius; ++r) {
        for (int q = -radius; q <= radius; ++q) {
            if (grid.isHex() ? distance(grid, Axial{q, r}) <= radius : q * q + r * r <= radius * (radius + 1))
                offsets.push_back({q, r});
        }
    }
    return offsets;
}

Axial turned(const Grid& grid, Axial offset, int turns)
{
    for (int i = floorMod(turns, static_cast<int>(directions(grid).size())); i > 0; --i)
        offset = {-offset.r, grid.isHex() ? offset.q + offset.r : offset.q};
    return offset;
}

Axial mirroredLeftRight(const Grid& grid, Axial offset)
{
    if (grid.isDiamond())
        return {offset.r, offset.q};
    if (!grid.isHex())
        return {-offset.q, offset.r};
    return grid.shifted == Shifted::Rows ? Axial{-offset.q - offset.r, offset.r}
                                         : Axial{-offset.q, offset.q + offset.r};
}

Axial mirroredTopBottom(const Grid& grid, Axial offset)
{
    return mirroredLeftRight(grid, offset) * -1;
}

} // namespace terrace
