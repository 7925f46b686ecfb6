#pragma once

#include "art/calibration/sheet_layout.h"

namespace terrace {

/// Thin lines of one colour that an artist ruled between the frames of a sheet.
struct GuideLines {
    Pixel colour = 0;
    /// The cut that leaves them out, with no key. Nothing if the frames begin further in on one axis than on the other.
    std::optional<SheetLayout> layout{};
    /// No art has their colour, so that it can serve as a colour key.
    bool haveTheirOwnColour = false;
    Picture erased{}; ///< The sheet with clear pixels in their place.
};

/// They may be broken here and there, as by a legend that covers several frames.
std::optional<GuideLines> findGuideLines(const Picture& sheet);

} // namespace terrace
