#pragma once

#include "art/shapes/block.h"
#include "art/shapes/silhouette.h"

namespace terrace::shapes {

/// Neighbouring columns whose lower ends touch the ground.
struct Foot {
    int first = 0;
    int last = 0;
};

/// Tells where the lower outline stands from where it hangs, as under a lintel, a table top or a crown.
/// From left to right; there is at least one.
std::vector<Foot> findFeet(const Silhouette& art);

/// The trunk, if the art spreads to both sides of one and has no other legs.
std::optional<Foot> trunkOf(const Silhouette& art);

/// Whether what seems to hang between and beside the feet has hardly any room under it: the art is a heap or a
/// building with a ragged base.
bool isMass(const std::vector<Foot>& feet, const Silhouette& art);

/// One foot for art that is a heap or a building: all of it but the eaves and branches at its sides.
Foot footOfMass(const Silhouette& art);

/// The footprint around the points where a foot is seen to touch the ground.
Block reachOf(const Foot& foot, const Silhouette& art);

} // namespace terrace::shapes
