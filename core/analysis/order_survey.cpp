#include "analysis/order_survey.h"

#include "draw/draw_calls.h"
#include "draw/framing.h"
#include "draw/gather.h"

namespace terrace {

int countDrawCalls(const Stage& stage, Order order)
{
    const DrawOptions options{.order = order};
    const Rect frame = artFrame(stage);
    if (order == Order::DepthBuffer)
        return countDrawCalls(stage.scene(), gather(stage, frame, options), Batching::ByTexture);
    return countDrawCalls(stage.scene(), drawList(stage, frame, options));
}

std::map<int, LayerDepths> depthsByLayer(const Stage& stage)
{
    const DrawList list = gather(stage, artFrame(stage), {.order = Order::Formula, .sortedOnly = true});
    std::map<int, LayerDepths> depths;
    for (const Sprite& sprite : list.sorted()) {
        const Drawable& drawable = list.drawables[sprite.drawable];
        if (drawable.layerRank < 0) // Raised ground.
            continue;
        const double depth = formulaDepth(drawable, stage.scene().depth);
        LayerDepths& range = depths.try_emplace(sprite.thing.layerId, LayerDepths{depth, depth}).first->second;
        range = {std::min(range.low, depth), std::max(range.high, depth)};
    }
    return depths;
}

} // namespace terrace
