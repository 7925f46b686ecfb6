#include "draw/surfaces.h"

#include "draw/gather.h"
#include "draw/picking.h"

namespace terrace {

Surface surfaceSeenAt(const Stage& stage, Vec2 pixel, const SurfaceQuery& query)
{
    const Projection& projection = stage.projection();
    const Vec2 ground = groundSeenAt(stage, pixel);
    Surface seen{ground, ground.y - pixel.y};
    const auto consider = [&](const Solid& solid, bool walkable) {
        constexpr double overhang = 0.15; // Cells.
        const bool hasRoom = query.footprint && solid.rises == Rise::None
            && solid.footprint.x + overhang >= query.footprint->x && solid.footprint.y + overhang >= query.footprint->y;
        if (!walkable && !hasRoom)
            return;
        const RayHit hit = castRay(solid, pixel, projection);
        const Vec2 foot = pixel + Vec2(0, hit.height);
        // Stairs are pointed at as a whole, since their slope may face away.
        const bool isOnTop = hit.height >= solid.top - 0.5 || solid.rises != Rise::None;
        if (hit.miss < 1e-6 && isOnTop && hit.height > seen.height)
            seen = {foot, solid.topAt(projection.pixelToGround(foot)), solid, walkable};
    };

    const DrawList list = gather(stage, Rect::at(floored(pixel), {1, 1}), {.order = Order::Exact, .sortedOnly = true});
    for (const Sprite& sprite : list.sorted()) {
        const Drawable& drawable = list.drawables[sprite.drawable];
        const bool isRaisedGround = drawable.layerRank < 0;
        if (isRaisedGround || std::ranges::count(query.ignoredProps, sprite.thing.propId) > 0)
            continue;
        if (!sprite.parts)
            consider(drawable.solid, drawable.walkable);
        for (const SolidPart& part : sprite.parts ? std::span(*sprite.parts) : std::span<const SolidPart>())
            consider(solidOfPart(drawable.solid, part), part.walkable);
    }
    return seen;
}

} // namespace terrace
