#pragma once

#include "art/shapes/feet.h"

namespace terrace::shapes {

/// `standing`, and the raised boxes that it carries: lintels, table tops, canopies and arms. What stands under
/// such a box ends there.
Blocks withOverhangs(Blocks standing, const std::vector<Foot>& feet, const Silhouette& art);

} // namespace terrace::shapes
