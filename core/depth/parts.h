#pragma once

#include "depth/drawable.h"

/// Solids that are more than one box. Each part is sorted as a drawable of its own, with the pixels that show it.
namespace terrace {

/// A box or a wedge of a solid.
struct SolidPart {
    Vec2 corner{0, 0}; ///< Its far corner, in cells from the far corner of the solid's footprint.
    Vec2 size{1, 1}; ///< Cells.
    double z = 0; ///< Pixels above the solid's bottom.
    double height = 0;
    bool walkable = false;
    Rise rises = Rise::None;

    bool operator==(const SolidPart&) const = default;
};

using SolidParts = std::vector<SolidPart>;

/// Where a part of `whole` lies.
Solid solidOfPart(const Solid& whole, const SolidPart& part);

/// A part as something to sort. Its picture is the rectangle around its outline.
Drawable drawableOfPart(const Drawable& whole, const SolidPart& part, const Projection& projection);

/// Where the view ray through a pixel meets a solid.
struct RayHit {
    double height = 0; ///< Of the point that is seen; of the nearest point, if the ray misses.
    double miss = 0; ///< About how many pixels it passes by; 0 for a hit.
};

RayHit castRay(const Solid& solid, Vec2 pixel, const Projection& projection);

/// The index of the solid that is seen at a pixel, or of the nearest if none is. `solids` is not empty.
int solidSeenAt(std::span<const Solid> solids, Vec2 pixel, const Projection& projection);

} // namespace terrace
