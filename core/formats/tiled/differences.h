#pragma once

#include "art/art_library.h"
#include "model/scene.h"

#include <QStringList>

namespace terrace::files {

/// What Tiled will show differently when it opens the scene as a map of its own, in words for the user.
QStringList differencesInTiled(const Scene& scene, const ArtLibrary& art);

} // namespace terrace::files
