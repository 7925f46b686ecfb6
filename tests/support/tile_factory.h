#pragma once

#include "art/calibration/sheet_layout.h"
#include "grid/grid.h"

#include <string>

namespace terrace::test {

/// A tile or a sheet, drawn for a known grid.
struct KnownArt {
    Picture picture;
    Grid grid;
    SheetLayout sheet;
    std::string traits; ///< The difficulties that it was given.
};

/// Seeded art with some of: padding, a thick side, trees that stick out, squashed hexes, odd sizes, a shared
/// outline, soft edges, a shadow, a colour key, texture, mostly props, and any size from 14 to 512 pixels.
KnownArt knownArt(unsigned seed);

} // namespace terrace::test
