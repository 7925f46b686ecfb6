#pragma once

#include "art/art_library.h"
#include "art/calibration/calibration.h"
#include "edit/canvases.h"
#include "model/scene.h"

namespace terrace {

/// The guess that was made for cells of this grid's shape and size, within a pixel; null if none was.
const GridGuess* guessFor(const Calibration& calibration, const Grid& grid);

/// The pivot of a ground tile in each frame: as measured, and moved as far as `groundPivot` is from the first
/// guess's. If no ground tile was found, every frame has `groundPivot`.
std::map<int, Vec2> groundPivots(const Calibration& calibration, Vec2 groundPivot, std::span<const int> tileIds);

/// `grid` with the shape and sizes of `measured`. Staggered diamonds stay staggered.
Grid withCellsOf(Grid grid, const Grid& measured);

/// Puts a painted map under all layers, with its pixel `centre` on the middle of a cell, and gives the map the size
/// that covers it.
void addPaintedMap(Scene& scene, const ImageRef& picture, Vec2 centre, std::string name);

} // namespace terrace
