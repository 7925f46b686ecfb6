#pragma once

#include "art/calibration/sheet_layout.h"
#include "grid/grid.h"
#include "model/progress.h"

namespace terrace {

/// A grid that some art may have been drawn for.
struct GridGuess {
    Grid grid{}; ///< Isometric, or hexagonal; only its shape and sizes mean anything.
    Vec2 pivot{0, 0}; ///< The pixel of a ground tile's frame that goes on the middle of a cell.
    int thickness = 0; ///< Of a ground tile's side, in pixels.
    double confidence = 0; ///< From 0 to 1; at most 0.9 if its trial patch has a gap or an overlap.

    bool operator==(const GridGuess&) const = default;
};

/// Why no grid was found.
enum class Doubt {
    None,
    Blank, ///< Nothing is drawn.
    NoBackground, ///< Nothing is clear and no colour surrounds the art, as in a photo or a plain rectangle.
    NoTileOutline, ///< Nothing has the lower edge of a diamond or a hexagon.
};

struct Calibration {
    SheetLayout sheet{};
    /// The likeliest first; empty exactly when there is a doubt.
    std::vector<GridGuess> guesses{};
    Doubt doubt = Doubt::None;
    /// The frames that are ground tiles of the first guess, the plainest first.
    std::vector<int> groundFrames{};
    /// For each frame, the pivot that it has as such a ground tile; nothing for props and empty frames.
    std::vector<std::optional<Vec2>> pivots{};
};

/// Measures one tile or a sheet, with its margin and spacing, which leave out any guide lines. Without `frame`, the
/// size of its frames is measured too.
Calibration calibrate(const Picture& picture, std::optional<Point> frame = {}, Progress* progress = nullptr);

/// Measures loose pictures, or frames that are already cut. The result's `sheet` holds only a colour key.
Calibration calibrate(std::span<const Picture> frames, Progress* progress = nullptr);

/// From one column and from one row to the next, unrounded: half a pixel more than Grid::step on some hexes.
Vec2 exactStep(const Grid& grid);

} // namespace terrace
