#pragma once

#include "art/art_library.h"
#include "model/scene.h"

namespace terrace {

/// A small map that is painted with each terrain of a set, to show whether its marks are right. `tileset` need not
/// have the set yet.
Scene sampleMapOf(const Tileset& tileset, const TerrainSet& set, Grid grid,
                  const std::shared_ptr<const ArtLibrary>& art);

} // namespace terrace
