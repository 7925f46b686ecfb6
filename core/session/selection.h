#pragma once

#include "edit/terrain.h"
#include "model/prefab.h"

namespace terrace {

/// What the user is working on in one scene. It is neither saved nor undone.
struct Selection {
    /// What was chosen last, and so what the inspector shows.
    enum class Subject { Scene, Layer, Props, Tileset, Tiles };

    Subject subject = Subject::Scene;
    int layerId = 0;
    std::vector<int> propIds{};
    int tilesetId = 0;
    std::vector<int> tileIds{}; ///< In that tileset.
    Stamp brush{};
    Prefab prefab{}; ///< While there is one, the Place tool puts it down instead of the brush's tile.
    std::string typeName{}; ///< While there is one, the Place tool puts down things of that type.
    CellSet cells{}; ///< While there are any, painting keeps to them.
    TerrainRef terrain{};
    int rule = 0; ///< Among those of the current layer.
    int regionId = 0; ///< Kept while its region is gone, so that an undo brings it back chosen.

    bool operator==(const Selection&) const = default;
};

} // namespace terrace
