#pragma once

#include "model/scene.h"

namespace terrace {

using CellSet = CellMap<bool>;

/// Whether a cell can hold a tile: it lies on the map, and within the limits of an endless one.
bool isPaintable(const Grid& grid, Cell cell);

/// Leaves out those that can't be painted.
CellSet setOf(const Grid& grid, std::span<const Cell> cells);
/// In reading order.
std::vector<Cell> cellsOf(const CellSet& set);
CellSet united(CellSet a, const CellSet& b);
CellSet subtracted(CellSet a, const CellSet& b);
CellSet movedCells(const Grid& grid, const CellSet& set, Axial by);

enum class CellShape { Line, Rectangle, Ellipse, Hexagon, Ring };

/// The shape that a drag spans. A hexagon and a ring are centred on `from`. It is the same wherever it lies.
std::vector<Cell> shapeCells(const Grid& grid, CellShape shape, Cell from, Cell to);
std::vector<Cell> cellsAround(const Grid& grid, Cell centre, int radius);
/// Those whose centres lie in a polygon of scene pixels.
std::vector<Cell> cellsInside(const Grid& grid, std::span<const Vec2> polygon);

/// The cells that hold the same tile as `start` and are joined to it by edges. On an endless map the empty
/// plane ends where the map's art does.
CellSet floodRegion(const Scene& scene, int layerId, Cell start);
/// The cells of the layer that hold the same tile as `start`, however it is flipped.
CellSet cellsLike(const Scene& scene, int layerId, Cell start);

} // namespace terrace
