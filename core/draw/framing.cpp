#include "draw/framing.h"

#include "draw/gather.h"

namespace terrace {

Rect artFrame(const Stage& stage)
{
    const Rect map = stage.mapRect();
    Rect frame = map;
    const auto include = [&](const Rect& area) {
        for (const Sprite& sprite : gather(stage, area, {.order = Order::Tiled}).sprites)
            frame = frame.united(sprite.rect());
    };
    // Only art that crosses the map's edge can widen the frame, so only the rim is searched.
    constexpr int distant = coordinateLimit / 2;
    include({-distant, -distant, distant, map.top});
    include({-distant, map.bottom, distant, distant});
    include({-distant, map.top, map.left, map.bottom});
    include({map.right, map.top, distant, map.bottom});
    return frame;
}

} // namespace terrace
