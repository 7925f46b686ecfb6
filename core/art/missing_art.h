#pragma once

#include "art/art_library.h"
#include "model/scene.h"

namespace terrace {

/// The paths of the scene's tilesets and pictures that can't be had, each once.
std::vector<std::string> missingArt(const Scene& scene, const ArtLibrary& art);

} // namespace terrace
