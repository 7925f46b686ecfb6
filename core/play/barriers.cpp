#include "play/barriers.h"

#include "grid/lattice.h"
#include "model/job_scope.h"
#include "play/cell_cover.h"

#include <glm/common.hpp>

#include <algorithm>

namespace terrace {
namespace {

// These are in cells.
constexpr double besideEdge = 0.04; ///< Floors are compared this far to each side, so a hairline between two is no gap.
constexpr double fenceThickness = 0.04;
constexpr double thinnestSolid = 0.1;
constexpr double pastCrossing = 0.6; ///< A way that changes storey leads this far into the next.
constexpr int crossingSpacing = 4; ///< Along a contour of the land.

std::array<Vec2, 4> groundCornersOf(const Solid& solid)
{
    return {solid.low(), Vec2(solid.high().x, solid.low().y), solid.high(), Vec2(solid.low().x, solid.high().y)};
}

Vec2 normalOf(Vec2 from, Vec2 to)
{
    return Vec2(from.y - to.y, to.x - from.x) / lengthOf(to - from);
}

/// What lies at one spot of an edge.
struct EdgeSpot {
    StoreySet barred = 0;
    std::optional<std::pair<double, double>> crossing{}; ///< The floors on its two sides, if their storeys differ.
};

EdgeSpot compareSides(const Floors& floors, const std::vector<Floors::Floor>& one,
                      const std::vector<Floors::Floor>& other, double stepHeight)
{
    EdgeSpot spot;
    for (const bool isFromOne : {false, true}) {
        for (const Floors::Floor& own : isFromOne ? one : other) {
            const auto& beyond = isFromOne ? other : one;
            const auto next = std::ranges::find_if(beyond, [&](const Floors::Floor& each) {
                return std::abs(each.top - own.top) <= stepHeight + std::max(each.give, own.give);
            });
            if (next == beyond.end())
                spot.barred |= floors.storeysNear(own.top);
            else if (isFromOne && floors.storeyOf(own.top) != floors.storeyOf(next->top))
                spot.crossing = {own.top, next->top};
        }
    }
    return spot;
}

} // namespace

BarrierPlan::BarrierPlan(const Stage& stage, std::span<const StandingSolid> solids)
    : m_scene(stage.scene())
    , m_projection(stage.projection())
    , m_floors(stage.scene(), solids)
{
    for (const auto& [solid, walkable, thing, certainty] : solids) {
        stopIfCancelled();
        // An author who has drawn a tile's collision knows better than a guess.
        const TileRef tile =
            thing.propId != 0 ? m_scene.prop(thing.propId)->tile : m_scene.layer(thing.layerId)->tiles.at(thing.cell);
        if (walkable || (certainty != Certainty::Stated && !m_scene.tile(tile).collision.empty()))
            continue;
        if (const StoreySet storeys = storeysBlockedBy(solid)) {
            m_barriers.push_back({{outlineOf({solid.ground, glm::max(solid.footprint, thinnestSolid)}), storeys},
                                  Barrier::Source::Solid,
                                  thing.propId});
        }
    }
    for (std::size_t index = 0; index < m_floors.decks().size(); ++index)
        addDeck(index);
}

std::vector<Vec2> BarrierPlan::outlineOf(const Solid& solid) const
{
    std::vector<Vec2> points;
    for (const Vec2 corner : groundCornersOf(solid))
        points.push_back(m_projection.groundToPixel(corner));
    return points;
}

std::vector<Vec2> BarrierPlan::fence(Vec2 from, Vec2 to) const
{
    const Vec2 aside = normalOf(from, to) * (fenceThickness / 2);
    return {m_projection.groundToPixel(from - aside), m_projection.groundToPixel(to - aside),
            m_projection.groundToPixel(to + aside), m_projection.groundToPixel(from + aside)};
}

StoreySet BarrierPlan::storeysBlockedBy(const Solid& solid) const
{
    // The floors in its footprint decide. Those round it speak for storeys that have none there, as beside a wall
    // that stands on the rim of an upper floor.
    std::array<StoreySet, 2> blocked{};
    StoreySet within = 0;
    const Point steps = m_floors.hasDeckNear({solid.ground, solid.footprint + 2 * Walkways::clearance})
            || !m_scene.heights.roughBounds().isEmpty()
        ? glm::clamp(rounded(solid.footprint * 2.0), 1, 8)
        : Point(0);
    for (int y = -1; y <= steps.y; ++y) {
        for (int x = -1; x <= steps.x; ++x) {
            const bool isInside = steps == Point(0) || Rect::at({0, 0}, steps).contains(x, y);
            const Vec2 reach = solid.footprint / 2.0 + Walkways::clearance;
            const Vec2 share = steps == Point(0) ? Vec2(0) : (Vec2(x, y) + 0.5) / Vec2(steps) - 0.5;
            const Vec2 offset = isInside ? share * solid.footprint : glm::clamp(share * 2.0 * reach, -reach, reach);
            std::vector<Floors::Floor> floors = m_floors.at(solid.ground + offset);
            if (floors.empty() && isInside)
                floors.push_back({m_floors.cell(m_scene.grid.cellAt(m_projection.groundToPixel(solid.ground))).floor});
            for (const Floors::Floor& floor : floors) {
                const double passable = floor.top + floor.give + m_scene.walk.stepHeight / (floor.give > 0 ? 1 : 2);
                const StoreySet storeys = m_floors.storeysNear(floor.top);
                within |= isInside ? storeys : 0;
                if (solid.topAt(solid.ground + offset) > passable
                    && solid.bottom < floor.top + m_scene.depth.walkerHeight)
                    blocked[isInside ? 0 : 1] |= storeys;
            }
        }
    }
    return blocked[0] | (blocked[1] & ~within);
}

void BarrierPlan::addDeck(std::size_t index)
{
    const Solid& deck = m_floors.decks()[index];
    const auto& [solid, walkable, thing, certainty] = m_floors.solidOfDeck(index);
    if (std::min(deck.footprint.x, deck.footprint.y) <= 0)
        return;
    const std::size_t known = m_crossings.size();
    const std::array<Vec2, 4> corners = groundCornersOf(deck);
    for (std::size_t i = 0; i < corners.size(); ++i)
        followEdge(corners[i], corners[(i + 1) % corners.size()], thing.propId, &m_barriers, &m_crossings);
    // A step is too short to hold a body, so the floor of each storey goes on across it.
    for (const auto& [lower, upper] : std::span(m_crossings).subspan(known)) {
        const Vec2 from = m_projection.pixelToGround(lower.foot);
        const Vec2 to = m_projection.pixelToGround(upper.foot);
        const Vec2 along = glm::abs(to - from) / lengthOf(to - from);
        m_decks.push_back({outlineOf({(from + to) / 2.0, glm::mix(deck.footprint, Vec2(3 * pastCrossing), along)}),
                           m_floors.storeysNear(lower.elevation) | m_floors.storeysNear(upper.elevation)});
    }

    const int lowest = m_floors.storeyOf(solid.rises == Rise::None ? solid.top : solid.bottom);
    const int highest = m_floors.storeyOf(solid.top);
    m_decks.push_back({outlineOf({deck.ground, deck.footprint + besideEdge}),
                       m_floors.storeysNear(solid.top) | ((2U << highest) - (1U << lowest))});
    for (int storey = lowest; storey < highest; ++storey) {
        const int axis = axisOfRise(solid.rises);
        const double share = (m_floors.levels()[storey] - solid.bottom) / (solid.top - solid.bottom) - 0.5;
        const double upwards = solid.rises == Rise::PlusX || solid.rises == Rise::PlusY ? 1 : -1;
        const auto spotAt = [&](double past, double elevation) {
            Vec2 ground = solid.ground;
            ground[axis] += upwards * (share * solid.footprint[axis] + past);
            return Footing{m_projection.groundToPixel(ground), elevation};
        };
        const double level = m_floors.levels()[storey];
        m_crossings.push_back({spotAt(-pastCrossing, level - 1), spotAt(pastCrossing, level)});
    }
}

void BarrierPlan::followEdge(Vec2 from, Vec2 to, int propId, std::vector<Barrier>* barriers,
                             std::vector<StoreyCrossing>* crossings) const
{
    stopIfCancelled();
    const Solid around{(from + to) / 2.0, glm::abs(to - from)};
    const int count =
        m_floors.hasDeckNear(around) ? std::clamp(ceilToInt(lengthOf(to - from) / Walkways::longestStep), 1, 4096) : 1;
    const Vec2 normal = normalOf(from, to);
    const auto pointAt = [&](double place) { return glm::mix(from, to, place / count); };
    EdgeSpot run;
    for (int begin = 0, end = 0; end <= count; ++end) {
        const Vec2 middle = pointAt(end + 0.5);
        const EdgeSpot spot = end == count
            ? EdgeSpot()
            : compareSides(m_floors, m_floors.at(middle + normal * besideEdge),
                           m_floors.at(middle - normal * besideEdge), m_scene.walk.stepHeight);
        if (spot.barred == run.barred && spot.crossing.has_value() == run.crossing.has_value())
            continue;
        if (barriers && run.barred != 0)
            barriers->push_back({{fence(pointAt(begin), pointAt(end)), run.barred}, Barrier::Source::Edge, propId});
        if (crossings && run.crossing) {
            const Vec2 centre = pointAt((begin + end) / 2.0);
            const Footing one{m_projection.groundToPixel(centre + normal * pastCrossing), run.crossing->first};
            const Footing other{m_projection.groundToPixel(centre - normal * pastCrossing), run.crossing->second};
            crossings->push_back(one.elevation < other.elevation ? StoreyCrossing{one, other}
                                                                 : StoreyCrossing{other, one});
        }
        run = spot;
        begin = end;
    }
}

bool BarrierPlan::hasDeckOn(Cell cell) const
{
    return !m_floors.decks().empty()
        && m_floors.hasDeckNear(
            {m_projection.pixelToGround(m_projection.cellCentre(cell)), Vec2(m_scene.grid.isHex() ? 1.4 : 1)});
}

void BarrierPlan::followCellEdges(const Rect& block, std::vector<Barrier>* barriers,
                                  std::vector<StoreyCrossing>* crossings) const
{
    const Grid& grid = m_scene.grid;
    const std::vector<Vec2> corners = grid.corners();
    const std::span<const Axial> ways = directions(grid);
    for (int i = 0; i < block.area(); ++i) {
        const Cell cell{block.left + i % block.width(), block.top + i / block.width()};
        const CellFacts own = m_floors.cell(cell);
        for (std::size_t side = 0; side < ways.size() / 2; ++side) {
            const Cell next = grid.moved(cell, ways[side]);
            const CellFacts other = m_floors.cell(next);
            // A closed cell with no deck on it is a barrier as a whole.
            const auto isFilled = [this](const CellFacts& facts, Cell each) { return !facts.open && !hasDeckOn(each); };
            if ((own.open == other.open && own.floor == other.floor) || isFilled(own, cell) || isFilled(other, next))
                continue;
            const Vec2 centre = m_projection.cellCentre(cell);
            followEdge(m_projection.pixelToGround(centre + corners[side]),
                       m_projection.pixelToGround(centre + corners[side + 1]), 0, barriers, crossings);
        }
    }
}

std::vector<Barrier> BarrierPlan::ofCells(const Rect& block) const
{
    std::vector<Barrier> barriers;
    for (std::vector<Vec2>& points :
         coverCells(m_scene.grid, block, [this](Cell cell) { return !m_floors.cell(cell).open && !hasDeckOn(cell); }))
        barriers.push_back({{std::move(points), m_floors.allStoreys()}});
    followCellEdges(block, &barriers, nullptr);
    return barriers;
}

std::vector<Patch> BarrierPlan::groundOf(const Rect& block) const
{
    std::vector<Patch> patches;
    for (StoreySet storey = 1; storey <= m_floors.allStoreys(); storey <<= 1) {
        const auto isOnIt = [&](Cell cell) {
            const CellFacts facts = m_floors.cell(cell);
            return facts.open && (m_floors.storeysNear(facts.floor) & storey) != 0;
        };
        for (std::vector<Vec2>& points : coverCells(m_scene.grid, block, isOnIt))
            patches.push_back({std::move(points), storey});
    }
    return patches;
}

std::vector<StoreyCrossing> BarrierPlan::crossingsIn(const std::set<Cell>& chunks) const
{
    std::vector<StoreyCrossing> onLand;
    for (const Cell key : m_floors.levels().empty() ? std::set<Cell>() : chunks)
        followCellEdges(cellsOfChunk(key), nullptr, &onLand);
    std::vector<StoreyCrossing> crossings;
    std::set<std::tuple<int, int, int>> taken;
    const auto addEach = [&](const std::vector<StoreyCrossing>& found, double spacing) {
        taken.clear();
        for (const StoreyCrossing& crossing : found) {
            const Point square = floored(m_projection.pixelToGround(crossing.lower.foot) / spacing);
            if (taken.insert({square.x, square.y, m_floors.storeyOf(crossing.lower.elevation)}).second)
                crossings.push_back(crossing);
        }
    };
    addEach(m_crossings, 0.5);
    addEach(onLand, crossingSpacing);
    return crossings;
}

} // namespace terrace
