#pragma once

#include "edit/gesture.h"
#include "edit/stamp.h"

namespace terrace {

using CellSet = CellMap<bool>;

/// Whether a cell can hold a tile: it lies on the map, and within the limits of an endless one.
bool isPaintable(const Grid& grid, Cell cell);

/// Marks that fall off the map are dropped; a mark with no tile erases.
void paintStamp(Scene& scene, int layerId, const Stamp& stamp, Cell at);

/// The cells that hold the same tile as `start` and are joined to it by edges. On an endless map the empty
/// plane ends where the map's art does.
CellSet floodRegion(const Scene& scene, int layerId, Cell start);

void fillCells(Scene& scene, int layerId, const CellSet& cells, TileRef tile);

/// One drag of the brush or the eraser.
class BrushStroke final : public Gesture {
public:
    BrushStroke(Scene scene, int layerId, Stamp stamp, Cell start);

    void moveTo(const Pointer& pointer) override;

private:
    int m_layerId;
    Stamp m_stamp;
    Cell m_last;
};

} // namespace terrace
