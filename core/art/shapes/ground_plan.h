#pragma once

#include "art/shapes/feet.h"

namespace terrace::shapes {

/// A few boxes for all that stands on the ground. The lower outline gives their fronts, and the upper one their
/// backs and heights. There is at least one.
Blocks standingBlocks(const std::vector<Foot>& feet, const Silhouette& art);

} // namespace terrace::shapes
