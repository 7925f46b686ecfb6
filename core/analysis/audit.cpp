#include "analysis/audit.h"

#include "draw/composite.h"
#include "draw/gather.h"
#include "draw/stacking.h"

#include <ranges>

namespace terrace {
namespace {

constexpr int halfOpaque = 128;
constexpr int noticeable = 24;

std::vector<int> tiledRanksOf(const Stage& stage, const Rect& area, const std::vector<Thing>& things)
{
    std::vector<std::pair<Thing, int>> ranks;
    for (const Sprite& sprite : gather(stage, area, {.order = Order::Tiled, .sortedOnly = true}).sprites)
        ranks.emplace_back(sprite.thing, static_cast<int>(ranks.size()));
    std::ranges::sort(ranks);
    std::vector<int> result;
    result.reserve(things.size());
    for (const Thing& thing : things) {
        // Raised ground is not sorted there, and comes first.
        const auto found = std::ranges::lower_bound(ranks, thing, {}, &std::pair<Thing, int>::first);
        result.push_back(found != ranks.end() && found->first == thing ? found->second : -1);
    }
    return result;
}

} // namespace

bool Audit::isWrong(const OverlappingPair& pair, const DepthSettings& settings) const
{
    if (settings.order == Order::Exact)
        return false;
    if (settings.order == Order::Tiled)
        return tiledRanks[pair.behind] > tiledRanks[pair.front];
    const auto keyOf = [&](int index) { return sortKey(drawables[index], depthOf(drawables[index], settings)); };
    return keyOf(pair.behind) > keyOf(pair.front);
}

bool Audit::isSure(const OverlappingPair& pair) const
{
    return pair.reason != Reason::Painted
        && std::min(drawables[pair.behind].certainty, drawables[pair.front].certainty) != Certainty::Guessed;
}

Audit audit(const Stage& stage, const Rect& area, Progress* progress)
{
    const DrawList list = drawList(stage, area, {.order = Order::Exact, .sortedOnly = true});
    Audit result{list.drawables, std::vector<Thing>(list.drawables.size())};
    std::vector<SpritePart> patches;
    for (const Sprite& sprite : list.sorted())
        patches.push_back({&sprite, sprite.rect().intersected(area)});
    for (const Sprite& sprite : list.sorted() | std::views::reverse)
        result.things[sprite.drawable] = sprite.thing;
    result.tiledRanks = tiledRanksOf(stage, area, result.things);
    report(progress, 0.2);

    // A drawable may be several sprites, so its covers are added up.
    const Relation relation(stage.scene().grid, stage.scene().depth);
    std::vector<OverlappingPair> shares;
    for (const Covering covering : {Covering::Topmost, Covering::Next}) {
        const bool seen = covering == Covering::Topmost;
        for (const Cover& cover : findCovers(patches, covering, halfOpaque)) {
            const Sprite& behind = *patches[cover.behind].sprite;
            const Sprite& front = *patches[cover.front].sprite;
            const Verdict verdict = relation.compare(list.sortedAs(behind), list.sortedAs(front));
            if (behind.drawable != front.drawable && verdict.firstIsBehind)
                shares.push_back({behind.drawable, front.drawable, verdict.reason, seen ? 0 : cover.pixels,
                                  seen ? cover.pixels : 0, cover.where,
                                  relation.intersect(list.sortedAs(behind).solid, list.sortedAs(front).solid)});
        }
        report(progress, seen ? 0.5 : 0.8);
    }
    const auto pairOf = [](const OverlappingPair& pair) { return std::pair(pair.front, pair.behind); };
    std::ranges::stable_sort(shares, {}, pairOf);
    for (const OverlappingPair& share : shares) {
        if (result.pairs.empty() || pairOf(result.pairs.back()) != pairOf(share))
            result.pairs.push_back({share.behind, share.front, share.reason});
        OverlappingPair& pair = result.pairs.back();
        pair.seenPixels += share.seenPixels;
        pair.pixels = std::max(pair.pixels + share.pixels, pair.seenPixels);
        pair.where = pair.where.united(share.where);
        pair.intersects = pair.intersects || share.intersects;
    }
    return result;
}

Picture wrongPixels(const Stage& stage, const Rect& area, Order order, int step)
{
    const auto paint = [&](Order wanted) {
        Picture picture(area.size());
        const Rect pixels{area.left * step, area.top * step, area.right * step, area.bottom * step};
        composite(drawList(stage, pixels, {.order = wanted}).sprites, picture, area.topLeft(), step);
        return picture;
    };
    Picture wrong(area.size());
    if (order == Order::Exact)
        return wrong;
    const Picture chosen = paint(order);
    const Picture exact = paint(Order::Exact);
    for (int y = 0; y < wrong.height(); ++y) {
        for (int x = 0; x < wrong.width(); ++x)
            wrong.row(y)[x] = differsByMore(chosen.row(y)[x], exact.row(y)[x], noticeable) ? 0xFFFFFFFF : 0;
    }
    return wrong;
}

} // namespace terrace
