#pragma once

#include "art/warp.h"
#include "depth/parts.h"

namespace terrace {

/// Shares a picture's pixels out among the parts of its solid, whose footprint begins at the pixel `farCorner`. A part
/// that shows nowhere gets an empty picture.
std::vector<Cutout> picturesOfParts(const Picture& picture, const SolidParts& parts, Vec2 farCorner, const Grid& grid);

} // namespace terrace
