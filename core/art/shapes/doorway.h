#pragma once

#include "art/shapes/block.h"
#include "art/shapes/silhouette.h"

namespace terrace::shapes {

constexpr double usualWalkerHeight = 3.5;

/// Doors are often drawn lower than the people who use them. This is the room to leave under the top of a wall or a
/// frame of some height: that of a usual walker, or else nearly all of it.
inline double headroomUnder(double top)
{
    return std::min(usualWalkerHeight, 0.98 * top);
}

/// Two posts and a lintel, if the art is one straight wall with a way through it between the blocks that stand.
/// Open leaves are left out, and the way is wide and high enough for a walker.
Blocks doorwayOf(const Blocks& standing, const Silhouette& art);

} // namespace terrace::shapes
