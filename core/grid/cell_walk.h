#pragma once

#include "grid/grid.h"

namespace terrace {

/// The order of cells on orthogonal maps. The other grids always go by screen rows.
enum class RowOrder { RightDown, RightUp, LeftDown, LeftUp };

/// Visits, from the back of the screen to the front, the cells of `block` whose centres may lie in `pixels`.
template <typename Visit>
void forEachCellByScreenRow(const Grid& grid, const Rect& block, const Rect& pixels, RowOrder order, Visit&& visit)
{
    const Rect area = block.intersected(grid.cellsUnder(pixels));
    if (area.isEmpty())
        return;

    if (grid.shape == GridShape::Isometric) {
        const Projection projection(grid);
        const Vec2 first = projection.cellCentre({0, 0});
        const Vec2 low = (Vec2(pixels.left, pixels.top) - first) / projection.step();
        const Vec2 high = (Vec2(pixels.right, pixels.bottom) - first) / projection.step();
        const int lastSum = std::min(ceilToInt(high.y), area.right + area.bottom - 2);
        for (int sum = std::max(floorToInt(low.y), area.left + area.top); sum <= lastSum; ++sum) {
            const int from = std::max({area.left, sum - area.bottom + 1, floorToInt((sum + low.x) / 2)});
            const int to = std::min({area.right - 1, sum - area.top, ceilToInt((sum + high.x) / 2)});
            for (int x = from; x <= to; ++x)
                visit(Cell{x, sum - x});
        }
        return;
    }

    const bool square = grid.shape == GridShape::Orthogonal;
    const bool upwards = square && (order == RowOrder::RightUp || order == RowOrder::LeftUp);
    const bool leftwards = square && (order == RowOrder::LeftDown || order == RowOrder::LeftUp);
    for (int row = 0; row < area.height(); ++row) {
        const int y = upwards ? area.bottom - 1 - row : area.top + row;
        if (square || grid.shifted == Shifted::Rows) {
            for (int column = 0; column < area.width(); ++column)
                visit(Cell{leftwards ? area.right - 1 - column : area.left + column, y});
            continue;
        }
        for (const bool lower : {false, true}) {
            for (int x = area.left + (grid.isShifted(area.left) == lower ? 0 : 1); x < area.right; x += 2)
                visit(Cell{x, y});
        }
    }
}

} // namespace terrace
