#pragma once

#include "draw/draw_list.h"

namespace terrace {

/// A point on top of the ground or of a solid.
struct Surface {
    Vec2 foot{0, 0}; ///< The pixel of the ground beneath it.
    double height = 0; ///< Pixels above the ground's level.
    std::optional<Solid> solid{}; ///< The part that it lies on; nothing for the ground.
    bool walkable = true;
};

struct SurfaceQuery {
    /// Tops that can't be walked on count too, if they have room for a footprint of this many cells.
    std::optional<Vec2> footprint{};
    std::span<const int> ignoredProps{};
};

/// The top that is seen at a pixel: a floor, a step, or else the ground. It looks through whatever can't be stood on.
Surface surfaceSeenAt(const Stage& stage, Vec2 pixel, const SurfaceQuery& query = {});

} // namespace terrace
