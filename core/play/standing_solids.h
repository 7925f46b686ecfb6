#pragma once

#include "depth/rect_index.h"
#include "draw/draw_list.h"

namespace terrace {

/// A solid that walkers go round, or stand on.
struct StandingSolid {
    Solid solid{};
    bool walkable = false;
    Thing thing{};
    Certainty certainty = Certainty::Stated;
};

/// Those of the sorted tiles and props that touch `area`, each part, and each member of a group, by itself. Raised
/// cells are not among them.
std::vector<StandingSolid> standingSolids(const Stage& stage, const Rect& area);

/// The same, and also those that walkers pass through: flat things, and guesses that the author has overruled.
std::vector<StandingSolid> sortedSolids(const Stage& stage, const Rect& area);

/// The axis of the ground along which a wedge climbs.
inline int axisOfRise(Rise rises)
{
    return rises == Rise::PlusX || rises == Rise::MinusX ? 0 : 1;
}

/// The whole cells of the ground that lie within `margin` of a footprint.
Rect cellsAround(const Solid& solid, double margin);
/// By `cellsAround`.
RectIndex indexOfSolids(std::span<const StandingSolid> solids, double margin);

/// The pixels that one cell of walking covers across the screen, and down it.
Vec2 strideOf(const Grid& grid);

} // namespace terrace
