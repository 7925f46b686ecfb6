#include "art/calibration/lattice_fit.h"

#include "model/limits.h"

#include <glm/common.hpp>

#include <numbers>

namespace terrace {
namespace {

using std::numbers::sqrt3;

// The centres of diamonds and of both kinds of hex all lie at (i, j) * unit, for whole i and j with an even sum.

Vec2 regularUnit(const Grid& kind)
{
    if (!kind.isHex())
        return {2, 1};
    return kind.shifted == Shifted::Rows ? Vec2(1, sqrt3) : Vec2(sqrt3, 1);
}

std::optional<LatticeFit> fitOfUnit(Vec2 unit, Vec2 origin, double residual, Grid grid)
{
    if (std::min(unit.x, unit.y) < 1 || std::max(unit.x, unit.y) > limits::tileSide / 2.0)
        return std::nullopt;
    Point size = rounded(unit * 2.0);
    Vec2 step = unit;
    if (grid.isHex()) {
        // Centres say nothing of the side, so it is taken to be that of a regular hex, squashed or not.
        const int along = grid.shifted == Shifted::Rows ? 1 : 0;
        const int inset = roundToInt(unit[along] / 3);
        grid.hexSide = roundToInt(unit[along]) - inset;
        size[along] = grid.hexSide + 2 * inset;
        step[1 - along] *= 2;
    }
    grid.tileWidth = size.x;
    grid.tileHeight = size.y;
    return LatticeFit{grid, origin, step, residual};
}

Vec2 nearestIndex(Vec2 offset, Vec2 unit)
{
    const Vec2 exact = offset / unit;
    Vec2 index = glm::round(exact);
    if (std::fmod(index.x + index.y, 2) != 0) {
        const Vec2 left = exact - index;
        const int axis = std::abs(left.x) > std::abs(left.y) ? 0 : 1;
        index[axis] += left[axis] < 0 ? -1 : 1;
    }
    return index;
}

struct Solution {
    Vec2 unit;
    Vec2 origin;
    double residual;
    bool hasNeighbours;
};

std::optional<Solution> solve(std::span<const Vec2> centres, Vec2 roughUnit, const Grid& kind)
{
    const auto count = static_cast<double>(centres.size());
    std::vector<Vec2> indices;
    Vec2 sumOfIndices(0);
    Vec2 sumOfPoints(0);
    Vec2 squares(0);
    Vec2 products(0);
    for (const Vec2 centre : centres) {
        const Vec2 index = indices.emplace_back(nearestIndex(centre - centres.front(), roughUnit));
        sumOfIndices += index;
        sumOfPoints += centre;
        squares += index * index;
        products += index * centre;
    }
    const Vec2 spread = count * squares - sumOfIndices * sumOfIndices;
    if (spread.x < 0.5 || spread.y < 0.5)
        return std::nullopt;
    Solution solution{(count * products - sumOfIndices * sumOfPoints) / spread, {}, 0, false};
    solution.origin = (sumOfPoints - solution.unit * sumOfIndices) / count;

    const Vec2 alongLine = kind.shifted == Shifted::Rows ? Vec2(2, 0) : Vec2(0, 2);
    for (std::size_t i = 0; i < centres.size(); ++i) {
        solution.residual += std::pow(lengthOf(solution.origin + indices[i] * solution.unit - centres[i]), 2) / count;
        for (std::size_t j = 0; j < i; ++j) {
            const Vec2 apart = glm::abs(indices[i] - indices[j]);
            solution.hasNeighbours =
                solution.hasNeighbours || apart == Vec2(1, 1) || (kind.isHex() && apart == alongLine);
        }
    }
    solution.residual = std::sqrt(solution.residual);
    return solution;
}

} // namespace

std::optional<LatticeFit> fitTwoCentres(Vec2 first, Vec2 second, int apart, const Grid& kind)
{
    const Vec2 between = glm::abs(second - first) / static_cast<double>(std::max(1, apart));
    const Vec2 unit = regularUnit(kind);
    // Diamonds also meet at their corners, straight across and straight down.
    Vec2 index(1, 1);
    if (!kind.isHex() && (between.y < between.x / 4 || between.x < between.y / 2))
        index = between.y < between.x ? Vec2(2, 0) : Vec2(0, 2);
    return fitOfUnit(unit * lengthOf(between) / lengthOf(unit * index), first, 0, kind);
}

std::optional<LatticeFit> fitCentres(std::span<const Vec2> centres, const Grid& kind)
{
    constexpr int mostUnits = 80;
    Vec2 reach(0);
    for (const Vec2 centre : centres)
        reach = glm::max(reach, glm::abs(centre - centres.front()));
    if (std::min(reach.x, reach.y) < 2)
        return std::nullopt;

    // The furthest point is a whole number of units away; try each. A fine lattice fits anything, so the residual
    // counts as a share of the cell, and an unlikely squash counts against it.
    std::optional<Solution> best;
    double bestCost = 0.2;
    for (int across = 1; across <= mostUnits; ++across) {
        for (int down = 1; down <= mostUnits; ++down) {
            const std::optional<Solution> solution = solve(centres, reach / Vec2(across, down), kind);
            if (!solution || solution->unit.x <= 0 || solution->unit.y <= 0)
                continue;
            const Vec2 stretch = solution->unit / regularUnit(kind);
            const double cost = (solution->residual + 0.5) / std::sqrt(solution->unit.x * solution->unit.y)
                + 0.08 * std::pow(std::log(stretch.x / stretch.y), 2) + (solution->hasNeighbours ? 0 : 0.04);
            if (cost < bestCost) {
                bestCost = cost;
                best = solution;
            }
        }
    }
    return best ? fitOfUnit(best->unit, best->origin, best->residual, kind) : std::nullopt;
}

Grid regularGrid(Grid grid, bool keepWidth)
{
    const bool pointy = grid.shifted == Shifted::Rows;
    const double heightOverWidth = !grid.isHex() ? 0.5 : pointy ? 2 / sqrt3 : sqrt3 / 2;
    if (keepWidth)
        grid.tileHeight = std::clamp(roundToInt(grid.tileWidth * heightOverWidth), 1, limits::tileSide);
    else
        grid.tileWidth = std::clamp(roundToInt(grid.tileHeight / heightOverWidth), 1, limits::tileSide);
    if (const int length = pointy ? grid.tileHeight : grid.tileWidth; grid.isHex())
        grid.hexSide = length - 2 * roundToInt(length / 4.0);
    return grid;
}

} // namespace terrace
