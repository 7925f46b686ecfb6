#include "play/doors.h"

#include "draw/gather.h"
#include "draw/link_index.h"
#include "draw/shapes.h"

namespace terrace {
namespace {

/// Where a prop is, as walkers meet it.
Door placeOfProp(const Stage& stage, const Walkways& ways, const Stage::PlacedProp& placed)
{
    // Twice what walkers keep clear, so that a door that is solid opens at a touch.
    constexpr double reach = 2 * Walkways::clearance;
    const Prop& prop = *placed.entry->prop;
    const Projection& projection = stage.projection();
    const double raised = placed.groundHeight + placed.layer->state.lift() + prop.elevation;
    const Vec2 seen = markPoint(placed);
    const double floor = std::max(raised, ways.cellFloor(seen + Vec2(0, raised)));
    const double walkerHeight = stage.scene().depth.walkerHeight;
    Door door{.propId = prop.id, .lowest = floor - walkerHeight / 2, .highest = floor + walkerHeight * 0.75};
    if (!prop.tile && isClosed(prop.shape)) {
        for (const Vec2 point : shapeOutline(prop, projection.grid()))
            door.outline.push_back(point + placed.offset() + Vec2(0, floor));
        return door;
    }
    const Solid solid = prop.tile ? drawableOf(stage, placed).solid
                                  : Solid{projection.pixelToGround(seen + Vec2(0, floor)), Vec2(1 - 2 * reach)};
    for (const Vec2 corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)})
        door.outline.push_back(projection.groundToPixel(solid.ground + corner * (solid.footprint / 2.0 + reach)));
    return door;
}

} // namespace

bool Door::holds(const Footing& walker) const
{
    return walker.elevation >= lowest && walker.elevation <= highest && polygonContains(outline, walker.foot);
}

std::vector<Door> doorsOf(const Stage& stage, const Walkways& ways)
{
    std::vector<Door> doors;
    for (const Link& link : linksOf(stage.scene())) {
        const Stage::PlacedProp placed = link.isDoor ? stage.prop(link.propId) : Stage::PlacedProp();
        if (placed && placed.entry->prop->visible && (doors.empty() || doors.back().propId != link.propId))
            doors.emplace_back(placeOfProp(stage, ways, placed)).target = link.target;
    }
    return doors;
}

Footing arrivalAt(const Stage& stage, const Walkways& ways, int propId)
{
    const Door place = placeOfProp(stage, ways, stage.prop(propId));
    const Vec2 middle = boundsOf(place.outline).centre();
    const auto isOnStorey = [&](const Footing& spot) {
        return spot.elevation >= place.lowest && spot.elevation <= place.highest;
    };
    // Art faces the viewer, so the front of a door in a wall is tried first, and the ground's axes before the rest.
    constexpr int mostSteps = 16;
    for (const double side : {1.0, -1.0}) {
        for (int step = 0; step <= mostSteps; ++step) {
            for (const Vec2 way : {Vec2(0, 1), Vec2(1, 0), Vec2(1, 1)}) {
                const Vec2 ground =
                    stage.projection().pixelToGround(middle) + way * (side * step * Walkways::longestStep);
                const Vec2 foot = stage.projection().groundToPixel(ground);
                if (const auto floor = ways.highestFloor(foot, place.highest); floor && place.holds({foot, *floor}))
                    return {foot, *floor};
            }
        }
    }
    return ways.findFreeSpot(middle, isOnStorey).value_or(ways.freeSpotNear(middle));
}

void DoorWatch::reset(std::vector<Door> doors, const Footing& walker)
{
    m_doors = std::move(doors);
    m_inside.clear();
    follow(walker);
}

const Door* DoorWatch::follow(const Footing& walker)
{
    const Door* entered = nullptr;
    for (const Door& door : m_doors) {
        if (!door.holds(walker))
            m_inside.erase(door.propId);
        else if (m_inside.insert(door.propId).second && !entered)
            entered = &door;
    }
    return entered;
}

} // namespace terrace
