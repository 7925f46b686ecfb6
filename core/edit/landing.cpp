#include "edit/landing.h"

#include "draw/picking.h"
#include "edit/layers.h"
#include "edit/props.h"
#include "edit/types.h"

namespace terrace {
namespace {

bool takesThings(const Scene& scene, const Layer& layer, LayerKind kind)
{
    const LayerState state = stateOf(scene, layer);
    return layer.kind == kind && layer.role == LayerRole::Sorted && state.visible && !state.locked;
}

double liftOfLayer(const Scene& scene, int layerId)
{
    return stateOf(scene, *scene.layer(layerId)).lift();
}

/// The foot of the next flight, if a thing with these parts is put on stairs that climb the same way.
std::optional<Surface> nextFlight(const Surface& surface, const SolidParts& parts, const Projection& projection)
{
    if (!surface.solid || surface.solid->rises == Rise::None
        || std::ranges::count(parts, surface.solid->rises, &SolidPart::rises) == 0)
        return std::nullopt;
    const Solid& flight = *surface.solid;
    const Vec2 uphill = flight.slope() / std::max(1e-9, lengthOf(flight.slope()));
    return Surface{projection.groundToPixel(flight.ground + uphill * flight.footprint), flight.top, Solid()};
}

} // namespace

PropLanding landingOn(const Scene& scene, int layerId, const Surface& surface, Vec2 pixel)
{
    const double paintedHeight = scene.heights.at(scene.grid.cellAt(surface.foot));
    const double height = surface.height - paintedHeight;
    if (!surface.solid || height <= liftOfLayer(scene, layerId))
        return {layerId, surface.solid ? pixel + Vec2(0, paintedHeight) : surface.foot};
    const double slack = scene.walk.stepHeight / 2;
    for (const Layer& layer : scene.layers) {
        if (const double lift = stateOf(scene, layer).lift();
            takesThings(scene, layer, LayerKind::Props) && lift > liftOfLayer(scene, layerId) && lift <= height + slack)
            layerId = layer.id;
    }
    const double lift = liftOfLayer(scene, layerId);
    return {layerId, surface.foot - Vec2(0, lift), std::round(height - lift)};
}

int landProp(Scene& scene, const Stage& seen, int layerId, TileRef tile, Vec2 pixel, int snapDivisions)
{
    const ArtSolid solid = seen.looks().ofProp({.tile = tile}).solid;
    Surface surface = surfaceSeenAt(seen, pixel, {solid.footprint});
    surface = nextFlight(surface, solid.parts, seen.projection()).value_or(surface);
    const PropLanding landing = landingOn(scene, layerId, surface, pixel);
    const int id = placeProp(scene, seen.looks(), landing.layerId, tile, landing.foot, snapDivisions);
    if (id != 0)
        scene.editProp(id)->elevation = landing.elevation;
    return id;
}

int landThing(Scene& scene, const Stage& seen, int layerId, const ThingType& type, Vec2 pixel, int snapDivisions)
{
    const TileRef tile = type.picture ? carryPicture(scene, *type.picture) : TileRef();
    std::optional<Looks> withPicture;
    const Looks& looks = seen.looks().serves(scene) ? seen.looks() : withPicture.emplace(scene, seen.art());
    const Vec2 footprint = tile ? looks.ofProp({.tile = tile}).solid.footprint : Vec2(1);
    const PropLanding landing = landingOn(scene, layerId, surfaceSeenAt(seen, pixel, {footprint}), pixel);
    const int id = placeThing(scene, looks, landing.layerId, type, landing.foot, snapDivisions);
    if (id != 0)
        scene.editProp(id)->elevation = landing.elevation;
    return id;
}

TileLanding landTile(Scene& scene, const Stage& seen, int layerId, TileRef tile, Vec2 pixel)
{
    const auto stands = [&](TileRef each) {
        return seen.looks().ofCell(each, each.tileId(), {}).height > scene.walk.stepHeight;
    };
    if (!tile || !stands(tile))
        return {layerId};
    const Surface surface = surfaceSeenAt(seen, pixel);
    const CellLook& look = seen.looks().ofCell(tile, tile.tileId(), {});
    const auto flight = nextFlight(surface, look.parts, seen.projection());
    const double slack = scene.walk.stepHeight;
    const double own = liftOfLayer(scene, layerId);
    const bool isLevel = surface.solid && surface.solid->rises == Rise::None;
    const double height = flight ? flight->height - look.bottom : isLevel ? surface.height : 0;
    const double level = height - scene.heights.at(scene.grid.cellAt(surface.foot));
    const bool climbs = level > own + slack;

    const Layer current = *scene.layer(layerId);
    const TileRef replaced = current.tiles.at(cellSeenAt(seen, layerId, pixel));
    const bool holdsFloor = current.role == LayerRole::Ground || (replaced && !stands(replaced));
    if (!climbs && !(holdsFloor && scene.tile(tile).isDrawnInPlace()))
        return {layerId};
    int target = 0;
    for (const Layer& layer : scene.layers) {
        const double apart = std::abs(stateOf(scene, layer).lift() - (climbs ? level : own));
        if (takesThings(scene, layer, LayerKind::Tiles) && layer.id != layerId && apart <= slack / 2
            && (climbs || target == 0) && (climbs || &layer > scene.layer(layerId)))
            target = layer.id;
    }
    if (target == 0 && climbs) {
        const int rise = roundToInt(level - own);
        const auto standing = std::ranges::find_if(scene.layers, [&](const Layer& layer) {
            return &layer >= scene.layer(layerId) && layer.parentId == current.parentId
                && takesThings(scene, layer, LayerKind::Tiles);
        });
        const Layer below = standing != scene.layers.end() ? *standing : current;
        target = addLayer(scene, LayerKind::Tiles, below.name + " +" + std::to_string(rise), below.id);
        Layer& added = *scene.editLayer(target);
        added.role = LayerRole::Sorted;
        added.floor = current.floor;
        added.offset = {0, (current.offset.x == 0 ? std::min(0.0, current.offset.y) : 0) - rise};
    }
    return {target != 0 ? target : layerId,
            flight && climbs ? std::optional(scene.grid.cellAt(flight->foot)) : std::nullopt};
}

} // namespace terrace
