#pragma once

#include "grid/grid.h"

#include <span>
#include <vector>

namespace terrace {

/// The steps to the cells that share an edge, clockwise. They begin at east on pointy hexes and squares,
/// and at south-east on flat hexes and diamonds.
std::span<const Axial> directions(const Grid& grid);

std::vector<Cell> neighbours(const Grid& grid, Cell cell);

/// Steps between two cells; on grids of four sides a diagonal step counts as one.
int distance(const Grid& grid, Axial offset);
int distance(const Grid& grid, Cell from, Cell to);

/// The nearest cell to axial coordinates with fractions.
Axial roundAxial(const Grid& grid, Vec2 axial);

/// Both ends and every cell between them, without gaps.
std::vector<Cell> line(const Grid& grid, Cell from, Cell to);

/// The offsets within `radius`: a hexagon on hexes, a disc elsewhere. Radius 0 is one cell.
std::vector<Axial> disc(const Grid& grid, int radius);

/// Turns an offset clockwise by `turns` sixths of a circle on hexes, or quarters elsewhere.
Axial turned(const Grid& grid, Axial offset, int turns);

/// Mirrors an offset as it is seen on screen.
Axial mirroredLeftRight(const Grid& grid, Axial offset);
Axial mirroredTopBottom(const Grid& grid, Axial offset);

} // namespace terrace
