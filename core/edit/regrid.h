#pragma once

#include "art/art_library.h"
#include "model/scene.h"

namespace terrace {

/// Gives the scene another tile size, hex side, shape or layout. Every tile stays on its cell, and every sprite and
/// shape at the same place in its cell. Art keeps its size; shapes grow with the cells.
/// A sprite's place is its foot, which is read off `art`; without that, it is the point that the sprite hangs by.
void regrid(Scene& scene, const Grid& grid, const std::shared_ptr<const ArtLibrary>& art = {});

} // namespace terrace
