#pragma once

#include "grid/grid.h"

#include <QPolygonF>
#include <QRect>

namespace terrace {

inline QPointF toQt(Vec2 point)
{
    return {point.x, point.y};
}

inline QRect toQt(const Rect& rect)
{
    return {rect.left, rect.top, rect.width(), rect.height()};
}

inline QPolygonF toQt(std::span<const Vec2> points)
{
    QPolygonF polygon;
    for (const Vec2 point : points)
        polygon << toQt(point);
    return polygon;
}

/// Points of the ground, in cells, as scene pixels.
inline QPolygonF groundPolygon(const Grid& grid, std::span<const Vec2> outline)
{
    const Projection projection(grid);
    QPolygonF polygon;
    for (const Vec2 corner : outline)
        polygon << toQt(projection.groundToPixel(corner));
    return polygon;
}

inline Vec2 fromQt(QPointF point)
{
    return {point.x(), point.y()};
}

/// The whole pixels around a rectangle.
inline Rect fromQt(const QRectF& rect)
{
    return {floorToInt(rect.left()), floorToInt(rect.top()), ceilToInt(rect.right()), ceilToInt(rect.bottom())};
}

} // namespace terrace
