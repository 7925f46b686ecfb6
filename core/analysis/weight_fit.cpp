#include "analysis/weight_fit.h"

#include "analysis/audit.h"
#include "analysis/wishes.h"
#include "draw/composite.h"
#include "draw/framing.h"
#include "draw/groups.h"
#include "model/job_scope.h"

#include <limits>
#include <set>
#include <utility>

namespace terrace {
namespace {

/// A pair, and what it costs to draw it the wrong way round.
struct PairCost {
    int behind;
    int front;
    std::int64_t cost;
};

/// The cost changes by `change` as a value rises past `at`.
struct CostStep {
    double at;
    std::int64_t change;
};

/// The value between `low` and `high` that costs least and is nearest to `present`, up to `margin` clear of any step.
double cheapestValue(std::vector<CostStep> steps, double present, double low, double high, double margin)
{
    std::erase_if(steps, [&](const CostStep& step) { return step.at <= low || step.at >= high; });
    std::ranges::sort(steps, {}, &CostStep::at);
    steps.push_back({high, 0});
    std::tuple<std::int64_t, double, double> best{std::numeric_limits<std::int64_t>::max(), 0, present};
    std::int64_t cost = 0;
    for (const CostStep& step : steps) {
        if (step.at - low > margin / 100) {
            const double clear = std::min(margin, (step.at - low) * 0.49);
            const double value = std::clamp(present, low + clear, step.at - clear);
            best = std::min(best, {cost, std::abs(value - present), value});
        }
        cost += step.change;
        low = step.at;
    }
    return std::get<2>(best);
}

class WeightFitter {
public:
    WeightFitter(const Stage& stage, const Audit& found)
        : m_settings(stage.scene().depth)
        , m_drawables(found.drawables)
    {
        // A hidden fault counts for a little, since mending another may uncover it.
        for (const OverlappingPair& pair : found.pairs)
            m_costs.push_back({pair.behind, pair.front, pair.seenPixels * 16 + pair.pixels});
        constexpr std::int64_t priceless = std::int64_t{1} << 44;
        for (const LiveWish& live : solveWishes(stage).wishes) {
            const PairCost pair{indexOf(live.behind), indexOf(live.front), priceless};
            if (pair.behind >= 0 && pair.front >= 0 && costOf(std::span(&pair, 1)) == 0)
                m_costs.push_back(pair);
        }
    }

    const DepthSettings& settings() const { return m_settings; }
    double offsetOf(int index) const { return m_drawables[index].offset; }
    std::int64_t cost() const { return costOf(m_costs); }

    /// Keeps the sum of the weights, and with it their balance with layer weights and offsets, and sweeps x's share.
    void fitDirection()
    {
        const double size = std::abs(m_settings.weightX) + std::abs(m_settings.weightY);
        const double sum = size > 0 ? std::min(size, 1000.0) : 2;
        std::vector<CostStep> steps;
        for (const PairCost& pair : m_costs) {
            const auto lead = [&](double x, double y) {
                const DepthSettings tried{.weightX = x, .weightY = y};
                return formulaDepth(m_drawables[pair.front], tried) - formulaDepth(m_drawables[pair.behind], tried);
            };
            const double slope = lead(sum, 0) - lead(0, sum);
            if (std::abs(slope) > 1e-9)
                steps.push_back({-lead(0, sum) / slope, slope > 0 ? -pair.cost : pair.cost});
        }
        const double share = cheapestValue(std::move(steps), m_settings.weightX / sum, 0, 1, 0.02);
        for (const double parts : {1e2, 1e4})
            tryWeights(Vec2(rounded(Vec2(share, 1 - share) * sum * parts)) / parts);
        tryWeights({0, sum}); // The sweep leaves out its ends, and this one is right for rows.
    }

    /// Moves one drawable at a time to its best depth, until none gains.
    void fitOffsets(const std::vector<int>& movable, Progress* progress)
    {
        std::vector<std::vector<PairCost>> costsOf(m_drawables.size());
        for (const PairCost& pair : m_costs) {
            costsOf[pair.behind].push_back(pair);
            costsOf[pair.front].push_back(pair);
        }
        constexpr int passes = 12;
        bool gained = true;
        for (int pass = 0; gained && pass < passes; ++pass) {
            report(progress, 0.5);
            gained = false;
            for (const int index : movable)
                gained = fitOffset(index, costsOf[index]) || gained;
        }
    }

private:
    int indexOf(const Drawable& wanted) const
    {
        const auto found = std::ranges::find_if(m_drawables, [&](const Drawable& each) {
            return each.id == wanted.id && each.layerRank == wanted.layerRank;
        });
        return found != m_drawables.end() ? static_cast<int>(found - m_drawables.begin()) : -1;
    }

    double depthAt(int index) const { return depthOf(m_drawables[index], m_settings); }

    std::int64_t costOf(std::span<const PairCost> pairs) const
    {
        const auto keyOf = [this](int index) { return sortKey(m_drawables[index], depthAt(index)); };
        std::int64_t total = 0;
        for (const PairCost& pair : pairs)
            total += keyOf(pair.behind) > keyOf(pair.front) ? pair.cost : 0;
        return total;
    }

