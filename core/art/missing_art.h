#pragma once

#include "art/art_library.h"
#include "model/scene.h"

namespace terrace {

/// Every picture that the scene is drawn with, as often as it is named. Those that aren't set are left out.
void forEachImage(const Scene& scene, const std::function<void(const ImageRef&)>& visit);

/// The paths of the scene's tilesets and pictures that can't be had, each once.
std::vector<std::string> missingArt(const Scene& scene, const ArtLibrary& art);

} // namespace terrace
