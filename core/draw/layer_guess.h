#pragma once

#include "art/art_library.h"
#include "model/scene.h"

namespace terrace {

/// Each layer's role, thickness and `keepsPicture` when a Tiled map doesn't say, in the order of `scene.layers`; the
/// other settings have their defaults. A map in Tiled's order is read as a finished picture, which the roles keep.
std::vector<Layer> guessLayerSettings(const Scene& scene, const ArtLibrary& art);

/// Whether a layer of tiles is called something like "collision".
bool isNamedAsBlocking(const Layer& layer);

} // namespace terrace
