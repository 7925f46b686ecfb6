#include "play/moves.h"

#include "grid/lattice.h"
#include "land/deriver.h"
#include "model/job_scope.h"

#include <algorithm>
#include <queue>

namespace terrace {

Moves::Moves(const Stage& stage)
    : m_stage(stage)
    , m_cells(stage.scene())
{
    for (const StagedLayer& staged : stage.layers()) {
        if (staged.layer->kind == LayerKind::Tiles && staged.layer->role == LayerRole::Sorted && staged.state.visible
            && std::abs(staged.state.lift()) <= stage.scene().walk.stepHeight)
            m_standing.emplace_back(staged.layer->tiles);
        if (staged.props && staged.state.visible)
            addBridges(staged);
    }
}

void Moves::addBridges(const StagedLayer& staged)
{
    const Scene& scene = m_stage.scene();
    staged.layer->props.forEach([&](const Prop& prop) {
        if (!prop.tile || !prop.visible || !scene.tile(prop.tile).walkable
            || staged.state.lift() + prop.elevation > scene.walk.stepHeight)
            return;
        const Stage::PlacedProp placed = m_stage.prop(prop.id);
        if (!placed)
            return;
        const Solid deck{scene.grid.pixelToGround(placed.foot()), m_stage.looks().ofProp(prop).solid.footprint};
        forEachCellIn(scene.grid.cellsUnder(placed.bounds()), [&](Cell cell) {
            if (deck.holds(scene.grid.pixelToGround(scene.grid.cellCentre(cell))))
                m_bridged.set(cell, true);
        });
    });
}

Moves::Ground Moves::groundAt(Cell cell)
{
    const Scene& scene = m_stage.scene();
    Ground ground{.facts = m_cells.at(cell), .edges = m_cells.edgesAt(cell)};
    bool isOpen = ground.facts.open;
    for (TileMap::Reader& layer : m_standing) {
        const TileRef tile = layer.at(cell);
        if (!tile)
            continue;
        const auto [known, isNew] = m_shapes.try_emplace(tile.bits);
        // The trees of a forest are no block: a terrain says for itself whether it can be entered.
        if (isNew && !terrainOf(scene, tile))
            known->second = shapeOfPiece(m_stage.looks(), tile, scene.grid, scene.walk.stepHeight);
        ground.walls |= known->second.walls & ~known->second.doorways;
        ground.uphill |= known->second.uphill;
        isOpen = isOpen && !known->second.fillsCell;
    }
    if (isOpen)
        ground.cost = ground.facts.terrain ? ground.facts.terrain->cost.value_or(1) : 1;
    else if (!ground.facts.open && m_bridged.at(cell) && scene.grid.contains(cell))
        ground.cost = 1;
    return ground;
}

std::optional<double> Moves::stepCost(const Ground& from, const Ground& to, int side) const
{
    const int sides = m_stage.scene().grid.isHex() ? 6 : 4;
    const Sides out = 1 << side;
    const Sides in = 1 << (side + sides / 2) % sides;
    const bool isSloped = (from.uphill & out) != 0 || (to.uphill & in) != 0;
    if (!to.cost || (from.walls & out) != 0 || (to.walls & in) != 0
        || (!isSloped && std::abs(to.facts.floor - from.facts.floor) > m_stage.scene().walk.stepHeight))
        return std::nullopt;
    std::optional<double> road;
    std::vector<const Terrain*> borders;
    for (const auto& [ground, own] : {std::pair(&from, out), {&to, in}}) {
        for (const TileLand::Edges& each : ground->edges) {
            const auto goesOn = [&](const TileLand::Edges& other) {
                return !other.runsAlong && other.terrain == each.terrain && (other.sides & in) != 0;
            };
            if ((each.sides & own) != 0 && each.runsAlong && std::ranges::count(borders, each.terrain) == 0)
                borders.push_back(each.terrain);
            else if ((each.sides & own) != 0 && ground == &from && each.terrain->cost
                     && std::ranges::any_of(to.edges, goesOn))
                road = std::min(road.value_or(*each.terrain->cost), *each.terrain->cost);
        }
    }
    if (road || std::ranges::any_of(borders, &Terrain::blocked))
        return road;
    double cost = *to.cost;
    for (const Terrain* border : borders)
        cost += border->cost.value_or(0);
    return cost;
}

Moves::Range Moves::rangeFrom(Cell start, double budget, std::optional<Cell> goal, std::size_t mostCells)
{
    // Costs such as 0.1 don't add up exactly.
    constexpr double slack = 1e-9;
    const Grid& grid = m_stage.scene().grid;
    using Step = std::tuple<double, Cell, Cell>;
    std::priority_queue<Step, std::vector<Step>, std::greater<>> waiting;
    if (grid.contains(start))
        waiting.emplace(0, start, start);
    Range range;
    while (!waiting.empty() && range.size() < mostCells && !(goal && range.contains(*goal))) {
        stopIfCancelled();
        const auto [cost, cell, from] = waiting.top();
        waiting.pop();
        if (!range.try_emplace(cell, Reached{cost, from}).second)
            continue;
        const Ground here = groundAt(cell);
        for (int side = 0; side < std::ssize(directions(grid)); ++side) {
            const Cell next = grid.moved(cell, directions(grid)[side]);
            if (const std::optional<double> step =
                    range.contains(next) ? std::nullopt : stepCost(here, groundAt(next), side);
                step && cost + *step <= budget + slack)
                waiting.emplace(cost + *step, next, cell);
        }
    }
    return range;
}

std::vector<Cell> Moves::pathIn(const Range& range, Cell goal)
{
    std::vector<Cell> path;
    for (Cell cell = goal; range.contains(cell) && (path.empty() || path.back() != cell); cell = range.at(cell).from)
        path.push_back(cell);
    std::ranges::reverse(path);
    return path;
}

} // namespace terrace
