#include "play/standing_solids.h"

#include "draw/layer_gatherer.h"

#include <numbers>

namespace terrace {

std::vector<StandingSolid> standingSolids(const Stage& stage, const Rect& area)
{
    DrawList list;
    std::vector<RaisedSprite> raised;
    const DrawOptions options{.order = Order::Exact};
    for (const StagedLayer& staged : stage.layers()) {
        if (staged.layer->role == LayerRole::Sorted && staged.layer->kind != LayerKind::Image)
            LayerGatherer(stage, staged, LayerRole::Sorted, area, options, list, raised).run();
    }
    // An author who has painted where walkers can't go knows better than a guess.
    const bool isPaintedOut = std::ranges::any_of(stage.scene().layers, &Layer::blocksWalkers);
    std::vector<StandingSolid> solids;
    for (const Sprite& sprite : list.sprites) {
        const Drawable& drawable = list.drawables[sprite.drawable];
        if (isPaintedOut && drawable.painted && drawable.certainty != Certainty::Stated && sprite.thing.propId == 0)
            continue;
        if (sprite.parts) {
            for (const SolidPart& part : *sprite.parts)
                solids.push_back({solidOfPart(drawable.solid, part), part.walkable, sprite.thing});
        } else if (drawable.walkable || drawable.solid.top > drawable.solid.bottom) {
            solids.push_back({drawable.solid, drawable.walkable, sprite.thing});
        }
    }
    return solids;
}

Vec2 strideOf(const Grid& grid)
{
    constexpr double hexRows = 2 / std::numbers::sqrt3;
    if (grid.isHex())
        return grid.step() * (grid.shifted == Shifted::Rows ? Vec2(1, hexRows) : Vec2(hexRows, 1));
    return grid.step() * (grid.isDiamond() ? std::numbers::sqrt2 : 1);
}

} // namespace terrace
