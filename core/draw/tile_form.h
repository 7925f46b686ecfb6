#pragma once

#include "art/picture.h"
#include "grid/grid.h"

namespace terrace {

/// What a tile is, to judge by how its art lies in its cell.
struct TileForm {
    enum class Kind {
        Flat, ///< Ground, perhaps with tufts above it or a skirt that hangs below.
        Block, ///< It fills its cell, and has a level top that is low enough to build on.
        Thing,
    };

    Kind kind = Kind::Flat;
    double top = 0; ///< Pixels above the cell's outline: of a block's top, else of the highest art.
    bool isTall = false;
};

/// Whether art is much taller than a cell, for its width. Tufts of grass and a thin side are not enough.
bool isTallArt(const Picture& picture, const Grid& grid);

/// `corner` is the picture's top-left corner from the cell's centre, and `solidHeight` what its solid is taken to be.
TileForm formOf(const Picture& picture, Vec2 corner, double solidHeight, const Grid& grid);

} // namespace terrace
