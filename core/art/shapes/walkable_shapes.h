#pragma once

#include "art/shapes/block.h"
#include "art/shapes/silhouette.h"

/// The shapes that are plainly made to be walked on.
namespace terrace::shapes {

/// Whether a box is low and wide enough to be a floor.
bool isSlab(Vec2 footprint, double height);

/// The floor that the art shows, however ragged its edges are.
std::optional<Block> slabOf(const Silhouette& art);

/// The wedge on a footprint whose outline the art has, if it is stairs or a ramp. One too narrow to climb is a
/// sloping wall, and not walkable.
std::optional<Block> wedgeOn(const Block& footprint, const Silhouette& art);

} // namespace terrace::shapes
