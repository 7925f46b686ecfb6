#pragma once

#include "art/calibration/calibration.h"

namespace terrace {

/// A few cells of one tile, laid at some size.
struct TrialPatch {
    static constexpr Pixel gapColour = 0xFFFF2D95;
    static constexpr Pixel overlapColour = 0xFFFFD60A;

    Picture picture{}; ///< With the gaps and overlaps in their colours.
    int gaps = 0; ///< Pixels for each cell that no top face covers.
    int overlaps = 0; ///< Pixels for each cell that more than one covers.
};

TrialPatch layTrialPatch(const Picture& tile, const GridGuess& guess);

} // namespace terrace
