#include "play/standing_solids.h"

#include "draw/layer_gatherer.h"

#include <numbers>

namespace terrace {

static std::vector<StandingSolid> gatherSolids(const Stage& stage, const Rect& area, bool forWalkers)
{
    DrawList list;
    std::vector<RaisedSprite> raised;
    const DrawOptions options{.order = Order::Exact, .solidsOnly = true};
    for (const StagedLayer& staged : stage.layers()) {
        if (staged.layer->role == LayerRole::Sorted && staged.layer->kind != LayerKind::Image)
            LayerGatherer(stage, staged, LayerRole::Sorted, area, options, list, raised).run();
    }
    // An author who has painted where walkers can't go knows better than a guess.
    const bool isPaintedOut = forWalkers && std::ranges::any_of(stage.scene().layers, &Layer::blocksWalkers);
    std::vector<StandingSolid> solids;
    for (const Sprite& sprite : list.sprites) {
        const Drawable& drawable = list.drawables[sprite.drawable];
        if (isPaintedOut && drawable.painted && drawable.certainty != Certainty::Stated && sprite.thing.propId == 0)
            continue;
        if (sprite.parts) {
            for (const SolidPart& part : *sprite.parts)
                solids.push_back({solidOfPart(drawable.solid, part), part.walkable, sprite.thing, drawable.certainty});
        } else if (!forWalkers || drawable.walkable || drawable.solid.top > drawable.solid.bottom) {
            solids.push_back({drawable.solid, drawable.walkable, sprite.thing, drawable.certainty});
        }
    }
    return solids;
}

std::vector<StandingSolid> standingSolids(const Stage& stage, const Rect& area)
{
    return gatherSolids(stage, area, true);
}

std::vector<StandingSolid> sortedSolids(const Stage& stage, const Rect& area)
{
    return gatherSolids(stage, area, false);
}

Rect cellsAround(const Solid& solid, double margin)
{
    return boundsOf(std::array{solid.low() - margin, solid.high() + margin}).grown(1);
}

RectIndex indexOfSolids(std::span<const StandingSolid> solids, double margin)
{
    std::vector<Rect> blocks;
    blocks.reserve(solids.size());
    for (const StandingSolid& each : solids)
        blocks.push_back(cellsAround(each.solid, margin));
    return RectIndex(std::move(blocks));
}

Vec2 strideOf(const Grid& grid)
{
    constexpr double hexRows = 2 / std::numbers::sqrt3;
    if (grid.isHex())
        return grid.step() * (grid.shifted == Shifted::Rows ? Vec2(1, hexRows) : Vec2(hexRows, 1));
    return grid.step() * (grid.isDiamond() ? std::numbers::sqrt2 : 1);
}

} // namespace terrace
