#include "land/fringes.h"

#include "edit/canvases.h"
#include "edit/layers.h"
#include "edit/painting.h"
#include "grid/lattice.h"
#include "land/deriver.h"
#include "land/side_art.h"

#include <unordered_map>

namespace terrace {
namespace {

/// A higher terrain lays a fringe on each edge that it shares with a lower one, or with an empty cell.
class FringeDeriver final : public Deriver {
public:
    FringeDeriver(const Scene& scene, int sourceId)
        : m_sourceId(sourceId)
        , m_art(1)
        , m_isWater(1)
    {
        for (const Shared<Tileset>& tileset : scene.tilesets) {
            for (int index = 0; index < std::ssize(tileset->terrainSets); ++index) {
                const TerrainSet& set = tileset->terrainSets[index];
                for (int terrain = 1; set.use == TerrainUse::Fringes && suitsGrid(set.kind, scene.grid)
                     && terrain <= std::ssize(set.terrains);
                     ++terrain) {
                    for (const int id : set.terrains[terrain - 1].wholeTileIds)
                        m_ranks[TileRef::of(tileset->id, id).bits] = static_cast<int>(m_art.size());
                    m_shore = set.terrains[terrain - 1].linesShores ? static_cast<int>(m_art.size()) : m_shore;
                    m_isWater.push_back(set.terrains[terrain - 1].blocked);
                    m_art.emplace_back(scene, TerrainRef{tileset->id, index, terrain});
                }
            }
        }
    }

    std::vector<int> sourceIds() const override { return {m_sourceId}; }

    DerivedBlock derive(const Scene& scene, const Derived&, const Rect& cells) const override
    {
        DerivedBlock block(cells);
        TileMap::Reader tiles(scene.layer(m_sourceId)->tiles);
        const std::span<const Axial> around = directions(scene.grid);
        const int count = static_cast<int>(around.size());
        forEachCellIn(cells, [&](Cell cell) {
            const Axial place = scene.grid.toAxial(cell);
            const auto rankAt = [&](Axial offset) { return rankOf(tiles.at(scene.grid.toCell(place + offset))); };
            const int own = rankAt({});
            std::map<int, Sides> higher;
            const auto addFringes = [&](const auto& shownAt) {
                for (int side = 0; side < count; ++side) {
                    const Axial next = around[(side + 1) % count];
                    if (const int rank = shownAt(around[side]); rank > own)
                        higher[rank] |= 1 << side;
                    if (const int rank = count == 4 ? shownAt(around[side] + next) : 0;
                        rank > own && rank != shownAt(around[side]) && rank != shownAt(next))
                        higher[rank] |= 16 << side;
                }
            };
            if (m_isWater[own] && m_shore > own)
                addFringes(
                    [&](Axial offset) { return rankAt(offset) == 0 || m_isWater[rankAt(offset)] ? 0 : m_shore; });
            addFringes([&](Axial offset) { return m_isWater[own] && rankAt(offset) == m_shore ? 0 : rankAt(offset); });
            for (const auto& [rank, sides] : higher) {
                for (const TileRef tile : m_art[rank].picturesFor(sides, scene, place))
                    block.stack(cell, tile);
            }
        });
        return block;
    }

private:
    int rankOf(TileRef tile) const
    {
        const auto found = m_ranks.find(tile.plain().bits);
        return found != m_ranks.end() ? found->second : 0;
    }

