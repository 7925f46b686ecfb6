#pragma once

#include "grid/grid.h"

#include <optional>

namespace terrace {

/// A grid that was fitted to the centres of some cells.
struct LatticeFit {
    Grid grid{};
    Vec2 origin{0, 0}; ///< Where the first centre lies on it.
    Vec2 step{0, 0}; ///< As `exactStep` counts it, before the sizes were rounded to whole pixels.
    double residual = 0; ///< The root mean square of the points' distances from it, in pixels.
};

/// Two centres that are `apart` cells from each other in a straight line. The cells are taken to be regular hexagons
/// or 2:1 diamonds, of the shape that `kind` has. Nothing if they would be under two pixels wide.
std::optional<LatticeFit> fitTwoCentres(Vec2 first, Vec2 second, int apart, const Grid& kind);

/// Least squares over three or more centres, of which two should be neighbours. Nothing if they lie in one row or
/// column, or on no such grid.
std::optional<LatticeFit> fitCentres(std::span<const Vec2> centres, const Grid& kind);

/// The regular hexagon or 2:1 diamond that has the grid's width, or else its height.
Grid regularGrid(Grid grid, bool keepWidth = true);

} // namespace terrace
