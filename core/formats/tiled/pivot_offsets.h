#pragma once

#include "model/scene.h"

/// Tiled knows no pivots: it stands each tile on its corner, moved by one offset for the whole tileset.
namespace terrace::files {

struct OffsetScene {
    Scene scene;
    bool complete = true; ///< False if the limit on tilesets left some tiles without their offset.
};

/// The scene with offsets that put the tiles of its cells where their pivots do. A tileset takes the offset that most
/// of its cells need, unless props or other maps depend on the one that it has. For each further offset, the cells
/// get a copy of the tileset.
OffsetScene withPivotOffsets(Scene scene);

/// Undoes that in a scene that was read. A copy stays for as long as it holds anything that its original lacks.
void dropPivotOffsets(Scene& scene);

} // namespace terrace::files
