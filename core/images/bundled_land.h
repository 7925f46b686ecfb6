#pragma once

#include "art/art_library.h"
#include "model/scene.h"

namespace terrace {

/// The built-in tilesets for generated land on a grid of this shape, with no ids yet. `grid` gets their tile size.
std::vector<Tileset> bundledLandArt(Grid& grid, const ArtLibrary& art);

} // namespace terrace
