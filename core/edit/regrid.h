#pragma once

#include "model/scene.h"

namespace terrace {

/// Gives the scene another tile size, hex side, shape or layout. Every tile stays on its cell, and every sprite and
/// shape at the same place in its cell. Art keeps its size; shapes grow with the cells.
void regrid(Scene& scene, const Grid& grid);

} // namespace terrace
