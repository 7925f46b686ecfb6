#include "analysis/front_account.h"

#include "draw/gather.h"
#include "draw/groups.h"

namespace terrace {
namespace {

std::optional<Drawable> propSortedAs(const Stage& stage, int propId)
{
    const Stage::PlacedProp placed = stage.prop(propId);
    if (!placed || !placed.entry->prop->tile || !placed.entry->prop->visible || !placed.layer->state.visible
        || placed.layer->layer->role != LayerRole::Sorted)
        return std::nullopt;
    const Drawable* group = stage.groups().drawable(stage.groups().rootOf(propId));
    return group ? *group : drawableOf(stage, placed);
}

bool isDrawnBefore(const Stage& stage, const Rect& area, const Thing& a, const Thing& b)
{
    const DrawList list = drawList(stage, area, {.placeholders = true});
    return std::ranges::find(list.sprites, a, &Sprite::thing) < std::ranges::find(list.sprites, b, &Sprite::thing);
}

} // namespace

std::optional<Drawable> sortedAs(const Stage& stage, const Thing& thing)
{
    if (thing.propId != 0)
        return propSortedAs(stage, thing.propId);
    const StagedLayer* staged = stage.layer(thing.layerId);
    if (!staged)
        return std::nullopt;
    const Point centre =
        rounded(stage.projection().cellCentre(thing.cell)) - Point(0, stage.scene().heights.at(thing.cell));
    const Rect own = staged->layer->kind == LayerKind::Tiles ? stage.looks().reach().translated(centre)
                                                             : Rect::at({0, 0}, staged->layer->image.size);
    const DrawList list = gather(stage, own.translated(rounded(staged->state.offset)).grown(1),
                                 {.order = Order::Exact, .placeholders = true, .sortedOnly = true});
    const auto sprite = std::ranges::find(list.sprites, thing, &Sprite::thing);
    if (sprite == list.sprites.end() || sprite->drawable < 0)
        return std::nullopt;
    return list.drawables[sprite->drawable];
}

std::optional<FrontAccount> accountFor(const Stage& stage, const Thing& a, const Thing& b)
{
    using Cause = FrontAccount::Cause;
    const std::optional<Drawable> first = sortedAs(stage, a);
    const std::optional<Drawable> second = sortedAs(stage, b);
    if (!first || !second)
        return std::nullopt;
    const Rect shared = first->picture.intersected(second->picture);
    if (shared.isEmpty())
        return FrontAccount{a, b};

    const DepthSettings& settings = stage.scene().depth;
    const Verdict exact = Relation(stage.scene().grid, settings).compare(*first, *second);
    const double depthA = depthOf(*first, settings);
    const double depthB = depthOf(*second, settings);
    const int group = stage.groups().rootOf(a.propId);
    bool firstIsBehind = exact.firstIsBehind;
    Cause cause = Cause::Solids;
    if (settings.order == Order::Tiled) {
        firstIsBehind = isDrawnBefore(stage, shared, a, b);
        cause = a.layerId == b.layerId ? Cause::LaterInLayer : Cause::LaterLayer;
    } else if (group != 0 && group == stage.groups().rootOf(b.propId)) {
        firstIsBehind = isDrawnBefore(stage, shared, a, b);
        cause = Cause::SameGroup;
    } else if (settings.order != Order::Exact) {
        firstIsBehind = sortKey(*first, depthA) < sortKey(*second, depthB);
        cause = depthKey(depthA) == depthKey(depthB) ? Cause::EqualDepth : Cause::LargerDepth;
    }
    const bool agrees = cause == Cause::SameGroup || firstIsBehind == exact.firstIsBehind;
    return firstIsBehind ? FrontAccount{b, a, cause, depthB, depthA, agrees, exact.reason}
                         : FrontAccount{a, b, cause, depthA, depthB, agrees, exact.reason};
}

} // namespace terrace
