#include "edit/terrain.h"

#include "draw/placement.h"
#include "edit/painting.h"
#include "grid/lattice.h"
#include "model/job_scope.h"

#include <unordered_map>
#include <utility>

namespace terrace {
namespace {

/// A mark that a cell shares with a neighbour.
struct Join {
    int slot;
    Axial away;
    int slotThere;
};

/// With half of the neighbours, so that each pair of cells is met once.
std::vector<Join> joinsOf(TerrainKind kind, const Grid& grid)
{
    std::vector<Join> joins;
    for (const int slot : markSlots(kind)) {
        if (kind == TerrainKind::HexEdges) {
            if (slot < 3)
                joins.push_back({slot, directions(grid)[slot], slot + 3});
            continue;
        }
        const Axial place = placeOfSquareSlot(slot);
        if (place.q > 0)
            joins.push_back({slot, {1, 0}, squareSlotAt({-1, place.r})});
        if (place.r > 0)
            joins.push_back({slot, {0, 1}, squareSlotAt({place.q, -1})});
    }
    return joins;
}

} // namespace

std::vector<Cell> brokenJoins(const Scene& scene, const Layer& layer, std::size_t most)
{
    std::vector<Cell> broken;
    const Grid& grid = scene.grid;
    for (const Shared<Tileset>& tileset : scene.tilesets) {
        for (const TerrainSet& set : tileset->terrainSets) {
            if (!suitsGrid(set.kind, grid) || set.use != TerrainUse::Tiles)
                continue;
            std::unordered_map<std::uint32_t, std::optional<TerrainMarks>> known;
            const auto marksAt = [&](TileRef tile) -> const std::optional<TerrainMarks>& {
                const auto [entry, isNew] = known.try_emplace(tile.bits);
                if (isNew && tile.tilesetId() == tileset->id)
                    entry->second = marksOf(tile, set, grid);
                return entry->second;
            };
            const std::vector<Join> joins = joinsOf(set.kind, grid);
            TileMap::Reader tiles(layer.tiles);
            layer.tiles.forEach([&](Cell cell, TileRef tile) {
                if (tile.tilesetId() != tileset->id || broken.size() >= most || !marksAt(tile))
                    return;
                const auto disagrees = [&](const Join& join) {
                    const std::optional<TerrainMarks>& beyond = marksAt(tiles.at(grid.moved(cell, join.away)));
                    const int ours = marksAt(tile)->at(join.slot);
                    const int theirs = beyond ? beyond->at(join.slotThere) : ours;
                    return ours != theirs && (isByEdges(set.kind) || (ours != 0 && theirs != 0));
                };
                if (std::ranges::any_of(joins, disagrees))
                    broken.push_back(cell);
            });
        }
    }
    return broken;
}

TerrainPainter::TerrainPainter(const Scene& scene, int layerId, const TerrainRef& ref)
    : m_grid(scene.grid)
    , m_layerId(layerId)
    , m_before(scene.layer(layerId)->tiles)
    , m_tilesetId(ref.tilesetId)
    , m_set(*terrainSetOf(scene, ref))
    , m_offered(tilesOfSet(m_set, m_tilesetId, m_grid))
{
}

TerrainMarks& TerrainPainter::marksAt(Cell cell)
{
    m_dirty.set(cell, true);
    const auto [wanted, isNew] = m_wanted.try_emplace(cell);
    const TileRef tile = m_before.at(cell);
    if (isNew && tile.tilesetId() == m_tilesetId)
        wanted->second = marksOf(tile, m_set, m_grid).value_or(TerrainMarks{});
    return wanted->second;
}

void TerrainPainter::markSlot(Cell cell, int slot, int terrain)
{
    const auto mark = [&](Axial away, int there) {
        if (const Cell sharer = m_grid.moved(cell, away); isPaintable(m_grid, sharer))
            marksAt(sharer).at(there) = static_cast<std::uint8_t>(terrain);
    };
    if (m_set.kind == TerrainKind::HexEdges) {
        mark({}, slot);
        mark(directions(m_grid)[slot], (slot + 3) % 6);
        return;
    }
    const Axial place = placeOfSquareSlot(slot);
    for (const Axial away : {Axial(), Axial{place.q, 0}, Axial{0, place.r}, place})
        mark(away, squareSlotAt(place - away * 2));
}

void TerrainPainter::markCell(Cell cell, int terrain)
{
    for (const int slot : isPaintable(m_grid, cell) ? markSlots(m_set.kind) : std::vector<int>())
        markSlot(cell, slot, terrain);
}

void TerrainPainter::markEdge(Cell from, Cell to, int terrain)
{
    const Axial step = m_grid.toAxial(to) - m_grid.toAxial(from);
    const std::span<const Axial> around = directions(m_grid);
    if (const auto direction = std::ranges::find(around, step); direction != around.end())
        markSlot(from, m_grid.isHex() ? static_cast<int>(direction - around.begin()) : squareSlotAt(step), terrain);
}

void TerrainPainter::apply(Scene& scene)
{
    const std::vector<int> used = markSlots(m_set.kind);
    // In a set that covers the ground, a corner with no mark is one that nothing is known about.
    const bool zeroIsAny = !isByEdges(m_set.kind) && m_set.terrains.size() > 1;
    // Roads that are drawn with their ground leave that ground behind.
    const bool hasBareTile =
        isByEdges(m_set.kind) && std::ranges::count(m_offered, TerrainMarks{}, &MarkedTile::marks) > 0;
    TileMap& tiles = scene.editLayer(m_layerId)->tiles;
    m_dirty.forEach([&](Cell cell, bool) {
        stopIfCancelled();
        const TerrainMarks& wanted = m_wanted.at(cell);
        const TileRef old = m_before.at(cell);
        const bool isOurs = old.tilesetId() == m_tilesetId && m_set.marks.contains(old.tileId());
        const auto marked = std::ranges::count_if(used, [&](int slot) { return wanted.at(slot) != 0; });
        m_missing.set(cell, false);
        if ((marked == 0 && !(hasBareTile && isOurs)) || (zeroIsAny && marked < std::ssize(used) && !isOurs)) {
            tiles.set(cell, isOurs ? TileRef() : old);
            return;
        }

        if (isOurs && old.flags() != 0 && marksOf(old, m_set, m_grid) == wanted) {
            tiles.set(cell, old);
            return;
        }
        std::vector<TileRef> best;
        auto fewest = std::ssize(used) + 1;
        for (const MarkedTile& each : m_offered) {
            const TerrainMarks& offered = each.marks;
            const auto wrong = std::ranges::count_if(used, [&](int slot) {
                return offered.at(slot) != wanted.at(slot) && !(zeroIsAny && wanted.at(slot) == 0);
            });
            if (wrong < fewest)
                best.clear();
            if (wrong <= fewest)
                best.push_back(each.tile);
            fewest = std::min(fewest, wrong);
        }
        m_missing.set(cell, fewest > 0);
        if (!best.empty())
            tiles.set(cell,
                      std::ranges::count(best, old) > 0 ? old
                                                        : weightedTile(scene, best, chanceAt(m_grid.toAxial(cell), 0)));
    });
    m_dirty = {};
}

TerrainStroke::TerrainStroke(const Scene& scene, int layerId, const TerrainRef& ref, int radius, const Pointer& start)
    : Gesture(scene)
    , m_start(scene)
    , m_ref(ref)
    , m_radius(radius)
    , m_last(start.cell)
    , m_painter(scene, layerId, ref)
{
}

void TerrainStroke::drawWay(const Pointer& pointer)
{
    const Grid& grid = m_start.grid;
    Cell from = m_last;
    for (const Cell to : shapeCells(grid, CellShape::Line, m_last, pointer.cell)) {
        // On four sides a diagonal step goes round the corner.
        const Cell corner = grid.isHex() ? from : grid.moved(from, {(grid.toAxial(to) - grid.toAxial(from)).q, 0});
        m_painter.markEdge(from, corner, m_ref.terrain);
        m_painter.markEdge(corner, to, m_ref.terrain);
        from = to;
    }
}

void TerrainStroke::moveTo(const Pointer& pointer)
{
    const TerrainKind kind = terrainSetOf(m_start, m_ref)->kind;
    const bool way = isByEdges(kind) && m_radius == 0 && m_ref.terrain != 0;
    m_hasLeftStart = m_hasLeftStart || pointer.cell != m_last;
    if (way && !m_hasLeftStart) {
        // A click marks the nearest edge, but a drag may leave the cell by another.
        const Vec2 fromCentre = pointer.pixel + Vec2(0, m_start.heights.at(m_last)) - m_start.grid.cellCentre(m_last);
        TerrainPainter click = m_painter;
        click.markSlot(
            m_last,
            std::ranges::min(markSlots(kind), {},
                             [&](int slot) { return lengthOf(slotPosition(m_start.grid, kind, slot) - fromCentre); }),
            m_ref.terrain);
        m_draft = m_start;
        click.apply(m_draft);
        m_showsClick = true;
        return;
    }
    if (std::exchange(m_showsClick, false))
        m_draft = m_start;
    if (way) {
        drawWay(pointer);
    } else {
        for (const Cell centre : shapeCells(m_start.grid, CellShape::Line, m_last, pointer.cell)) {
            for (const Cell cell : cellsAround(m_start.grid, centre, m_radius))
                m_painter.markCell(cell, m_ref.terrain);
        }
    }
    m_painter.apply(m_draft);
    m_last = pointer.cell;
}

} // namespace terrace
