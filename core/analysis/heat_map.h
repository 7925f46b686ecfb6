#pragma once

#include "draw/draw_list.h"

namespace terrace {

/// A spot where an engine would draw a walker wrongly.
struct WalkerFault {
    Vec2 ground{0, 0}; ///< In cells.
    double elevation = 0;
    double share = 0; ///< Of the walker's picture.
};

/// Stands a walker on a lattice of `divisions` spots to a cell, on every floor where it can stand and is seen in
/// `area`, and holds the one-number sort of the exported pieces against the exact order.
std::vector<WalkerFault> walkerFaults(const Stage& stage, const Rect& area, Order order, int divisions);

} // namespace terrace
