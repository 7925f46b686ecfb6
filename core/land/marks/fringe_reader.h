#pragma once

#include "land/marks/proposal.h"

namespace terrace {

/// A set of fringes, if that is what these pictures are: whole tiles, and others that are drawn only along some of
/// their sides. Names say which belong together, and where there are none, colours do. Water comes lowest.
std::optional<TerrainSet> readFringes(const Tileset& tileset, std::span<const CellArt> tiles, const Grid& grid,
                                      const Translate& translate);

} // namespace terrace
