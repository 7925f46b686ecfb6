#pragma once

#include "art/calibration/sheet_layout.h"

namespace terrace {

/// Thin lines of one colour that an artist ruled between the frames of a sheet.
struct GuideLines {
    Pixel colour = 0;
    /// The cut that leaves them out, with no key. Nothing if the frames begin further in on one axis than on the other.
    std::optional<SheetLayout> layout{};
    /// As a colour key, their colour would clear the lines inside the frames and at most a few specks of art.
    bool haveTheirOwnColour = false;
    Picture erased{}; ///< The sheet with clear pixels in their place.
};

/// They may be broken here and there, as by a legend that covers several frames.
std::optional<GuideLines> findGuideLines(const Picture& sheet);

} // namespace terrace
