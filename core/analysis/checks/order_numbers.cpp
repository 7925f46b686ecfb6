#include "analysis/checks/checks.h"

#include "analysis/orders.h"
#include "depth/rect_index.h"
#include "draw/coverage.h"

#include <set>

namespace terrace {

static void checkRegions(const SceneOrders& numbered, std::vector<Problem>& problems)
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
            problems.push_back(
                {ProblemKind::RegionsDisagree, {hider.thing, hidden.thing}, shared, {}, {}, {Fix::Kind::FitOrders}});
    });
}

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
        problems.push_back({.kind = wouldFit ? ProblemKind::OrdersOffCentre : ProblemKind::OrdersOutOfRange,
                            .values = {lowest, highest, lowestAllowed, highestAllowed},
                            .fix = {Fix::Kind::FitOrders}});
    } else if (!survey.stage.scene().regions->empty()) {
        checkRegions(numbered, problems);
    }
}

} // namespace terrace
