#include "analysis/audit.h"

#include "depth/rect_index.h"
#include "draw/composite.h"
#include "draw/coverage.h"
#include "draw/gather.h"

namespace terrace {
namespace {

constexpr int halfOpaque = 128;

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

/// Counts the pixels that one drawable shares with each of those behind it.
void countPixels(std::span<Contest> contests, const std::vector<std::span<const Sprite>>& runs,
                 const std::vector<int>& hiders, const Rect& picture)
{
    Picture covered(picture.size());
    for (const int hider : hiders) {
        for (const Sprite& sprite : runs[hider])
            covered.draw(*sprite.picture, sprite.at - picture.topLeft());
    }
    for (Contest& contest : contests) {
        for (const Sprite& front : runs[contest.front]) {
            for (const Sprite& behind : runs[contest.behind]) {
                findSharedPixel(front, behind, picture, halfOpaque, [&](int x, int y) {
                    ++contest.pixels;
                    contest.seenPixels += alphaOf(covered.row(y - picture.top)[x - picture.left]) < halfOpaque;
                    contest.where = contest.where.united({x, y, x + 1, y + 1});
                    return false;
                });
            }
        }
    }
}

bool looksDifferent(Pixel a, Pixel b)
{
    constexpr int noticeable = 24;
    for (int shift = 0; a != b && shift < 32; shift += 8) {
        if (std::abs(static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255)) > noticeable)
            return true;
    }
    return false;
}

} // namespace

bool Audit::isWrong(const Contest& contest, const DepthSettings& settings) const
{
    if (settings.order == Order::Exact)
        return false;
    if (settings.order == Order::Tiled)
        return tiledRanks[contest.behind] > tiledRanks[contest.front];
    const auto keyOf = [&](int index) { return sortKey(drawables[index], depthOf(drawables[index], settings)); };
    return keyOf(contest.behind) > keyOf(contest.front);
}

Audit audit(const Stage& stage, const Rect& area, Progress* progress)
{
    const DrawList list = gather(stage, area, {.order = Order::Exact, .sortedOnly = true});
    const std::vector<std::span<const Sprite>> runs = spritesByDrawable(list);
    Audit result{list.drawables};
    std::vector<Rect> pictures;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        result.things.push_back(runs[i].front().thing);
        pictures.push_back(list.drawables[i].picture.intersected(area));
    }
    result.tiledRanks = tiledRanksOf(stage, area, result.things);

    const Relation relation(stage.scene().grid, stage.scene().depth);
    const RectIndex index(pictures);
    constexpr int batchSize = 256;
    std::vector<std::vector<Contest>> batches((runs.size() + batchSize - 1) / batchSize);
    parallelFor(static_cast<int>(batches.size()), [&](int batch) {
        report(progress, static_cast<double>(batch) / static_cast<double>(batches.size()));
        std::vector<Contest>& found = batches[batch];
        for (int front = batch * batchSize; front < std::min<int>((batch + 1) * batchSize, std::ssize(runs)); ++front) {
            const std::size_t first = found.size();
            std::vector<int> hiders;
            index.forEachIn(pictures[front], [&](int other) {
                const Verdict verdict = relation.compare(list.drawables[other], list.drawables[front]);
                if (other != front && verdict.firstIsBehind)
                    found.push_back({other, front, verdict.reason});
                else if (other != front)
                    hiders.push_back(other);
            });
            std::ranges::sort(std::span(found).subspan(first), {}, &Contest::behind);
            if (found.size() > first)
                countPixels(std::span(found).subspan(first), runs, hiders, pictures[front]);
        }
        std::erase_if(found, [](const Contest& contest) { return contest.pixels == 0; });
    });
    for (const std::vector<Contest>& found : batches)
        result.contests.insert(result.contests.end(), found.begin(), found.end());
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
            wrong.row(y)[x] = looksDifferent(chosen.row(y)[x], exact.row(y)[x]) ? 0xFFFFFFFF : 0;
    }
    return wrong;
}

} // namespace terrace
