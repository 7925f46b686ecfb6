#include "play/cell_facts.h"

#include <algorithm>

namespace terrace {

CellReader::CellReader(const Scene& scene)
    : m_scene(scene)
    , m_heights(scene.heights)
    , m_obstacles(scene.obstacles)
{
    for (const Shared<Tileset>& tileset : scene.tilesets) {
        for (const TerrainSet& set : tileset->terrainSets)
            m_hasFences = m_hasFences
                || (set.use >= TerrainUse::Lines
                    && std::ranges::any_of(set.terrains, [](const Terrain& each) { return each.height > 0; }));
    }
    for (const Layer& layer : scene.layers) {
        if (layer.tiles.roughBounds().isEmpty())
            continue;
        if (layer.blocksWalkers)
            m_blockers.emplace_back(layer.tiles);
        if (layer.role != LayerRole::Overlay && stateOf(scene, layer).visible)
            m_layers.emplace_back(TileMap::Reader(layer.tiles), layer.role == LayerRole::Ground ? layer.thickness : 0);
    }
}

const CellReader::KnownTile& CellReader::tileOf(TileRef tile)
{
    auto& [known, found] = m_recent[tile.bits * 0x9E3779B1U >> 24];
    if (known != tile) {
        known = tile;
        const auto [entry, isNew] = m_known.try_emplace(tile.bits);
        if (isNew)
            entry->second = {&m_scene.tile(tile), landOfTile(m_scene, tile)};
        found = &entry->second;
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
    const Terrain* terrain = nullptr;
    for (auto& [layer, thickness] : m_layers) {
        if (const TileRef ref = layer.at(cell)) {
            thickest = std::max(thickest, thickness);
            const Tile& tile = *tileOf(ref).tile;
            const TileLand& land = tileOf(ref).land;
            terrain = land.terrain ? land.terrain : terrain;
            if (tile.groundHeight != 0)
                rise = std::max(rise.value_or(tile.groundHeight), tile.groundHeight);
            obstacle = std::max({obstacle, tile.obstacleHeight, land.terrain ? land.terrain->height : 0});
            painted = true;
            const bool isRoad = std::ranges::any_of(land.edges, [](const TileLand::Edges& each) {
                return !each.runsAlong && each.terrain->cost && !each.terrain->blocked;
            });
            const bool isShut =
                land.terrain ? land.terrain->blocked : std::ranges::any_of(land.edges, [](const TileLand::Edges& each) {
                    return !each.runsAlong && each.terrain->blocked;
                });
            blocked = tile.blocked || isShut || (blocked && !tile.walkable && !isRoad);
        }
    }
    for (TileMap::Reader& layer : m_blockers)
        blocked = blocked || layer.at(cell);
    const double floor = m_heights.at(cell) + thickest;
    const double ground = floor + rise.value_or(0);
    return {floor, ground, ground + obstacle, painted && !blocked, terrain};
}

std::vector<TileLand::Edges> CellReader::edgesAt(Cell cell)
{
    std::vector<TileLand::Edges> edges;
    for (auto& layer : m_layers) {
        if (const TileRef tile = layer.first.at(cell))
            std::ranges::copy(tileOf(tile).land.edges, std::back_inserter(edges));
    }
    return edges;
}

std::optional<double> CellReader::fenceOn(CellSide edge)
{
    const CellSide beyond = facing(m_scene.grid, edge);
    double height = 0;
    for (const CellSide each : {edge, beyond}) {
        for (const TileLand::Edges& own : edgesAt(each.cell))
            height =
                own.runsAlong && (own.sides >> each.side & 1) != 0 ? std::max(height, own.terrain->height) : height;
    }
    return height > 0 ? std::optional(std::max(at(edge.cell).ground, at(beyond.cell).ground) + height) : std::nullopt;
}

} // namespace terrace
