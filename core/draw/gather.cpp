#include "draw/gather.h"

#include "draw/groups.h"
#include "draw/layer_gatherer.h"

namespace terrace {
namespace {

/// Makes one drawable, a column from the ground up, of all that the ground layers have on each raised cell.
void addColumns(const Stage& stage, std::vector<RaisedSprite>& raised, DrawList& list)
{
    std::ranges::stable_sort(raised, {}, &RaisedSprite::cell);
    for (std::size_t i = 0; i < raised.size(); ++i) {
        auto& [sprite, cell, tallArt] = raised[i];
        if (i == 0 || cell != raised[i - 1].cell) {
            const Vec2 centre = stage.projection().cellCentre(cell);
            const Vec2 ground = stage.projection().pixelToGround(centre);
            const double height = stage.scene().heights.at(cell);
            const Solid solid = tallArt > 0 ? Solid{ground, {0, 0}, 0, tallArt} : Solid{ground, {1, 1}, 0, height};
            list.drawables.push_back(
                {.solid = solid, .foot = centre, .layerRank = -1, .id = cellTieId(centre), .walkable = height > 0});
        }
        list.drawables.back().picture = list.drawables.back().picture.united(sprite.rect());
        sprite.drawable = static_cast<int>(list.drawables.size()) - 1;
        list.sprites.push_back(sprite);
    }
}

} // namespace

Drawable drawableOf(const Stage& stage, const Stage::PlacedProp& placed)
{
    const Prop& prop = *placed.entry->prop;
    const PropFigure& figure = placed.entry->figure;
    const LayerState& state = placed.layer->state;
    const double bottom = prop.elevation + state.lift() + placed.groundHeight;
    return {.solid = {stage.projection().pixelToGround(placed.foot()), figure.solid.footprint, bottom,
                      bottom + figure.solid.height},
            .foot = placed.foot(),
            .picture = placed.bounds(),
            .layerWeight = state.weight,
            .offset = prop.depthOffset,
            .layerRank = placed.layer->rank,
            .id = prop.id,
            .walkable = figure.walkable};
}

DrawList gather(const Stage& stage, const Rect& area, const DrawOptions& options)
{
    DrawList list;
    std::vector<RaisedSprite> raised;
    const auto add = [&](const StagedLayer& staged) {
        LayerGatherer(stage, staged, area, options, list, raised).run();
    };

    if (settingsFor(stage, options).order == Order::Tiled) {
        // Roles count for nothing here, so the sorted part is all from the first sorted layer to the last.
        bool reached = false;
        for (const StagedLayer& staged : stage.layers()) {
            const bool sorted = staged.layer->role == LayerRole::Sorted;
            reached = reached || sorted;
            add(staged);
            if (!reached)
                list.sortedBegin = list.sprites.size();
            if (!reached || sorted)
                list.sortedEnd = list.sprites.size();
        }
        return list;
    }

    const auto addAll = [&](LayerRole role) {
        for (const StagedLayer& staged : stage.layers()) {
            if (staged.layer->role == role)
                add(staged);
        }
    };
    addAll(LayerRole::Ground);
    list.sortedBegin = list.sprites.size();
    addColumns(stage, raised, list);
    addAll(LayerRole::Sorted);
    list.sortedEnd = list.sprites.size();
    stage.groups().merge(list);
    addAll(LayerRole::Overlay);
    return list;
}

} // namespace terrace
