#pragma once

#include "grid/grid.h"

#include <functional>

namespace terrace {

/// Convex polygons, in scene pixels and clockwise, that together cover exactly those cells of `block` for which `holds`
/// is true. They may overlap, and reach into such cells beside the block.
std::vector<std::vector<Vec2>> coverCells(const Grid& grid, const Rect& block, const std::function<bool(Cell)>& holds);

} // namespace terrace
