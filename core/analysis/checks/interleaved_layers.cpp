#include "analysis/checks/checks.h"

#include <map>
#include <set>

namespace terrace {
namespace {

constexpr ProblemKind layersInterleave{
    .key = "layers-interleave",
    .severity = Severity::Suggestion,
    .describe = [](const Scene& scene, const Problem& problem) -> Words {
        return {translatablePlural("ProblemReport",
                                   "“%2” is drawn over “%1” in %n place(s) where “%1” seems to be in front."),
                layerNamesOf(scene, problem), problem.values.front()};
    },
    .dismissalKey = "solids",
};

/// Has a layer sorted by its solids alone. A thick floor becomes the blocks that it is made of.
void freeFromPicture(Layer& layer)
{
    layer.keepsPicture = false;
    layer.role = layer.thickness > 0 ? LayerRole::Sorted : layer.role;
    layer.thickness = 0;
}

void sortLayersBySolids(Scene& scene, const Stage& stage, const Fix& fix)
{
    scene.depth.order = Order::Exact;
    for (const int id : fix.layerIds) {
        Layer& layer = *scene.editLayer(id);
        // A floor that becomes blocks can still be walked on.
        std::set<TileRef> floor;
        if (layer.thickness > 0)
            layer.tiles.forEach([&](Cell, TileRef tile) { floor.insert(tile.plain()); });
        for (const TileRef tile : floor) {
            if (stage.looks().ofCell(tile, tile.tileId(), {}).form.kind == TileForm::Kind::Block)
                scene.editTileset(tile.tilesetId())->tiles[tile.tileId()].walkable = true;
        }
        freeFromPicture(layer);
    }
}

constexpr FixKind sortBySolids{
    .key = "sort-by-solids",
    .name = translatable("ProblemReport", "Sort by Solids"),
    .describe = [](const Scene& scene, const Fix& fix) -> Words {
        if (std::ranges::any_of(fix.layerIds, [&](int id) { return scene.layer(id)->thickness > 0; }))
            return {translatable(
                "ProblemReport",
                "Sort both layers by their solids, in the exact order, and mark the floor's tiles as walkable.")};
        return {translatable("ProblemReport", "Sort both layers by their solids, in the exact order.")};
    },
    .apply = sortLayersBySolids,
};

/// The pairs of two layers that their solids would turn round.
struct Reversals {
    std::int64_t believedPixels = 0;
    std::int64_t doubtfulPixels = 0;
    std::int64_t believed = 0;
    OverlappingPair worst{};
};

bool holdsStandingArt(const StagedLayer& staged)
{
    const Layer& layer = *staged.layer;
    return staged.state.visible && layer.keepsPicture && (layer.role == LayerRole::Sorted || layer.thickness > 0)
        && (staged.props ? staged.props->hasSprites() : !layer.tiles.isEmpty());
}

/// By the ids of the lower layer and of the upper one.
std::map<std::pair<int, int>, Reversals> findReversals(const Stage& freed, const Audit& found)
{
    const Relation relation(freed.scene().grid, freed.scene().depth);
    const auto layerOf = [&](int drawable) { return found.things[drawable].layerId; };
    // A thing that lies inside another layer's block stands on it, so its guessed place says nothing.
    std::vector<bool> isInside(found.drawables.size());
    for (const OverlappingPair& pair : found.pairs) {
        if (layerOf(pair.front) != layerOf(pair.behind) && pair.intersects)
            isInside[pair.front] = isInside[pair.behind] = true;
    }
    const auto isBelieved = [&](int index) {
        const Solid& solid = found.drawables[index].solid;
        return solid.top - solid.bottom > freed.projection().cellSize().y / 4 && !isInside[index];
    };

    std::map<std::pair<int, int>, Reversals> byLayers;
    for (const OverlappingPair& pair : found.pairs) {
        if (!found.isWrong(pair, {.order = Order::Tiled}) || pair.seenPixels == 0)
            continue;
        Reversals& reversals = byLayers[{layerOf(pair.front), layerOf(pair.behind)}];
        if (layerOf(pair.front) == layerOf(pair.behind) && found.things[pair.front].propId != 0)
            continue;
        if (layerOf(pair.front) == layerOf(pair.behind) || pair.reason == Reason::Above || !isBelieved(pair.front)
            || !isBelieved(pair.behind)) {
            reversals.doubtfulPixels += pair.seenPixels;
            continue;
        }
        // What the file states is a wrong pair, and no suggestion.
        Drawable front = found.drawables[pair.front];
        Drawable behind = found.drawables[pair.behind];
        front.painted = behind.painted = 0;
        if (relation.compare(front, behind).reason != Reason::Painted)
            continue;
        reversals.believedPixels += pair.seenPixels;
        ++reversals.believed;
        reversals.worst = pair.seenPixels > reversals.worst.seenPixels ? pair : reversals.worst;
    }
    return byLayers;
}

} // namespace

void checkInterleavedLayers(const Survey& survey, std::vector<Problem>& problems)
{
    const bool keepsPictures = survey.settings.order == Order::Tiled || survey.settings.order == Order::Exact;
    if (!keepsPictures || std::ranges::count_if(survey.stage.layers(), holdsStandingArt) < 2)
        return;
    Scene scene = survey.stage.scene();
    for (const StagedLayer& staged : survey.stage.layers()) {
        if (holdsStandingArt(staged))
            freeFromPicture(*scene.editLayer(staged.layer->id));
    }
    const Stage freed(scene, survey.stage.art(), &survey.stage);
    const auto byLayers = findReversals(freed, audit(freed, survey.area));

    for (const auto& [layers, reversals] : byLayers) {
        const std::vector ids{layers.first, layers.second};
        // Freeing two layers also turns round what they share with the others.
        std::int64_t doubtful = 0;
        for (const auto& [others, theirs] : byLayers)
            doubtful += std::ranges::count(ids, others.first) + std::ranges::count(ids, others.second) > 0
                ? theirs.doubtfulPixels
                : 0;
        const auto wasKept = [&](int id) { return survey.stage.scene().layer(id)->keepsPicture; };
        if (reversals.worst.seenPixels < leastNoticedPixels || doubtful * 4 > reversals.believedPixels
            || !std::ranges::all_of(ids, wasKept))
            continue;
        problems.push_back({.kind = &layersInterleave,
                            .place = reversals.worst.where,
                            .values = {reversals.believed},
                            .fix = {.kind = &sortBySolids, .layerIds = ids}});
    }
}

} // namespace terrace
