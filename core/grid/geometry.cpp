#include "grid/geometry.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <numbers>

namespace terrace {

Rect boundsOf(std::span<const Vec2> points)
{
    if (points.empty())
        return {};
    Vec2 low = points.front();
    Vec2 high = low;
    for (const Vec2& point : points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    constexpr double noise = 1e-7;
    return {floorToInt(low.x + noise), floorToInt(low.y + noise), ceilToInt(high.x - noise), ceilToInt(high.y - noise)};
}

bool polygonContains(std::span<const Vec2> polygon, Vec2 point)
{
    bool inside = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 a = polygon[i];
        const Vec2 b = polygon[(i + 1) % polygon.size()];
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

double distanceToSegment(Vec2 point, Vec2 from, Vec2 to)
{
    const Vec2 along = to - from;
    const double squared = glm::dot(along, along);
    const double share = squared > 0 ? std::clamp(glm::dot(point - from, along) / squared, 0.0, 1.0) : 0.0;
    return lengthOf(point - (from + along * share));
}

Vec2 rotated(Vec2 point, double degrees)
{
    if (degrees == 0)
        return point;
    const double angle = degrees * std::numbers::pi / 180;
    const auto exactAtRightAngles = [](double v) { return std::abs(v) < 1e-12 ? 0.0 : v; };
    const double sine = exactAtRightAngles(std::sin(angle));
    const double cosine = exactAtRightAngles(std::cos(angle));
    return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

} // namespace terrace
