#pragma once

#include "art/shapes/block.h"
#include "art/shapes/silhouette.h"

namespace terrace::shapes {

/// On hex and orthogonal grids: the posts and lintels of an arch or a gate that faces the viewer. None if the art
/// has no opening to walk through. Here the point (x, y, z) is seen `x` across and `y - z` down.
Blocks gateOnRows(const Silhouette& art);

} // namespace terrace::shapes
