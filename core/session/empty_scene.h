#pragma once

#include "model/scene.h"

namespace terrace {

/// A scene with the three layers that most maps begin with, named in the user's language.
Scene emptyScene(const Grid& grid);

} // namespace terrace
