#include "land/edges.h"

#include "edit/cell_sets.h"
#include "edit/props.h"
#include "grid/lattice.h"
#include "land/deriver.h"

#include <algorithm>
#include <utility>

namespace terrace {
namespace {

/// Of the two cells of an edge, the one that has it among the first half of its sides stores it.
CellSide storedEdge(const Grid& grid, CellSide edge)
{
    return edge.side < std::ssize(directions(grid)) / 2 ? edge : facing(grid, edge);
}

class EdgeDeriver final : public Deriver {
public:
    EdgeDeriver(const Scene& scene, const TerrainRef& terrain)
        : m_art(scene, terrain)
        , m_inHalves(terrain.terrain > 0 && terrainSetOf(scene, terrain)->use != TerrainUse::Lines)
    {
    }

    DerivedBlock derive(const Scene& scene, const Derived& derived, const Rect& cells) const override
    {
        DerivedBlock block(cells);
        forEachCellIn(cells, [&](Cell cell) {
            Sides sides = 0;
            for (int side = 0; side < std::ssize(directions(scene.grid)); ++side) {
                const CellSide stored = storedEdge(scene.grid, {cell, side});
                const bool draws =
                    m_inHalves || stored.cell == cell || !m_art.has(stored.side) || !scene.grid.contains(stored.cell);
                sides |= draws && (derived.plan.at(stored.cell) >> stored.side & 1) != 0 ? 1 << side : 0;
            }
            for (const TileRef tile : m_art.picturesFor(sides, scene, scene.grid.toAxial(cell)))
                block.stack(cell, tile);
        });
        return block;
    }

private:
    SideArt m_art;
    bool m_inHalves;
};

/// The edges that meet at a corner, each with its other end.
std::vector<std::pair<CellSide, Vec2>> edgesAt(const Grid& grid, Vec2 corner)
{
    std::vector<std::pair<CellSide, Vec2>> edges;
    for (const Cell cell : cellsAround(grid, grid.cellAt(corner), 1)) {
        for (int side = 0; side < std::ssize(directions(grid)); ++side) {
            if (const auto [from, to] = endsOf(grid, {cell, side}); lengthOf(from - corner) < 1.1)
                edges.emplace_back(CellSide{cell, side}, to);
        }
    }
    return edges;
}

} // namespace

std::unique_ptr<Deriver> edgeDeriver(const Scene& scene, const Derived& derived)
{
    return std::make_unique<EdgeDeriver>(scene, edgeTerrainNamed(scene, derived.terrain));
}

std::pair<Vec2, Vec2> endsOf(const Grid& grid, CellSide edge)
{
    const std::vector<Vec2> outline = grid.outline(edge.cell);
    return {outline[edge.side], outline[(edge.side + 1) % outline.size()]};
}

CellSide nearestEdge(const Grid& grid, Vec2 pixel)
{
    const Cell cell = grid.cellAt(pixel);
    const auto away = [&](int side) {
        const auto [from, to] = endsOf(grid, {cell, side});
        return distanceToSegment(pixel, from, to);
    };
    int nearest = 0;
    for (int side = 1; side < std::ssize(directions(grid)); ++side)
        nearest = away(side) < away(nearest) ? side : nearest;
    return {cell, nearest};
}

int edgeLayerOf(const Scene& scene, const std::string& terrain)
{
    const auto found = std::ranges::find_if(scene.derived, [&](const Derived& derived) {
        return derived.kind == Derivation::Edges && derived.terrain == terrain;
    });
    return found != scene.derived.end() ? found->layerIds.front() : 0;
}

EdgeStroke::EdgeStroke(Scene scene, int layerId, const TerrainRef& ref, bool erases, Vec2 start)
    : Gesture(std::move(scene))
    , m_erases(erases)
    , m_corner(snappedFoot(m_draft.grid, start, {}, snapToCorners))
{
    const std::string name = terrainSetOf(m_draft, ref)->terrains[ref.terrain - 1].name;
    m_layerId = edgeLayerOf(m_draft, name);
    if (m_layerId == 0) {
        // Over all the ground that lies on this layer, fringes and roads too.
        for (const Layer& layer :
             std::ranges::subrange(std::ranges::find(m_draft.layers, layerId, &Layer::id), m_draft.layers.end()))
            layerId = layer.parentId == m_draft.layer(layerId)->parentId && layer.role == LayerRole::Ground
                    && layer.floor == 0
                ? layer.id
                : layerId;
        m_layerId = addDerivedLayer(m_draft, {.kind = Derivation::Edges, .terrain = name}, LayerKind::Tiles,
                                    LayerRole::Ground, name, layerId);
    }
    m_beforeClick = m_draft.derivedOf(m_layerId)->plan;
    mark(nearestEdge(m_draft.grid, start));
}

void EdgeStroke::mark(CellSide edge)
{
    const Grid& grid = m_draft.grid;
    if (!isPaintable(grid, edge.cell) && !isPaintable(grid, facing(grid, edge).cell))
        return;
    const auto [cell, side] = storedEdge(grid, edge);
    CellMap<std::int16_t>& plan = m_draft.editDerivedOf(m_layerId)->plan;
    plan.set(cell, static_cast<std::int16_t>(m_erases ? plan.at(cell) & ~(1 << side) : plan.at(cell) | 1 << side));
}

void EdgeStroke::moveTo(const Pointer& pointer)
{
    constexpr int mostSteps = 1000;
    for (int step = 0; step < mostSteps; ++step) {
        const auto edges = edgesAt(m_draft.grid, m_corner);
        const auto away = [&](const auto& edge) { return lengthOf(edge.second - pointer.pixel); };
        const auto next = std::ranges::min_element(edges, {}, away);
        // It moves on only when the pointer is well past the middle of an edge, so a shaky hand leaves no stubs.
        if (next == edges.end()
            || away(*next) > lengthOf(m_corner - pointer.pixel) - 0.25 * lengthOf(next->second - m_corner))
            return;
        if (!std::exchange(m_hasLeftStart, true))
            m_draft.editDerivedOf(m_layerId)->plan = m_beforeClick;
        mark(next->first);
        m_corner = next->second;
    }
}

} // namespace terrace