    int m_sourceId;
    std::unordered_map<std::uint32_t, int> m_ranks; ///< From 1, by whole tile.
    std::vector<SideArt> m_art; ///< This and the next are by rank.
    std::vector<bool> m_isWater;
    int m_shore = 0;
};

std::vector<TileRef> wholeTilesOf(const Scene& scene, const TerrainRef& ref)
{
    std::vector<TileRef> tiles;
    for (const int id :
         ref.terrain > 0 ? terrainSetOf(scene, ref)->terrains[ref.terrain - 1].wholeTileIds : std::vector<int>())
        tiles.push_back(TileRef::of(ref.tilesetId, id));
    return tiles;
}

bool standsUp(const Looks& looks, const std::vector<TileRef>& tiles, const Grid& grid)
{
    const CellLook* look = tiles.empty() ? nullptr : &looks.ofCell(tiles.front(), tiles.front().tileId(), {});
    return look && look->risesAboveCell
        && (leavesCellBare(looks, tiles.front(), grid) || look->look.picture->width() > grid.cellSize().x * 1.1);
}

/// The highest terrain that lies flat and can be walked on; 0 for none.
TerrainRef plainestLand(const Scene& scene, const Looks& looks, TerrainRef ref)
{
    const std::vector<Terrain>& terrains = terrainSetOf(scene, ref)->terrains;
    for (ref.terrain = static_cast<int>(terrains.size()); ref.terrain > 0; --ref.terrain) {
        const std::vector<TileRef> tiles = wholeTilesOf(scene, ref);
        if (!tiles.empty() && !terrains[ref.terrain - 1].blocked && !standsUp(looks, tiles, scene.grid))
            break;
    }
    return ref;
}

/// The first plain, sorted tile layer above that can be painted on; 0 for none.
int standingLayerAbove(const Scene& scene, int layerId)
{
    for (const Layer& layer :
         std::ranges::subrange(std::ranges::find(scene.layers, layerId, &Layer::id) + 1, scene.layers.end())) {
        const LayerState state = stateOf(scene, layer);
        if (layer.kind == LayerKind::Tiles && layer.role == LayerRole::Sorted && state.visible && !state.locked
            && !scene.derivedOf(layer.id))
            return layer.id;
    }
    return 0;
}

} // namespace

std::unique_ptr<Deriver> fringeDeriver(const Scene& scene, const Derived& derived)
{
    return std::make_unique<FringeDeriver>(scene, derived.sourceId);
}

void addFringeLayer(Scene& scene, int layerId, const std::string& name)
{
    const auto laysFringes = [&](const Derived& derived) {
        return derived.kind == Derivation::Fringes && derived.sourceId == layerId;
    };
    if (scene.derivedOf(layerId) || std::ranges::any_of(scene.derived, laysFringes))
        return;
    // A group keeps the stack out of the way in the list of layers.
    const Layer ground = *scene.layer(layerId);
    const int groupId = addLayer(scene, LayerKind::Group, name, layerId);
    const int id = addDerivedLayer(scene, {.kind = Derivation::Fringes, .sourceId = layerId}, LayerKind::Tiles,
                                   ground.role, name, layerId);
    moveLayer(scene, id, {groupId, 0});
    scene.editLayer(id)->offset = ground.offset;
    scene.editLayer(id)->floor = ground.floor;
}

CellTerrainStroke::CellTerrainStroke(Scene scene, const Looks& looks, int layerId, const TerrainRef& ref, int radius,
                                     Cell start, const LandLayerNames& names)
    : Gesture(std::move(scene))
    , m_layerId(layerId)
    , m_standingId(standingLayerAbove(m_draft, layerId))
    , m_radius(radius)
    , m_last(start)
    , m_tiles(wholeTilesOf(m_draft, ref))
    , m_stands(standsUp(looks, m_tiles, m_draft.grid))
    , m_ground(wholeTilesOf(m_draft, plainestLand(m_draft, looks, ref)))
{
    const TerrainSet& set = *terrainSetOf(m_draft, ref);
    for (TerrainRef each{ref.tilesetId, ref.set, 1}; each.terrain <= std::ssize(set.terrains); ++each.terrain) {
        if (const std::vector<TileRef> tiles = wholeTilesOf(m_draft, each); standsUp(looks, tiles, m_draft.grid))
            m_standing.insert(m_standing.end(), tiles.begin(), tiles.end());
    }
    if (const Terrain* under = terrainOf(m_draft, m_draft.layer(layerId)->tiles.at(start)); ref.terrain == 0 && under
        && !set.terrains.empty() && under != &set.terrains.front() && set.terrains.front().blocked)
        m_tiles = wholeTilesOf(m_draft, {ref.tilesetId, ref.set, 1});
    if (m_stands && m_standingId == 0) {
        m_standingId = addLayer(m_draft, LayerKind::Tiles, names.standing, layerId);
        m_draft.editLayer(m_standingId)->role = LayerRole::Sorted;
    }
    if (!set.marks.empty())
        addFringeLayer(m_draft, layerId, names.fringes);
}

void CellTerrainStroke::paint(Cell cell)
{
    const auto choose = [&](int layerId, const std::vector<TileRef>& tiles) {
        TileMap& cells = m_draft.editLayer(layerId)->tiles;
        if (std::ranges::count(tiles, cells.at(cell)) == 0)
            cells.set(cell,
                      tiles.empty() ? TileRef()
                                    : weightedTile(m_draft, tiles, chanceAt(m_draft.grid.toAxial(cell), 0)));
    };
    if (m_stands) {
        const Terrain* under = terrainOf(m_draft, m_draft.layer(m_layerId)->tiles.at(cell));
        if (!m_draft.layer(m_layerId)->tiles.at(cell) || (under && under->blocked))
            choose(m_layerId, m_ground);
        return choose(m_standingId, m_tiles);
    }
    choose(m_layerId, m_tiles);
    if (m_standingId != 0 && std::ranges::count(m_standing, m_draft.layer(m_standingId)->tiles.at(cell)) > 0)
        choose(m_standingId, {});
}

void CellTerrainStroke::moveTo(const Pointer& pointer)
{
    for (const Cell centre : shapeCells(m_draft.grid, CellShape::Line, m_last, pointer.cell))
        setOf(m_draft.grid, cellsAround(m_draft.grid, centre, m_radius)).forEach([this](Cell cell, bool) {
            paint(cell);
        });
    m_last = pointer.cell;
}

TerrainRef beginWithSea(Scene& scene, const Looks& looks, int layerId, TerrainRef set)
{
    set.terrain = 1;
    const std::vector<TileRef> water = wholeTilesOf(scene, set);
    if (!water.empty() && terrainSetOf(scene, set)->terrains.front().blocked) {
        forEachCellIn(scene.grid.cells(), [&](Cell cell) {
            scene.editLayer(layerId)->tiles.set(cell,
                                                weightedTile(scene, water, chanceAt(scene.grid.toAxial(cell), 0)));
        });
    }
    const TerrainRef land = plainestLand(scene, looks, set);
    return land.terrain > 0 ? land : set;
}

} // namespace terrace
