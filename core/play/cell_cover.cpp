#include "play/cell_cover.h"

#include "grid/lattice.h"

#include <algorithm>

namespace terrace {
namespace {

/// Cuts the marked cells of a block into rectangles, each as wide as it can be, and then as tall if `joinsRows`.
std::vector<Rect> rectanglesOf(const Rect& block, std::vector<bool> marked, bool joinsColumns, bool joinsRows)
{
    const auto at = [&](int x, int y) {
        return marked[static_cast<std::size_t>((y - block.top) * block.width() + x - block.left)];
    };
    std::vector<Rect> rects;
    for (int y = block.top; y < block.bottom; ++y) {
        for (int x = block.left; x < block.right; ++x) {
            if (!at(x, y))
                continue;
            Rect rect = rectOf({x, y});
            while (joinsColumns && rect.right < block.right && at(rect.right, y))
                ++rect.right;
            const auto isWhole = [&](int row) {
                int column = rect.left;
                while (column < rect.right && at(column, row))
                    ++column;
                return column == rect.right;
            };
            while (joinsRows && rect.bottom < block.bottom && isWhole(rect.bottom))
                ++rect.bottom;
            for (int i = 0; i < rect.area(); ++i)
                at(rect.left + i % rect.width(), rect.top + i / rect.width()) = false;
            rects.push_back(rect);
        }
    }
    return rects;
}

std::vector<Vec2> cornersOfBox(Vec2 low, Vec2 high)
{
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

} // namespace

std::vector<std::vector<Vec2>> coverCells(const Grid& grid, const Rect& block, const std::function<bool(Cell)>& holds)
{
    const Projection projection(grid);
    std::vector<std::vector<Vec2>> polygons;
    std::vector<bool> marked;
    for (int y = block.top; y < block.bottom; ++y) {
        for (int x = block.left; x < block.right; ++x) {
            const bool isHeld = holds({x, y});
            // On shifted grids only a cell among others can stand for the whole box around it.
            const bool isInner =
                isHeld && (!grid.isStaggered() || std::ranges::all_of(directions(grid), [&](Axial way) {
                    return holds(grid.moved({x, y}, way));
                }));
            if (isHeld && !isInner)
                polygons.push_back(grid.outline({x, y}));
            marked.push_back(isInner);
        }
    }
    const bool byRows = grid.shifted == Shifted::Rows;
    for (const Rect& rect :
         rectanglesOf(block, std::move(marked), !grid.isStaggered() || byRows, !grid.isStaggered() || !byRows)) {
        if (grid.isStaggered()) {
            const Vec2 half = projection.cellSize() / 2.0;
            polygons.push_back(cornersOfBox(projection.cellCentre({rect.left, rect.top}) - half,
                                            projection.cellCentre({rect.right - 1, rect.bottom - 1}) + half));
        } else {
            for (Vec2& corner : polygons.emplace_back(cornersOfBox(rect.topLeft(), Vec2(rect.right, rect.bottom))))
                corner = projection.groundToPixel(corner);
        }
    }
    return polygons;
}

} // namespace terrace
