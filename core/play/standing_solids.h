#pragma once

#include "draw/draw_list.h"

namespace terrace {

/// A solid that walkers go round, or stand on.
struct StandingSolid {
    Solid solid{};
    bool walkable = false;
    Thing thing{};
};

/// Those of the sorted tiles and props that touch `area`, each part, and each member of a group, by itself. Raised
/// cells are not among them.
std::vector<StandingSolid> standingSolids(const Stage& stage, const Rect& area);

/// The pixels that one cell of walking covers across the screen, and down it.
Vec2 strideOf(const Grid& grid);

} // namespace terrace
