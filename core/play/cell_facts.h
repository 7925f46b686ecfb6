#pragma once

#include "model/scene.h"

namespace terrace {

/// What walking and sight know of one cell. Heights are pixels.
struct CellFacts {
    double floor = 0; ///< Where walkers stand: the painted height, plus the thickness of the ground.
    double ground = 0; ///< Where an eye stands: the floor, plus what the tiles add.
    double top = 0; ///< The ground, plus the highest obstacle.
    bool open = false; ///< It can be walked on.

    bool operator==(const CellFacts&) const = default;
};

/// Reads the facts of cells off the visible tile layers. The scene must outlive it. Not for two threads at once.
class CellReader {
public:
    explicit CellReader(const Scene& scene);

    /// A cell with no tile is closed, unless the scene has no tiles at all, and so is one that is painted on a layer
    /// that blocks walkers. Of the tiles that are blocked or walkable, the topmost decides.
    CellFacts at(Cell cell);

private:
    const Tile& tileOf(TileRef tile);

    const Scene& m_scene;
    std::vector<std::pair<TileMap::Reader, double>> m_layers; ///< Each with its thickness.
    std::vector<TileMap::Reader> m_blockers;
    HeightMap::Reader m_heights;
    HeightMap::Reader m_obstacles;
    std::array<std::pair<TileRef, const Tile*>, 256> m_recent{};
};

} // namespace terrace
