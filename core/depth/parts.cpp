#include "depth/parts.h"

#include <array>

namespace terrace {

Solid solidOfPart(const Solid& whole, const SolidPart& part)
{
    const double bottom = whole.bottom + part.z;
    return {whole.low() + part.corner + part.size / 2.0, part.size, bottom, bottom + part.height, part.rises};
}

Drawable drawableOfPart(const Drawable& whole, const SolidPart& part, const Projection& projection)
{
    Drawable drawable = whole;
    drawable.solid = solidOfPart(whole.solid, part);
    drawable.foot = projection.groundToPixel(drawable.solid.ground);
    drawable.walkable = part.walkable;
    const Vec2 half = projection.outlineSize(part.size) / 2.0;
    drawable.picture = boundsOf(std::array{drawable.foot - half - Vec2(0, drawable.solid.top),
                                           drawable.foot + half - Vec2(0, drawable.solid.bottom)});
    return drawable;
}

RayHit castRay(const Solid& solid, Vec2 pixel, const Projection& projection)
{
    // The ray meets the ground at `start`, and for each cell that it comes nearer it climbs `gain` pixels.
    const bool diamonds = projection.grid().isDiamond();
    const Vec2 start = projection.pixelToGround(pixel);
    const double gain = projection.step().y * (diamonds ? 2 : 1);
    const Vec2 low = (solid.low() - start) * gain;
    const Vec2 high = (solid.high() - start) * gain;
    double leaves = std::max({solid.bottom, low.y, diamonds ? low.x : low.y});
    double enters = std::min({solid.top, high.y, diamonds ? high.x : high.y});
    if (solid.rises != Rise::None) {
        const Vec2 slope = solid.slope();
        const double roof = (solid.bottom + solid.top) / 2 + slope.x * (start.x - solid.ground.x)
            + slope.y * (start.y - solid.ground.y);
        const double closing = 1 - (slope.y + (diamonds ? slope.x : 0)) / gain;
        if (closing > 1e-9)
            enters = std::min(enters, roof / closing);
        else if (closing < -1e-9)
            leaves = std::max(leaves, roof / closing);
        else if (roof < 0)
            leaves = std::max(leaves, enters - roof);
    }
    const double beside =
        diamonds ? 0 : (std::abs(start.x - solid.ground.x) - solid.footprint.x / 2) * projection.step().x;
    return {std::clamp(enters, solid.bottom, std::max(solid.bottom, solid.top)),
            std::max({0.0, leaves - enters, beside})};
}

int solidSeenAt(std::span<const Solid> solids, Vec2 pixel, const Projection& projection)
{
    int seen = 0;
    RayHit nearest = castRay(solids.front(), pixel, projection);
    for (int index = 1; index < std::ssize(solids); ++index) {
        const RayHit hit = castRay(solids[index], pixel, projection);
        if (hit.miss != nearest.miss ? hit.miss < nearest.miss : hit.height > nearest.height) {
            seen = index;
            nearest = hit;
        }
    }
    return seen;
}

} // namespace terrace
