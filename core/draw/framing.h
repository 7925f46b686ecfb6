#pragma once

#include "draw/stage.h"

namespace terrace {

/// The map and all the art that sticks out of it.
Rect artFrame(const Stage& stage);

/// The part of the scene that Tiled's `tmxrasterizer` shows.
Rect tiledFrame(const Stage& stage);

} // namespace terrace
