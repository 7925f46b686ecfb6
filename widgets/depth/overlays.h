#pragma once

#include "canvas/workbench.h"

namespace terrace {

/// The ways of looking at depth, in the order in which they are painted.
std::vector<OverlayRow> depthOverlays();

} // namespace terrace
