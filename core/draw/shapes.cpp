#include "draw/shapes.h"

#include <glm/common.hpp>

namespace terrace {
namespace {

/// A box whose corners are rounded by `radius`.
std::vector<Vec2> roundedBox(Vec2 size, Vec2 radius)
{
    constexpr int steps = 12;
    std::vector<Vec2> points;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 centre(quarter == 0 || quarter == 3 ? size.x - radius.x : radius.x,
                          quarter < 2 ? size.y - radius.y : radius.y);
        for (int i = 0; i <= steps; ++i)
            points.push_back(centre + radius * rotated({1, 0}, 90.0 * quarter + 90.0 * i / steps));
    }
    return points;
}

std::vector<Vec2> planeOutline(const Prop& prop)
{
    const Vec2 size = prop.size;
    switch (prop.shape) {
    case PropShape::Point:
        return {{0, 0}};
    case PropShape::Polygon:
    case PropShape::Path:
        return prop.points.empty() ? std::vector<Vec2>{{0, 0}} : prop.points;
    case PropShape::Ellipse:
        return roundedBox(size, size / 2.0);
    case PropShape::Capsule:
        return roundedBox(size, Vec2(std::min(size.x, size.y) / 2));
    default:
        return {{0, 0}, {size.x, 0}, size, {0, size.y}};
    }
}

} // namespace

std::vector<Vec2> shapeOutline(const Prop& prop, const Grid& grid)
{
    const Vec2 anchor = grid.planeToPixel(prop.position);
    std::vector<Vec2> points = planeOutline(prop);
    for (Vec2& point : points) {
        // Text stands upright; the other shapes lie in the plane.
        const Vec2 flat = prop.shape == PropShape::Text ? point : grid.planeToPixel(prop.position + point) - anchor;
        point = anchor + rotated(flat, prop.rotation) - Vec2(0, prop.elevation);
    }
    return points;
}

Grid collisionGrid(const Tileset& tileset, Point size)
{
    const bool isStated = tileset.isometricShapes && tileset.shapeCell.x > 0 && tileset.shapeCell.y > 0;
    const Point cell = isStated ? tileset.shapeCell : size;
    return {.shape = tileset.isometricShapes ? GridShape::Isometric : GridShape::Orthogonal,
            .tileWidth = cell.x,
            .tileHeight = cell.y,
            .columns = 1,
            .rows = 1};
}

std::vector<Vec2> collisionOutline(const Prop& shape, const Tileset& tileset, Point size)
{
    const Grid grid = collisionGrid(tileset, size);
    std::vector<Vec2> points = shapeOutline(shape, grid);
    for (Vec2& point : points)
        point.y += size.y - grid.tileHeight;
    return points;
}

bool isClosed(PropShape shape)
{
    return shape != PropShape::Point && shape != PropShape::Path;
}

bool isNearOutline(const std::vector<Vec2>& outline, bool closed, Vec2 point, double tolerance)
{
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const std::size_t next = i + 1 < outline.size() ? i + 1 : closed ? 0 : i;
        if (distanceToSegment(point, outline[i], outline[next]) <= tolerance)
            return true;
    }
    return false;
}

} // namespace terrace
