#pragma once

#include "edit/cell_sets.h"

namespace terrace {

/// Makes `block` the whole map, which grows where the block reaches outside it. Tiles, heights, props, regions and
/// wishes move with their cells, and no shape is sheared. Cells that fall off a fixed map are dropped; props are kept.
void cropMap(Scene& scene, const Rect& block, bool endless = false);

/// Lifts the tiles of some cells of a layer and puts them down further on.
void moveTiles(Scene& scene, int layerId, const CellSet& cells, Axial by);

} // namespace terrace
