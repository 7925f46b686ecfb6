#pragma once

#include "depth/exact_order.h"
#include "depth/motion_sorter.h"
#include "depth/slicing.h"

namespace example {

using namespace terrace;

inline const Grid grid; // Isometric, with cells of 64 x 32 pixels.

inline Drawable box(Vec2 ground, Vec2 footprint, double height)
{
    const Vec2 foot = grid.groundToPixel(ground);
    const Vec2 half = Projection(grid).outlineSize(footprint) / 2.0;
    const Vec2 corners[] = {foot - half - Vec2(0, height), foot + half};
    return {.solid = {ground, footprint, 0, height}, .foot = foot, .picture = boundsOf(corners)};
}

/// A still picture: indices from the back to the front.
inline std::vector<int> drawingOrder(std::span<const Drawable> things)
{
    return exactOrder(things, Relation(grid, {})).order;
}

/// A running game: each piece of a wall is static, and gets an order of its own.
inline void addWall(MotionSorter& sorter, const Drawable& wall)
{
    const Slicer slicer(wall, Projection(grid), {});
    for (const Rect& part : slicer.cut(wall.picture))
        sorter.add(MotionSorter::Kind::Static, slicer.preferredDepth(part), part);
}

/// Each frame. `orders` stands for your engine's sprites.
inline void walk(MotionSorter& sorter, MotionSorter::Id id, const Drawable& hero, std::span<int> orders)
{
    sorter.move(id, footDepth(hero), hero.picture);
    for (const MotionSorter::Id changed : sorter.settle())
        orders[changed] = sorter.orderOf(changed);
}

} // namespace example
