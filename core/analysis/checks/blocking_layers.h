#pragma once

#include "analysis/problem.h"

namespace terrace {

/// One for each layer that is named like "collision" and doesn't block walkers yet, dismissed or not.
std::vector<Problem> suggestBlockingLayers(const Scene& scene);

} // namespace terrace
