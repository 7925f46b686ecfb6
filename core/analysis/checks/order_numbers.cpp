#include "analysis/checks/checks.h"

#include "analysis/orders.h"
#include "depth/rect_index.h"
#include "draw/coverage.h"

#include <set>

namespace terrace {
namespace {

constexpr ProblemKind ordersOutOfRange{
    .key = "orders-out-of-range",
    .heading = translatable("ProblemReport", "Orders out of range (%1)"),
    .describe = [](const Scene&, const Problem& problem) -> Words {
        return {translatable("ProblemReport", "Orders run from %1 to %2, but the engine allows %3 to %4."),
                valuesOf(problem)};
    },
};

constexpr ProblemKind ordersOffCentre{
    .key = "orders-off-centre",
    .severity = Severity::Note,
    .heading = translatable("ProblemReport", "Notes: whole-number orders (%1)"),
    .describe = [](const Scene&, const Problem& problem) -> Words {
        return {translatable(
                    "ProblemReport",
                    "Orders run from %1 to %2, so exports use ranks. Another base order would fit them into %3 to %4."),
                valuesOf(problem)};
    },
};

constexpr ProblemKind regionsDisagree{
    .key = "regions-disagree",
    .heading = translatable("ProblemReport", "Pairs on which regions disagree (%1)"),
    .describe = [](const Scene& scene, const Problem& problem) -> Words {
        return {translatable("ProblemReport", "Regions disagree: %1 is in front of %2, but its order is lower."),
                namesOf(scene, problem)};
    },
};

constexpr FixKind fitTheOrders{
    .key = "fit-orders",
    .name = translatable("ProblemReport", "Fit Orders"),
    .describe = [](const Scene&, const Fix&) -> Words {
        return {translatable("ProblemReport", "Fit the scale and the base orders.")};
    },
    .apply = [](Scene& scene, const Stage& stage, const Fix&) { fitOrders(scene, stage); },
    .mendsAll = true,
};

void checkRegions(const SceneOrders& numbered, std::vector<Problem>& problems)
{
    const std::vector<Piece>& pieces = numbered.cut.pieces;
    std::vector<Rect> parts;
    for (const Piece& piece : pieces)
        parts.push_back(piece.part);
    // Each region rounds from its own base, so even regions that agree can differ by one.
    constexpr int roundingSlack = 1;
    std::set<std::pair<int, int>> listed;
    // Pieces run from the back to the front.
    RectIndex(std::move(parts)).forEachPair([&](int behind, int front) {
        if (numbered.regionIds[behind] == numbered.regionIds[front]
            || numbered.orders[behind] <= numbered.orders[front] + roundingSlack)
            return;
        const Sprite& hidden = numbered.cut.list.sprites[pieces[behind].sprite];
        const Sprite& hider = numbered.cut.list.sprites[pieces[front].sprite];
        const Rect shared = pieces[behind].part.intersected(pieces[front].part);
        if (touch(hidden, hider, shared) && listed.emplace(hidden.drawable, hider.drawable).second)
            problems.push_back({&regionsDisagree, {hider.thing, hidden.thing}, shared, {}, {}, {&fitTheOrders}});
    });
}

} // namespace

void checkOrders(const Survey& survey, std::vector<Problem>& problems)
{
    // A map in Tiled's order has a scale that nobody chose, and ranks serve it as well.
    if (survey.settings.order == Order::Tiled)
        return;
    const SceneOrders numbered = sceneOrders(survey.stage);
    if (numbered.ranked) {
        const auto [lowest, highest] = numbered.used;
        const auto [lowestAllowed, highestAllowed] = numbered.limits;
        const bool wouldFit = highest - lowest <= highestAllowed - lowestAllowed;
        problems.push_back({.kind = wouldFit ? &ordersOffCentre : &ordersOutOfRange,
                            .values = {lowest, highest, lowestAllowed, highestAllowed},
                            .fix = {&fitTheOrders}});
    } else if (!survey.stage.scene().regions->empty()) {
        checkRegions(numbered, problems);
    }
}

} // namespace terrace
