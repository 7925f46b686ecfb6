#include "analysis/checks/checks.h"

#include "analysis/suggestions.h"

#include <map>

namespace terrace {
namespace {

/// The pairs of two layers that their solids would turn round.
struct Reversals {
    std::int64_t believedPixels = 0;
    std::int64_t doubtfulPixels = 0;
    std::int64_t believed = 0;
    Contest worst{};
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
    for (const Contest& contest : found.contests) {
        if (layerOf(contest.front) != layerOf(contest.behind) && contest.intersects)
            isInside[contest.front] = isInside[contest.behind] = true;
    }
    const auto isBelieved = [&](int index) {
        const Solid& solid = found.drawables[index].solid;
        return solid.top - solid.bottom > freed.projection().cellSize().y / 4 && !isInside[index];
    };

    std::map<std::pair<int, int>, Reversals> byLayers;
    for (const Contest& contest : found.contests) {
        if (!found.isWrong(contest, {.order = Order::Tiled}) || contest.seenPixels == 0)
            continue;
        Reversals& reversals = byLayers[{layerOf(contest.front), layerOf(contest.behind)}];
        if (layerOf(contest.front) == layerOf(contest.behind) && found.things[contest.front].propId != 0)
            continue;
        if (layerOf(contest.front) == layerOf(contest.behind) || contest.reason == Reason::Above
            || !isBelieved(contest.front) || !isBelieved(contest.behind)) {
            reversals.doubtfulPixels += contest.seenPixels;
            continue;
        }
        // What the file states is a wrong pair, and no suggestion.
        Drawable front = found.drawables[contest.front];
        Drawable behind = found.drawables[contest.behind];
        front.painted = behind.painted = 0;
        if (relation.compare(front, behind).reason != Reason::Painted)
            continue;
        reversals.believedPixels += contest.seenPixels;
        ++reversals.believed;
        reversals.worst = contest.seenPixels > reversals.worst.seenPixels ? contest : reversals.worst;
    }
    return byLayers;
}

} // namespace

void checkBlockingLayers(const Survey& survey, std::vector<Problem>& problems)
{
    std::ranges::copy(suggestBlockingLayers(survey.stage.scene()), std::back_inserter(problems));
}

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
        problems.push_back({.kind = ProblemKind::LayersInterleave,
                            .place = reversals.worst.where,
                            .values = {reversals.believed},
                            .fix = {.kind = Fix::Kind::SortBySolids, .layerIds = ids}});
    }
}

} // namespace terrace
