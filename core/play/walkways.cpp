#include "play/walkways.h"

#include "draw/layer_guess.h"
#include "grid/lattice.h"
#include "play/actors.h"

#include <glm/common.hpp>

namespace terrace {
namespace {

/// A spot with room to walk, off the layers that are named as blocking even if they are not marked so.
std::optional<Footing> findRoomNear(Vec2 foot, const Scene& scene, const Walkways& ways)
{
    std::vector<const TileMap*> avoided;
    for (const Layer& layer : scene.layers) {
        if (isNamedAsBlocking(layer))
            avoided.push_back(&layer.tiles);
    }
    const auto isFree = [&](Cell cell, double elevation) {
        return ways.stepTo(scene.grid.cellCentre(cell), elevation)
            && std::ranges::none_of(avoided, [&](const TileMap* tiles) { return bool(tiles->at(cell)); });
    };
    return ways.findFreeSpot(foot, [&](const Footing& spot) {
        const Cell cell = scene.grid.cellAt(spot.foot);
        return isFree(cell, spot.elevation)
            && std::ranges::count_if(directions(scene.grid),
                                     [&](Axial way) { return isFree(scene.grid.moved(cell, way), spot.elevation); })
            >= 2;
    });
}

/// The painted cell of the lowest visible layer that is nearest to a pixel.
Vec2 paintedSpotNear(Vec2 pixel, const Stage& stage)
{
    std::optional<Vec2> nearest;
    for (auto staged = stage.layers().begin(); staged != stage.layers().end() && !nearest; ++staged) {
        if (!staged->state.visible)
            continue;
        staged->layer->tiles.forEach([&](Cell cell, TileRef) {
            const Vec2 centre = stage.projection().cellCentre(cell);
            nearest = nearest && lengthOf(*nearest - pixel) <= lengthOf(centre - pixel) ? nearest : centre;
        });
    }
    return nearest.value_or(pixel);
}

} // namespace

Walkways::Walkways(const Scene& scene, std::vector<StandingSolid> solids)
    : m_projection(scene.grid)
    , m_stepHeight(scene.walk.stepHeight)
    , m_walkerHeight(scene.depth.walkerHeight)
    , m_cells(scene)
    , m_solids(std::move(solids))
    , m_index(indexOfSolids(m_solids, clearance))
{
}

Walkways::Slope Walkways::slopeAt(Vec2 ground, double elevation) const
{
    Slope slope;
    forEachNear(ground, [&](const StandingSolid& each) {
        const Solid& solid = each.solid;
        if (!each.walkable || solid.rises == Rise::None)
            return;
        const int along = axisOfRise(solid.rises);
        const Vec2 outside = glm::abs(ground - solid.ground) - solid.footprint / 2.0;
        const double give = (solid.top - solid.bottom) * clearance / std::max(solid.footprint[along], clearance);
        const double top = solid.topAt(ground);
        if (outside[along] <= clearance && outside[1 - along] <= seam
            && std::abs(top - elevation) <= m_stepHeight + give)
            slope = {std::max(slope.give, give), std::max(slope.top.value_or(top), top)};
    });
    return slope;
}

std::optional<double> Walkways::floorBelow(Vec2 foot, double ceiling) const
{
    const Vec2 ground = m_projection.pixelToGround(foot);
    const CellFacts cell = m_cells.at(grid().cellAt(foot));
    double floor = cell.floor;
    bool open = cell.open && floor <= ceiling;
    forEachNear(ground, [&](const StandingSolid& each) {
        if (const double top = each.solid.topAt(ground);
            each.walkable && top >= floor && top <= ceiling && each.solid.holds(ground, seam)) {
            floor = top;
            open = true;
        }
    });
    return open ? std::optional(floor) : std::nullopt;
}

bool Walkways::hasRoom(Vec2 ground, double floor, double give) const
{
    bool isFree = true;
    forEachNear(ground, [&](const StandingSolid& each) {
        const double passable = floor + give + m_stepHeight / (each.walkable || give > 0 ? 1 : 2);
        if (each.solid.topAt(ground) > passable && each.solid.bottom < floor + m_walkerHeight
            && each.solid.holds(ground, clearance))
            isFree = false;
    });
    return isFree;
}

std::optional<double> Walkways::highestFloor(Vec2 foot, double ceiling) const
{
    const Vec2 ground = m_projection.pixelToGround(foot);
    const std::optional<double> floor = floorBelow(foot, ceiling);
    return floor && hasRoom(ground, *floor, slopeAt(ground, *floor).give) ? floor : std::nullopt;
}

std::vector<double> Walkways::floorsAt(Vec2 foot) const
{
    const Vec2 ground = m_projection.pixelToGround(foot);
    std::vector<double> floors{cellFloor(foot)};
    forEachNear(ground, [&](const StandingSolid& each) {
        if (each.walkable && each.solid.holds(ground))
            floors.push_back(each.solid.topAt(ground));
    });
    std::erase_if(floors, [&](double floor) { return stepTo(foot, floor) != floor; });
    std::ranges::sort(floors);
    floors.erase(std::ranges::unique(floors).begin(), floors.end());
    return floors;
}

std::optional<double> Walkways::stepTo(Vec2 foot, double elevation) const
{
    const Vec2 ground = m_projection.pixelToGround(foot);
    const Slope slope = slopeAt(ground, elevation);
    const double reach = m_stepHeight + slope.give;
    std::optional<double> floor = floorBelow(foot, elevation + reach);
    if (!floor || *floor < elevation - reach)
        floor = slope.top;
    return floor && hasRoom(ground, *floor, slope.give) ? floor : std::nullopt;
}

Footing Walkways::floorSeenAt(Vec2 pixel, const std::function<bool(const Thing&)>& isSeenThrough) const
{
    constexpr int highest = 1024;
    for (int elevation = highest; elevation > 0; --elevation) {
        const Vec2 foot = pixel + Vec2(0, elevation);
        const Vec2 ground = m_projection.pixelToGround(foot);
        std::optional<double> seen = cellFloor(foot) >= elevation ? std::optional<double>(elevation) : std::nullopt;
        forEachNear(ground, [&](const StandingSolid& each) {
            const double top = each.solid.topAt(ground);
            const double lowest = each.solid.rises == Rise::None ? top : each.solid.bottom;
            if (each.walkable && elevation <= top + 0.5 && elevation > lowest - 0.5 && each.solid.holds(ground, seam)
                && !(isSeenThrough && isSeenThrough(each.thing)))
                seen = std::max(seen.value_or(top), top);
        });
        if (seen)
            return {foot, *seen};
    }
    return {pixel, 0};
}

std::vector<Thing> Walkways::carriersOf(const Footing& walker) const
{
    const Vec2 ground = m_projection.pixelToGround(walker.foot);
    std::vector<Thing> carriers;
    forEachNear(ground, [&](const StandingSolid& each) {
        if (each.walkable && each.solid.holds(ground, clearance)
            && std::abs(each.solid.topAt(ground) - walker.elevation) <= m_stepHeight)
            carriers.push_back(each.thing);
    });
    return carriers;
}

std::vector<StandingSolid> Walkways::solidsAround(const Footing& walker) const
{
    const Vec2 ground = m_projection.pixelToGround(walker.foot);
    const double passable = walker.elevation + m_stepHeight + slopeAt(ground, walker.elevation).give;
    std::vector<StandingSolid> solids;
    forEachNear(ground, [&](const StandingSolid& each) {
        if (each.solid.holds(ground, -seam) && each.solid.topAt(ground) > passable
            && each.solid.bottom < walker.elevation + m_walkerHeight)
            solids.push_back(each);
    });
    return solids;
}

std::optional<Footing> Walkways::findFreeSpot(Vec2 foot, const std::function<bool(const Footing&)>& suits) const
{
    constexpr int furthest = 48; // Half cells.
    const Vec2 stride = strideOf(grid());
    for (int ring = 0; ring <= furthest; ++ring) {
        for (int place = 0; place <= 6 * ring; ++place) {
            const Vec2 spot = foot + rotated({ring / 2.0, 0}, 60.0 * place / std::max(ring, 1)) * stride;
            for (const double ceiling : {m_cells.at(grid().cellAt(spot)).floor + m_stepHeight, 1e9}) {
                if (const std::optional<double> floor = highestFloor(spot, ceiling);
                    floor && (!suits || suits({spot, *floor})))
                    return Footing{spot, *floor};
            }
        }
    }
    return std::nullopt;
}

Footing startOf(const Stage& stage, const Walkways& ways)
{
    for (const Stage::PlacedProp& actor : actorsOf(stage)) {
        if (actor.entry->prop->actor.role == ActorRole::Player)
            return actor.entry->prop->elevation > 0 ? footingOf(actor) : ways.freeSpotNear(footingOf(actor).foot);
    }
    std::optional<Vec2> start;
    for (const Layer& layer : stage.scene().layers) {
        layer.props.forEach([&](const Prop& prop) {
            if (prop.shape == PropShape::Point && (prop.name == "Start" || prop.name == "start"))
                start = stage.prop(prop.id).foot();
        });
    }
    if (start)
        return ways.freeSpotNear(*start);
    const Vec2 middle = stage.scene().grid.cellCentre(stage.scene().grid.cellAt(stage.mapRect().centre()));
    if (const auto room = findRoomNear(middle, stage.scene(), ways))
        return *room;
    const Vec2 painted = paintedSpotNear(middle, stage);
    return findRoomNear(painted, stage.scene(), ways).value_or(ways.freeSpotNear(painted));
}

} // namespace terrace
