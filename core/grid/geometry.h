#pragma once

#include <glm/vec2.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>

namespace terrace {

using Vec2 = glm::dvec2;
using Point = glm::ivec2;

/// Coordinates saturate here, so that sums and differences of two of them fit an int.
constexpr int coordinateLimit = 1'000'000'000;

/// Division that rounds down, for a positive divisor.
constexpr int floorDiv(int value, int divisor)
{
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

constexpr int floorMod(int value, int divisor)
{
    return value - floorDiv(value, divisor) * divisor;
}

constexpr int floorToInt(double value)
{
    const double held = value > -coordinateLimit ? std::min<double>(value, coordinateLimit) : -coordinateLimit;
    const int whole = static_cast<int>(held);
    return whole - (held < whole ? 1 : 0);
}

constexpr int ceilToInt(double value)
{
    return -floorToInt(-value);
}

/// Halves round up on both sides of zero, so a shape rounds alike wherever it lies.
constexpr int roundToInt(double value)
{
    return floorToInt(value + 0.5);
}

inline Point rounded(Vec2 point)
{
    return {roundToInt(point.x), roundToInt(point.y)};
}

inline Point floored(Vec2 point)
{
    return {floorToInt(point.x), floorToInt(point.y)};
}

inline double lengthOf(Vec2 vector)
{
    return std::hypot(vector.x, vector.y);
}

/// Whole pixels or cells. `right` and `bottom` lie just outside.
struct Rect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static Rect at(Point corner, Point size) { return {corner.x, corner.y, corner.x + size.x, corner.y + size.y}; }
    static constexpr Rect everything()
    {
        return {-coordinateLimit, -coordinateLimit, coordinateLimit, coordinateLimit};
    }

    constexpr int width() const { return right - left; }
    constexpr int height() const { return bottom - top; }
    constexpr bool isEmpty() const { return right <= left || bottom <= top; }
    constexpr std::int64_t area() const { return isEmpty() ? 0 : std::int64_t{width()} * height(); }
    Point topLeft() const { return {left, top}; }
    Point size() const { return {width(), height()}; }
    Vec2 centre() const { return {(left + right) / 2.0, (top + bottom) / 2.0}; }

    constexpr bool contains(int x, int y) const { return x >= left && x < right && y >= top && y < bottom; }
    constexpr bool contains(const Rect& other) const { return other.isEmpty() || intersected(other) == other; }
    constexpr bool intersects(const Rect& other) const { return !intersected(other).isEmpty(); }

    constexpr Rect intersected(const Rect& other) const
    {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }

    constexpr Rect united(const Rect& other) const
    {
        if (isEmpty() || other.isEmpty())
            return isEmpty() ? other : *this;
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }

    constexpr Rect grown(int margin) const { return {left - margin, top - margin, right + margin, bottom + margin}; }
    Rect translated(Point by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }

    constexpr bool operator==(const Rect&) const = default;
};

/// The smallest rectangle of whole pixels around the points.
Rect boundsOf(std::span<const Vec2> points);

/// By the even-odd rule.
bool polygonContains(std::span<const Vec2> polygon, Vec2 point);

double distanceToSegment(Vec2 point, Vec2 from, Vec2 to);

/// Turns clockwise on screen, about the origin.
Vec2 rotated(Vec2 point, double degrees);

} // namespace terrace
