#include "play/paths.h"

#include <numbers>
#include <queue>
#include <set>

namespace terrace {

namespace {

constexpr std::size_t mostSpots = 40'000;
constexpr double nearEnough = 0.75; ///< Of the spacing.

struct PathNode {
    Vec2 ground;
    double elevation;
    double cost;
    double left;
    int from;
};

struct FoundPath {
    std::vector<Footing> spots;
    double left; ///< Cells from its end to the goal.
};

/// The floor at the end of a straight walk over the ground; nothing if something is in the way.
std::optional<double> walkStraight(const Walkways& ways, const Projection& projection, const PathNode& from, Vec2 to)
{
    const Vec2 way = to - from.ground;
    const int steps = ceilToInt(std::max(std::abs(way.x), std::abs(way.y)) / Walkways::longestStep);
    std::optional<double> floor = from.elevation;
    for (int step = 1; step <= steps && floor; ++step)
        floor = ways.stepTo(projection.groundToPixel(from.ground + way * (1.0 * step / steps)), *floor);
    return floor;
}

/// Tries spots that are `spacing` cells apart, the middles of the cells among them.
FoundPath searchLattice(const Walkways& ways, const Footing& start, const Footing& goal, double spacing,
                        std::size_t budget)
{
    const Projection projection(ways.grid());
    const Vec2 target = projection.pixelToGround(goal.foot);
    const double stepHeight = std::max(ways.stepHeight(), 1.0);
    const auto leftFrom = [&](Vec2 ground, double elevation) {
        const double steps = std::max(0.0, std::abs(goal.elevation - elevation) / stepHeight - 0.5);
        return std::hypot(lengthOf(target - ground), steps / 2);
    };

    const Vec2 origin = projection.pixelToGround(start.foot);
    std::vector<PathNode> nodes{{origin, start.elevation, 0, leftFrom(origin, start.elevation), -1}};
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> waiting;
    waiting.emplace(0, 0);
    std::set<std::tuple<double, double, double>> done;
    int nearest = 0;
    while (!waiting.empty() && done.size() < budget && nodes[nearest].left > nearEnough * spacing) {
        const int index = waiting.top().second;
        waiting.pop();
        const PathNode node = nodes[index];
        if (!done.emplace(node.ground.x, node.ground.y, node.elevation).second)
            continue;
        nearest = node.left < nodes[nearest].left ? index : nearest;
        for (const Point way : {Point(1, 0), {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) {
            const Vec2 ground = Vec2(rounded(node.ground / spacing) + way) * spacing;
            if (done.contains({ground.x, ground.y, node.elevation}))
                continue;
            const std::optional<double> floor = walkStraight(ways, projection, node, ground);
            if (!floor || done.contains({ground.x, ground.y, *floor}))
                continue;
            nodes.push_back(
                {ground, *floor, node.cost + lengthOf(ground - node.ground), leftFrom(ground, *floor), index});
            waiting.emplace(nodes.back().cost + nodes.back().left, static_cast<int>(nodes.size()) - 1);
        }
    }
    FoundPath path{{}, nodes[nearest].left};
    for (int index = nearest; index > 0; index = nodes[index].from)
        path.spots.push_back({projection.groundToPixel(nodes[index].ground), nodes[index].elevation});
    std::ranges::reverse(path.spots);
    return path;
}

} // namespace

double walkingDistance(const Grid& grid, Vec2 from, Vec2 to)
{
    return lengthOf((to - from) / strideOf(grid));
}

double headingOf(const Grid& grid, Vec2 pixels)
{
    const Vec2 flat = pixels / strideOf(grid);
    return std::fmod(std::atan2(flat.y, flat.x) * 180 / std::numbers::pi + 360, 360);
}

std::vector<Footing> findPath(const Walkways& ways, const Footing& start, const Footing& goal)
{
    // Wide strides reach far, and short ones find a narrow door.
    constexpr double stride = 0.5;
    const FoundPath rough = searchLattice(ways, start, goal, stride, mostSpots);
    if (rough.left <= nearEnough * stride)
        return rough.spots;
    // Many a click is on a wall or on water, where no search will end.
    const std::size_t budget = ways.stepTo(goal.foot, goal.elevation) ? mostSpots : mostSpots / 10;
    const FoundPath fine = searchLattice(ways, start, goal, Walkways::longestStep, budget);
    return fine.left < rough.left ? fine.spots : rough.spots;
}

} // namespace terrace
