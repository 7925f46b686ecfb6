#pragma once

#include "land/side_art.h"
#include "land/tile_land.h"
#include "model/scene.h"

#include <unordered_map>

namespace terrace {

/// What walking and sight know of one cell. Heights are pixels.
struct CellFacts {
    double floor = 0; ///< Where walkers stand: the painted height, plus the thickness of the ground.
    double ground = 0; ///< Where an eye stands: the floor, plus what the tiles add.
    double top = 0; ///< The ground, plus the highest obstacle.
    bool open = false; ///< It can be walked on.
    const Terrain* terrain = nullptr; ///< That of the topmost tile that has one.

    bool operator==(const CellFacts&) const = default;
};

/// Reads the facts of cells off the visible tile layers. The scene must outlive it. Not for two threads at once.
class CellReader {
public:
    explicit CellReader(const Scene& scene);
    CellReader(const CellReader&) = delete;
    CellReader& operator=(const CellReader&) = delete;

    /// A cell with no tile is closed, unless the scene has no tiles at all, and so is one that is painted on a layer
    /// that blocks walkers. Of the tiles that are blocked or walkable, the topmost decides; an impassable terrain
    /// counts as blocked, and a road that has a cost as walkable.
    CellFacts at(Cell cell);

    /// The roads, rivers and borders that the cell's own tiles show.
    std::vector<TileLand::Edges> edgesAt(Cell cell);
    /// Whether any border of the scene's tilesets has a height.
    bool hasFences() const { return m_hasFences; }
    /// The top of the highest border on an edge; nothing if none has a height.
    std::optional<double> fenceOn(CellSide edge);

private:
    struct KnownTile {
        const Tile* tile;
        TileLand land;
    };

    const KnownTile& tileOf(TileRef tile);

    const Scene& m_scene;
    std::vector<std::pair<TileMap::Reader, double>> m_layers; ///< Each with its thickness.
    std::vector<TileMap::Reader> m_blockers;
    HeightMap::Reader m_heights;
    HeightMap::Reader m_obstacles;
    std::unordered_map<std::uint32_t, KnownTile> m_known;
    std::array<std::pair<TileRef, const KnownTile*>, 256> m_recent{};
    bool m_hasFences = false;
};

} // namespace terrace
