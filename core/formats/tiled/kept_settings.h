#pragma once

#include "model/scene.h"

namespace terrace::files {

/// Scenes saved by earlier releases hold blend modes, the parallax origin and tilesets' grids as unread markup.
/// This makes settings of them.
void adoptKeptSettings(Scene& scene);

} // namespace terrace::files
