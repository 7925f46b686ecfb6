#pragma once

#include "art/shapes/block.h"
#include "art/shapes/silhouette.h"

namespace terrace::shapes {

/// The share of a box's outline that the art covers.
double coverOf(const Block& block, const Silhouette& art);

/// The flat top that the upper outline shows, as if it lay on the ground: it reaches as far as that outline keeps
/// the grid's slopes.
Block flatTopOf(const Silhouette& art);

/// The share of the lower outline between two columns that runs along the grid's axes, as built things do.
double straightnessOf(int first, int last, const Silhouette& art);

/// Whether the art's top is that of one straight wall.
bool isWall(const Silhouette& art);

} // namespace terrace::shapes
