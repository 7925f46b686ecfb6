#pragma once

#include "grid/grid.h"

#include <array>

namespace terrace {

/// A cell that a line of sight passes through, when the line is slid a hair to one side.
struct Crossing {
    Axial cell{}; ///< From the line's first cell.
    double enters = 0; ///< Shares of the line's length.
    double leaves = 0;
};

/// The cells between the middles of two, with the line slid to the left and to the right. They are in order, and the
/// two ends are left out.
using SightLine = std::array<std::vector<Crossing>, 2>;

SightLine sightLine(bool hexes, Axial offset);

} // namespace terrace
