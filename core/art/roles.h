#pragma once

#include "art/art_library.h"
#include "model/scene.h"

namespace terrace {

/// The role that each layer gets when a Tiled map doesn't say, in the order of `scene.layers`. Props are sorted,
/// and so are tile layers whose art stands up. What lies above sorted tiles must stay above them.
std::vector<LayerRole> guessRoles(const Scene& scene, const ArtLibrary& art);

} // namespace terrace
