#pragma once

#include "art/warp.h"
#include "grid/grid.h"

namespace terrace {

/// The art of a raised cell: its tile, with sides that end `depth` pixels below the cell's outline. A thick side
/// that the tile has is carried on or cut short; a flat tile gets sides of earth. `centre` is the middle of the cell,
/// in the pixels that `tile.corner` is in.
Cutout withSides(const Cutout& tile, Vec2 centre, int depth, const Grid& grid);

/// The part of a tile's art that rises above its cell's outline.
Cutout partAboveCell(const Cutout& tile, Vec2 centre, const Grid& grid);

} // namespace terrace
