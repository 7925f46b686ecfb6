#include "art/calibration/trial_patch.h"

#include "art/warp.h"
#include "grid/cell_walk.h"

#include <glm/common.hpp>

namespace terrace {

TrialPatch layTrialPatch(const Picture& tile, const GridGuess& guess)
{
    constexpr int widestPatch = 1400;
    constexpr int mostTiles = 400;
    Grid grid = guess.grid;
    grid.endless = true;
    const Projection projection(grid);
    const Point size = glm::max(glm::min(rounded(projection.cellSize() * Vec2(3, grid.isHex() ? 3 : 5)), widestPatch),
                                rounded(projection.cellSize()) + 16);
    const Rect window = Rect::at(rounded(projection.cellCentre({0, 0})) - size / 2, size);
    const Cutout art = trimmed(tile);
    const Vec2 pivot = guess.pivot - Vec2(art.corner);

    TrialPatch patch{Picture(size)};
    // Alpha adds up, so two soft edges that meet count as one whole pixel.
    std::vector<int> cover(window.area());
    int laid = 0;
    const Rect centres{window.left + floorToInt(pivot.x) - art.picture.width(),
                       window.top + floorToInt(pivot.y) - art.picture.height(), window.right + ceilToInt(pivot.x),
                       window.bottom + ceilToInt(pivot.y)};
    forEachCellByScreenRow(grid, Rect::everything(), centres, {}, [&](Cell cell) {
        const Point corner = rounded(projection.cellCentre(cell) - pivot) - window.topLeft();
        const Rect shown = Rect::at(corner, art.picture.size()).intersected(patch.picture.rect());
        if (shown.isEmpty() || ++laid > mostTiles)
            return;
        patch.picture.draw(art.picture, corner);
        for (int y = shown.top; y < shown.bottom; ++y) {
            // A pixel is on the top face if there is still art a side's thickness below it.
            for (int x = shown.left; x < shown.right; ++x) {
                const Point at = Point(x, y) - corner;
                cover[static_cast<std::size_t>(y) * size.x + x] += std::min(
                    alphaOf(art.picture.at(at.x, at.y)), alphaOf(art.picture.at(at.x, at.y + guess.thickness)));
            }
        }
    });

    Vec2 faults(0);
    for (std::size_t i = 0; i < cover.size(); ++i) {
        if (const bool gap = cover[i] < 128; gap || cover[i] > 255 + 160) {
            patch.picture.row(0)[i] = gap ? TrialPatch::gapColour : TrialPatch::overlapColour;
            ++faults[gap ? 0 : 1];
        }
    }
    const double cellArea = projection.step().x * projection.step().y * (grid.isDiamond() ? 2 : 1);
    faults *= cellArea / static_cast<double>(window.area());
    patch.gaps = ceilToInt(faults.x);
    patch.overlaps = ceilToInt(faults.y);
    return patch;
}

} // namespace terrace
