#include "play/cell_facts.h"

namespace terrace {

CellReader::CellReader(const Scene& scene)
    : m_scene(scene)
    , m_heights(scene.heights)
    , m_obstacles(scene.obstacles)
{
    for (const Layer& layer : scene.layers) {
        if (layer.tiles.roughBounds().isEmpty())
            continue;
        if (layer.blocksWalkers)
            m_blockers.emplace_back(layer.tiles);
        if (layer.role != LayerRole::Overlay && stateOf(scene, layer).visible)
            m_layers.emplace_back(TileMap::Reader(layer.tiles), layer.role == LayerRole::Ground ? layer.thickness : 0);
    }
}

const Tile& CellReader::tileOf(TileRef tile)
{
    auto& [known, found] = m_recent[tile.bits * 0x9E3779B1U >> 24];
    if (known != tile) {
        known = tile;
        found = &m_scene.tile(tile);
    }
    return *found;
}

CellFacts CellReader::at(Cell cell)
{
    if (!m_scene.grid.contains(cell))
        return {};
    std::optional<double> rise;
    double obstacle = m_obstacles.at(cell);
    bool painted = m_layers.empty();
    bool blocked = false;
    double thickest = 0;
    for (auto& [layer, thickness] : m_layers) {
        if (const TileRef ref = layer.at(cell)) {
            thickest = std::max(thickest, thickness);
            const Tile& tile = tileOf(ref);
            if (tile.groundHeight != 0)
                rise = std::max(rise.value_or(tile.groundHeight), tile.groundHeight);
            obstacle = std::max(obstacle, tile.obstacleHeight);
            painted = true;
            blocked = tile.blocked || (blocked && !tile.walkable);
        }
    }
    for (TileMap::Reader& layer : m_blockers)
        blocked = blocked || layer.at(cell);
    const double floor = m_heights.at(cell) + thickest;
    const double ground = floor + rise.value_or(0);
    return {floor, ground, ground + obstacle, painted && !blocked};
}

} // namespace terrace
