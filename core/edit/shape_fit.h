#pragma once

#include "art/picture.h"
#include "depth/parts.h"

namespace terrace {

/// What a solid can start from.
enum class StartShape { Wall, Corner, Doorway, Arch, Stairs, Ramp, Roof, Platform };

/// What a fitted shape leaves room for, as far as its size allows.
struct WalkerNeeds {
    double width = 0; ///< Of an opening, in cells.
    double height = 0; ///< Of an opening, in pixels.
    double step = 1e9; ///< The most pixels from one stair to the next.
};

/// The turn and the sizes of a shape that cover a picture best, as parts on that picture's ground (see edit/parts.h);
/// none for a picture that shows nothing. So that neighbours meet, a side that is nearly a cell long is made so, and
/// one that nearly fills the cell about the pixel `cellCentre` fills it.
SolidParts fitShape(StartShape shape, const Picture& picture, const Projection& projection,
                    std::optional<Vec2> cellCentre, const WalkerNeeds& needs);

} // namespace terrace
