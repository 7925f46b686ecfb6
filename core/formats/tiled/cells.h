#pragma once

#include "formats/syntax/node.h"
#include "formats/tiled/gid_table.h"

namespace terrace::files {

/// Takes the cells out of a `layer` element. Its encoding stays, and so does a size that isn't the map's.
TileMap takeCells(Node& layer, const Grid& grid, const GidTable& gids);

/// Adds the size and the cells to a `layer` element, in the encoding that the layer came in.
void addCells(Node& node, const Layer& layer, const Scene& scene, const GidTable& gids);

} // namespace terrace::files
