#pragma once

#include "formats/tiled/parts.h"

namespace terrace::files {

/// Takes the Wang sets out of a `tileset` element, old ones and `terraintypes` too. Its tiles must still be there.
std::vector<TerrainSet> takeTerrainSets(Node& tileset, const Paths& paths);
void addTerrainSets(Node& tileset, const std::vector<TerrainSet>& sets, const Paths& paths);

} // namespace terrace::files
