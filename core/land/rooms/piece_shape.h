#pragma once

#include "draw/looks.h"

namespace terrace {

/// How the solid of a tile lies in its cell.
struct PieceShape {
    Sides walls = 0; ///< The sides that it stands all along, while the middle of the cell is free.
    Sides doorways = 0; ///< Those among them that a walker can pass.
    Sides uphill = 0; ///< The side that a slope or stairs climb to.
    bool fillsCell = false; ///< A block that is too high to step on.
    double height = 0;
};

PieceShape shapeOfPiece(const Looks& looks, TileRef tile, const Grid& grid, double stepHeight);

} // namespace terrace