    void tryWeights(Vec2 weights)
    {
        const std::int64_t before = cost();
        const DepthSettings kept = m_settings;
        m_settings.weightX = weights.x;
        m_settings.weightY = weights.y;
        if (cost() >= before)
            m_settings = kept;
    }

    bool fitOffset(int index, const std::vector<PairCost>& pairs)
    {
        stopIfCancelled();
        const std::int64_t before = costOf(pairs);
        if (before == 0)
            return false;
        double& offset = m_drawables[index].offset;
        std::vector<CostStep> steps;
        for (const PairCost& pair : pairs) {
            const bool inFront = pair.front == index;
            steps.push_back({offset + depthAt(inFront ? pair.behind : pair.front) - depthAt(index),
                             inFront ? -pair.cost : pair.cost});
        }
        const double margin = m_settings.order == Order::Formula ? 0.1 : 1;
        const double best = cheapestValue(std::move(steps), offset, -1e9, 1e9, margin);
        const double kept = std::exchange(offset, std::round(best * 1000) / 1000);
        if (costOf(pairs) < before)
            return true;
        offset = kept;
        return false;
    }

    DepthSettings m_settings;
    std::vector<Drawable> m_drawables;
    std::vector<PairCost> m_costs;
};

/// Paints only the patches that hold a wrong pair.
std::int64_t countPixelsOfWrongPairs(const Stage& stage, const Audit& found, Progress* progress, double share)
{
    constexpr int side = 256;
    std::set<std::pair<int, int>> patches;
    for (const OverlappingPair& pair : found.pairs) {
        if (!found.isWrong(pair, stage.scene().depth))
            continue;
        for (int y = floorDiv(pair.where.top, side); y * side < pair.where.bottom; ++y) {
            for (int x = floorDiv(pair.where.left, side); x * side < pair.where.right; ++x)
                patches.emplace(x, y);
        }
    }
    const std::vector<std::pair<int, int>> list(patches.begin(), patches.end());
    std::atomic<std::int64_t> count = 0;
    parallelFor(static_cast<int>(list.size()), [&](int i) {
        report(progress, share + 0.25 * i / static_cast<double>(list.size()));
        const Rect area = Rect::at(Point(list[i].first, list[i].second) * side, {side, side});
        const Picture wrong = wrongPixels(stage, area, stage.scene().depth.order);
        for (int y = 0; y < side; ++y)
            count += side - std::count(wrong.row(y), wrong.row(y) + side, Pixel{0});
    });
    return count;
}

Rect worstPairOf(const Audit& found, const DepthSettings& settings)
{
    OverlappingPair worst;
    for (const OverlappingPair& pair : found.pairs) {
        if (pair.seenPixels > worst.seenPixels && found.isWrong(pair, settings))
            worst = pair;
    }
    return worst.where;
}

} // namespace

bool isFittable(Order order)
{
    return order != Order::Exact && order != Order::Tiled;
}

WeightFit fitWeights(const Stage& stage, Progress* progress)
{
    const Scene& scene = stage.scene();
    const Rect frame = artFrame(stage);
    const Audit found = audit(stage, frame, progress);
    const std::int64_t before = countPixelsOfWrongPairs(stage, found, progress, 0.25);
    WeightFit fit{
        .scene = scene, .wrongBefore = before, .wrongAfter = before, .worst = worstPairOf(found, scene.depth)};
    if (before == 0 || !isFittable(scene.depth.order))
        return fit;

    WeightFitter fitter(stage, found);
    if (scene.depth.order == Order::Formula)
        fitter.fitDirection();
    fit.weightsSuffice = fitter.cost() == 0;
    std::vector<int> movable;
    for (int i = 0; i < std::ssize(found.things); ++i) {
        if (found.things[i].propId != 0 && stage.groups().rootOf(found.things[i].propId) == 0)
            movable.push_back(i);
    }
    fitter.fitOffsets(movable, progress);
    std::erase_if(movable, [&](int i) { return fitter.offsetOf(i) == found.drawables[i].offset; });

    Scene fitted = scene;
    fitted.depth = fitter.settings();
    for (const int i : movable)
        fitted.editProp(found.things[i].propId)->depthOffset = fitter.offsetOf(i);
    // The costs only estimate the picture, so the picture has the last word.
    const Stage tried(fitted, stage.art(), &stage);
    const std::int64_t after = countPixelsOfWrongPairs(tried, audit(tried, frame, progress), progress, 0.75);
    if (after < before) {
        fit.scene = std::move(fitted);
        fit.wrongAfter = after;
        fit.changedOffsets = static_cast<int>(movable.size());
    }
    return fit;
}

Picture pictureOfFaults(const Stage& stage, const Rect& area, Pixel colour)
{
    Picture picture(area.size());
    composite(drawList(stage, area).sprites, picture, area.topLeft());
    const Picture wrong = wrongPixels(stage, area, stage.scene().depth.order);
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (wrong.row(y)[x] != 0)
                picture.row(y)[x] = colour;
        }
    }
    return picture;
}

} // namespace terrace
