#include "analysis/wishes.h"

#include "analysis/front_account.h"

namespace terrace {
namespace {

constexpr double largestWeight = 1000;
constexpr double thinnestMargin = 1e-4;

/// The weights w for which `normal . w + constant` is positive.
struct HalfPlane {
    Vec2 normal;
    double constant;

    double at(Vec2 weights) const { return normal.x * weights.x + normal.y * weights.y + constant; }
};

HalfPlane halfPlaneOf(const LiveWish& live)
{
    const Vec2 apart = live.front.solid.ground - live.behind.solid.ground;
    const double length = lengthOf(apart);
    if (length < 1e-6) // On one spot, weights change nothing.
        return {{0, 0}, live.holds ? largestWeight : -1};
    return {apart / length,
            (live.front.layerWeight + live.front.offset - live.behind.layerWeight - live.behind.offset) / length};
}

/// The convex polygon of weights that lie `margin` inside every half plane, and well away from (0, 0).
std::vector<Vec2> allowedWeights(const std::vector<HalfPlane>& planes, double margin)
{
    std::vector<Vec2> polygon{
        {10 * margin, 0}, {largestWeight, 0}, {largestWeight, largestWeight}, {0, largestWeight}, {0, 10 * margin}};
    for (const HalfPlane& plane : planes) {
        std::vector<Vec2> kept;
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const Vec2 from = polygon[i];
            const Vec2 to = polygon[(i + 1) % polygon.size()];
            const double here = plane.at(from) - margin;
            const double there = plane.at(to) - margin;
            if (here >= 0)
                kept.push_back(from);
            if ((here >= 0) != (there >= 0))
                kept.push_back(from + (to - from) * (here / (here - there)));
        }
        polygon = std::move(kept);
    }
    return polygon;
}

bool canAllHold(const std::vector<HalfPlane>& planes)
{
    return !allowedWeights(planes, thinnestMargin).empty();
}

Vec2 nearestOnOutline(const std::vector<Vec2>& polygon, Vec2 point)
{
    Vec2 best = polygon.front();
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 edge = polygon[(i + 1) % polygon.size()] - polygon[i];
        const Vec2 shares = (point - polygon[i]) * edge / std::max(1e-18, edge.x * edge.x + edge.y * edge.y);
        const Vec2 candidate = polygon[i] + edge * std::clamp(shares.x + shares.y, 0.0, 1.0);
        if (lengthOf(candidate - point) < lengthOf(best - point))
            best = candidate;
    }
    return best;
}

/// The half planes must be able to hold together.
Vec2 nearestWeights(const std::vector<HalfPlane>& planes, Vec2 present)
{
    double margin = std::clamp(lengthOf(present) / 20, 0.01, 10.0);
    while (margin > thinnestMargin && allowedWeights(planes, margin).empty())
        margin = std::max(thinnestMargin, margin / 2);
    const Vec2 nearest = nearestOnOutline(allowedWeights(planes, margin), present);
    for (const double parts : {1e2, 1e3, 1e4}) {
        const Vec2 tidy = Vec2(rounded(nearest * parts)) / parts;
        if (std::ranges::all_of(planes, [&](const HalfPlane& plane) { return plane.at(tidy) >= margin / 2; }))
            return tidy;
    }
    return nearest;
}

void markConflicts(std::vector<LiveWish>& wishes, const std::vector<HalfPlane>& planes)
{
    std::vector<std::size_t> possible;
    for (std::size_t i = 0; i < wishes.size(); ++i) {
        wishes[i].conflicts = !canAllHold({planes[i]});
        if (!wishes[i].conflicts)
            possible.push_back(i);
    }
    for (const std::size_t a : possible) {
        for (const std::size_t b : possible)
            wishes[a].conflicts = wishes[a].conflicts || !canAllHold({planes[a], planes[b]});
    }

    // Three may conflict where no two do: drop each wish without which the others still conflict.
    std::erase_if(possible, [&](std::size_t i) { return wishes[i].conflicts; });
    std::vector<HalfPlane> rest;
    for (const std::size_t i : possible)
        rest.push_back(planes[i]);
    if (canAllHold(rest))
        return;
    for (std::size_t i = 0; i < possible.size(); ++i) {
        rest[i] = {{0, 0}, 1};
        if (canAllHold(rest)) {
            rest[i] = planes[possible[i]];
            wishes[possible[i]].conflicts = true;
        }
    }
}

Scene withSolvedWeights(Scene scene, const Stage& previous)
{
    if (const std::optional<Vec2> weights = solveWishes(Stage(scene, previous.art(), &previous)).weights) {
        scene.depth.weightX = weights->x;
        scene.depth.weightY = weights->y;
    }
    return scene;
}

} // namespace

WishSolution solveWishes(const Stage& stage)
{
    const DepthSettings& settings = stage.scene().depth;
    const auto keyOf = [&](const Drawable& drawable) { return sortKey(drawable, formulaDepth(drawable, settings)); };
    WishSolution solution;
    std::vector<HalfPlane> planes;
    for (const FrontWish& wish : *stage.scene().wishes) {
        const std::optional<Drawable> front = sortedAs(stage, wish.front);
        const std::optional<Drawable> behind = sortedAs(stage, wish.behind);
        // Two members of one group sort as one, which no weights can change.
        if (!front || !behind || sortKey(*front, 0) == sortKey(*behind, 0))
            continue;
        solution.wishes.push_back({wish, *front, *behind, keyOf(*front) > keyOf(*behind)});
        planes.push_back(halfPlaneOf(solution.wishes.back()));
    }
    const Vec2 present(settings.weightX, settings.weightY);
    if (std::ranges::all_of(solution.wishes, &LiveWish::holds))
        solution.weights = present;
    else if (canAllHold(planes))
        solution.weights = nearestWeights(planes, present);
    else
        markConflicts(solution.wishes, planes);

    // Only vast weights outweigh a floor, and they would wreck every other pair.
    constexpr double mostGrowth = 20;
    if (solution.weights && lengthOf(*solution.weights) > mostGrowth * std::max(1.0, lengthOf(present))) {
        solution.weights.reset();
        for (LiveWish& wish : solution.wishes)
            wish.conflicts = !wish.holds;
    }
    return solution;
}

Scene withWish(const Stage& stage, const FrontWish& wish)
{
    Scene scene = stage.scene();
    std::vector<FrontWish>& wishes = scene.wishes.edit();
    std::erase(wishes, FrontWish{wish.behind, wish.front});
    if (std::ranges::count(wishes, wish) == 0)
        wishes.push_back(wish);
    return withSolvedWeights(std::move(scene), stage);
}

Scene withoutWish(const Stage& stage, const FrontWish& wish)
{
    Scene scene = stage.scene();
    std::erase(scene.wishes.edit(), wish);
    return withSolvedWeights(std::move(scene), stage);
}

} // namespace terrace
