#pragma once

#include "model/scene.h"

namespace terrace {

/// What a tile's marks say about the land.
struct TileLand {
    struct Edges {
        const Terrain* terrain = nullptr;
        Sides sides = 0;
        bool runsAlong = false; ///< A border; else it is a way, which crosses these edges.
    };

    const Terrain* terrain = nullptr; ///< Of the cell.
    std::vector<Edges> edges{};
};

/// The pointers are into the scene's tilesets.
TileLand landOfTile(const Scene& scene, TileRef tile);

} // namespace terrace
