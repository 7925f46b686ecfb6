#include "draw/gather.h"

#include "draw/footholds.h"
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

bool showsArt(const StagedLayer& staged)
{
    return staged.state.visible
        && (staged.props ? staged.props->hasSprites()
                         : staged.layer->image.isSet() || !staged.layer->tiles.roughBounds().isEmpty());
}

/// The part of the list that each layer goes to, by rank. Where the painted order holds, ground that is painted over
/// sorted art must be sorted with it.
std::vector<LayerRole> partsOfLayers(const std::vector<StagedLayer>& layers, Order order)
{
    std::vector<LayerRole> parts;
    bool aboveSorted = false;
    for (const StagedLayer& staged : layers) {
        const bool painted = order == Order::Tiled || (order == Order::Exact && staged.layer->keepsPicture);
        const LayerRole role = staged.layer->role;
        aboveSorted = aboveSorted || (painted && role == LayerRole::Sorted && showsArt(staged));
        parts.push_back(role == LayerRole::Ground && painted && aboveSorted ? LayerRole::Sorted : role);
    }
    // In Tiled's order, only the layers on top of all others can be overlays.
    LayerRole above = LayerRole::Overlay;
    for (int rank = static_cast<int>(layers.size()) - 1; order == Order::Tiled && rank >= 0; --rank)
        parts[rank] = above = showsArt(layers[rank]) ? std::min(above, parts[rank]) : above;
    return parts;
}

} // namespace

Drawable drawableOf(const Stage& stage, const Stage::PlacedProp& placed)
{
    const Prop& prop = *placed.entry->prop;
    const PropFigure& figure = placed.entry->figure;
    const LayerState& state = placed.layer->state;
    const double bottom = prop.elevation + state.lift() + placed.groundHeight;
    Drawable drawable{.solid = {stage.projection().pixelToGround(placed.foot()), figure.solid.footprint, bottom,
                                bottom + figure.solid.height},
                      .foot = placed.foot(),
                      .picture = placed.bounds(),
                      .layerWeight = state.weight,
                      .offset = prop.depthOffset,
                      .layerRank = placed.layer->rank,
                      .id = prop.id,
                      .walkable = figure.walkable,
                      .certainty = figure.solid.certainty};
    if (placed.layer->layer->keepsPicture && !prop.sortsBySolid && prop.groupId == 0 && prop.depthOffset == 0)
        drawable.painted = 0;
    Footholds(stage, *placed.layer).rest(drawable, placed.groundHeight);
    return drawable;
}

DrawList gather(const Stage& stage, const Rect& area, const DrawOptions& options)
{
    DrawList list;
    std::vector<RaisedSprite> raised;
    const Order order = settingsFor(stage, options).order;
    const std::vector<LayerRole> parts = partsOfLayers(stage.layers(), order);
    const auto addAll = [&](LayerRole part) {
        for (const StagedLayer& staged : stage.layers()) {
            if (parts[staged.rank] == part)
                LayerGatherer(stage, staged, part, area, options, list, raised).run();
        }
    };
    addAll(LayerRole::Ground);
    list.sortedBegin = list.sprites.size();
    addColumns(stage, raised, list);
    addAll(LayerRole::Sorted);
    list.sortedEnd = list.sprites.size();
    if (order != Order::Tiled)
        stage.groups().merge(list);
    addAll(LayerRole::Overlay);
    return list;
}

} // namespace terrace
