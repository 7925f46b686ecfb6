#include "play/walkways.h"

#include "draw/layer_guess.h"
#include "grid/lattice.h"
#include "play/actors.h"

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
{
    std::vector<Rect> blocks;
    blocks.reserve(m_solids.size());
    for (const StandingSolid& each : m_solids)
        blocks.push_back(boundsOf(std::array{each.solid.low() - clearance, each.solid.high() + clearance}).grown(1));
    m_index = RectIndex(std::move(blocks));
}

std::optional<double> Walkways::highestFloor(Vec2 foot, double ceiling) const
{
    const Vec2 ground = m_projection.pixelToGround(foot);
    const Rect here = Rect::at(floored(ground), {1, 1});
    const CellFacts cell = m_cells.at(grid().cellAt(foot));
    double floor = cell.floor;
    bool open = cell.open && floor <= ceiling;
    m_index.forEachIn(here, [&](int index) {
        const auto& [solid, walkable, thing] = m_solids[index];
        if (const double top = solid.topAt(ground);
            walkable && top >= floor && top <= ceiling && solid.holds(ground, 0.001)) {
            floor = top;
            open = true;
        }
    });
    m_index.forEachIn(here, [&](int index) {
        const auto& [solid, walkable, thing] = m_solids[index];
        if (solid.topAt(ground) > floor + m_stepHeight / (walkable ? 1 : 2) && solid.bottom < floor + m_walkerHeight
            && solid.holds(ground, clearance))
            open = false;
    });
    return open ? std::optional(floor) : std::nullopt;
}

std::vector<double> Walkways::floorsAt(Vec2 foot) const
{
    const Vec2 ground = m_projection.pixelToGround(foot);
    std::vector<double> floors{cellFloor(foot)};
    m_index.forEachIn(Rect::at(floored(ground), {1, 1}), [&](int index) {
        if (m_solids[index].walkable && m_solids[index].solid.holds(ground))
            floors.push_back(m_solids[index].solid.topAt(ground));
    });
    std::erase_if(floors, [&](double floor) { return highestFloor(foot, floor + m_stepHeight) != floor; });
    std::ranges::sort(floors);
    floors.erase(std::ranges::unique(floors).begin(), floors.end());
    return floors;
}

std::optional<double> Walkways::stepTo(Vec2 foot, double elevation) const
{
    const std::optional<double> floor = highestFloor(foot, elevation + m_stepHeight);
    return floor && *floor >= elevation - m_stepHeight ? floor : std::nullopt;
}

Footing Walkways::floorSeenAt(Vec2 pixel) const
{
    constexpr int highest = 1024;
    for (int elevation = highest; elevation > 0; --elevation) {
        const Vec2 foot = pixel + Vec2(0, elevation);
        if (m_cells.at(grid().cellAt(foot)).floor >= elevation
            || std::abs(highestFloor(foot, elevation + 0.5).value_or(0) - elevation) <= 0.5)
            return {foot, static_cast<double>(elevation)};
    }
    return {pixel, 0};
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
