#pragma once

#include "draw/stage.h"

namespace terrace {

/// The map and all the art that sticks out of it.
Rect artFrame(const Stage& stage);

} // namespace terrace
