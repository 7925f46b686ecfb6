#pragma once

#include "art/picture.h"
#include "model/colour.h"

#include <optional>

namespace terrace {

struct SheetLayout {
    Point frame{0, 0};
    int margin = 0;
    int spacing = 0;
    std::optional<Colour> colourKey{};

    bool operator==(const SheetLayout&) const = default;
};

/// False for an empty picture.
bool hasNoClearPixel(const Picture& picture);

/// The colour that stands for "clear" in a picture that has no clear pixel: the one that fills its corners.
std::optional<Colour> findColourKey(const Picture& picture);
/// The same where lines are ruled between the frames: the colour that fills most of the frames' corners.
std::optional<Colour> findColourKey(const Picture& picture, const SheetLayout& layout);
Picture withoutColour(Picture picture, std::optional<Colour> key);

/// The ways in which a sheet with a clear background may be cut, the likeliest first; never none. A single tile is
/// one frame. The key is left unset.
std::vector<SheetLayout> likelyLayouts(const Picture& sheet, std::optional<Point> frame = {});

/// Every whole frame, row by row, as a tileset numbers them; none if a tileset couldn't hold them all. The layout's
/// colour key is applied.
std::vector<Picture> cutFrames(const Picture& sheet, const SheetLayout& layout);

} // namespace terrace
