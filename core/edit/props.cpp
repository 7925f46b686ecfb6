#include "edit/props.h"

#include "draw/picking.h"
#include "draw/surfaces.h"
#include "grid/lattice.h"
#include "model/fields.h"
#include "model/ids.h"
#include "model/limits.h"

#include <glm/common.hpp>

namespace terrace {
namespace {

/// What of a sprite snaps to the grid, from the prop's position.
struct SnappedPart {
    Vec2 point;
    Vec2 footprint;
};

/// Art that is drawn in its place in a cell keeps that place, so that walls meet as props too.
SnappedPart snappedPartOf(const Scene& scene, const Prop& prop, const PropFigure& figure)
{
    if (!scene.tile(prop.tile).isDrawnInPlace() || figure.missing)
        return {figure.solid.pivot, figure.solid.footprint};
    const Tileset& tileset = *scene.tileset(prop.tile.tilesetId());
    return {figure.placement(cellCentreIn(tileset, prop.tile.tileId(), scene.grid)), {1, 1}};
}

} // namespace

Vec2 tidyPosition(Vec2 plane)
{
    constexpr double steps = 1e6;
    return glm::round(glm::clamp(plane, -limits::pixelCoordinate, limits::pixelCoordinate) * steps) / steps + 0.0;
}

double tidyElevation(double pixels)
{
    const Range range = findField(propFields(), "elevation")->range;
    return tidyPosition(Vec2(std::clamp(pixels, range.minimum, range.maximum))).x;
}

Vec2 snappedFoot(const Grid& grid, Vec2 pixel, Vec2 footprint, int divisions)
{
    if (divisions == snapToCorners)
        return std::ranges::min(grid.outline(grid.cellAt(pixel)), {},
                                [&](Vec2 corner) { return lengthOf(corner - pixel); });
    if (divisions <= 0)
        return pixel;
    const double parts = divisions;
    if (grid.isHex()) {
        const Axial nearest = roundAxial(grid, grid.pixelToAxial(pixel) * parts);
        return divisions == 1 ? grid.cellCentre(grid.cellAt(pixel))
                              : grid.axialToPixel(Vec2(nearest.q, nearest.r) / parts);
    }
    const Vec2 half = divisions == 1 ? glm::max(glm::round(footprint), 1.0) / 2.0 : Vec2(0);
    return grid.groundToPixel(Vec2(rounded((grid.pixelToGround(pixel) - half) * parts)) / parts + half);
}

int layerForProps(const Scene& scene, int preferred)
{
    const int floor = scene.layer(preferred) ? stateOf(scene, *scene.layer(preferred)).floor : 0;
    int chosen = 0;
    for (const Layer& layer : scene.layers) {
        const LayerState state = stateOf(scene, layer);
        if (layer.kind != LayerKind::Props || state.locked || !state.visible)
            continue;
        if (layer.id == preferred)
            return preferred;
        if (!chosen || (layer.role == LayerRole::Sorted && state.floor == floor))
            chosen = layer.id;
    }
    return chosen;
}

int addProp(Scene& scene, int layerId, Prop prop)
{
    if (!scene.layer(layerId))
        return 0;
    const int id = prop.id = takePropId(scene);
    putProp(scene, layerId, std::move(prop));
    return id;
}

void putProp(Scene& scene, int layerId, Prop prop)
{
    Layer* layer = scene.editLayer(layerId);
    // What is added under another order than Tiled's was never part of the author's picture.
    prop.sortsBySolid = prop.sortsBySolid || (prop.tile && layer->keepsPicture && scene.depth.order != Order::Tiled);
    prop.position = tidyPosition(prop.position);
    layer->props.append(std::move(prop));
}

int placeProp(Scene& scene, const Looks& looks, int layerId, TileRef tile, Vec2 foot, int snapDivisions)
{
    return placeProp(scene, looks, layerId, Prop{.tile = tile}, foot, snapDivisions);
}

int placeProp(Scene& scene, const Looks& looks, int layerId, Prop prop, Vec2 foot, int snapDivisions)
{
    const Layer* layer = scene.layer(layerId);
    if (!layer)
        return 0;
    foot -= stateOf(scene, *layer).offset;
    return addProp(scene, layerId, standingProp(scene, looks, std::move(prop), foot, snapDivisions));
}

Prop standingProp(const Scene& scene, const Looks& looks, Prop prop, Vec2 foot, int snapDivisions)
{
    prop.size = looks.frame(prop.tile)->size();
    const PropFigure figure = looks.ofProp(prop);
    const SnappedPart snapped = snappedPartOf(scene, prop, figure);
    foot = snappedFoot(scene.grid, foot, snapped.footprint, snapDivisions);
    const Vec2 anchor = foot - (snapDivisions != 0 ? snapped.point : figure.solid.pivot);
    prop.position = scene.grid.pixelToPlane(snapDivisions != 0 ? anchor : Vec2(rounded(anchor)));
    return prop;
}

void moveProps(Scene& scene, std::span<const int> propIds, Vec2 pixels)
{
    const Vec2 shift = scene.grid.pixelToPlane(pixels) - scene.grid.pixelToPlane({0, 0});
    for (const int id : propIds) {
        if (Prop* prop = pixels != Vec2(0) ? scene.editProp(id) : nullptr)
            prop->position = tidyPosition(prop->position + shift);
    }
}

void removeProps(Scene& scene, std::span<const int> propIds)
{
    for (const int id : propIds)
        std::ranges::any_of(scene.layers, [&](Layer& layer) { return layer.props.remove(id); });
}

int snapFor(const Pointer& pointer, int divisions)
{
    if (!pointer.control)
        return divisions;
    return divisions != 0 ? 0 : 1;
}

PropMove::PropMove(const Stage& stage, std::vector<int> propIds, int grabbedId, Vec2 start, int snapDivisions,
                   std::shared_ptr<const Stage> seen)
    : Gesture(stage.scene())
    , m_start(stage.scene())
    , m_propIds(std::move(propIds))
    , m_grabbedAt(start)
    , m_foot(start)
    , m_footprint(1, 1)
    , m_snapDivisions(snapDivisions)
{
    if (const Stage::PlacedProp grabbed = stage.prop(grabbedId)) {
        const SnappedPart snapped = snappedPartOf(m_start, *grabbed.entry->prop, grabbed.entry->figure);
        m_foot = grabbed.entry->anchor + snapped.point;
        m_footprint = snapped.footprint;
        if (grabbed.entry->prop->tile || grabbed.entry->prop->shape == PropShape::Point)
            m_groundOffset = grabbed.foot() - m_foot;
        m_groundHeight = grabbed.groundHeight;
        m_highestGround = stage.highestGround();
        if (!seen || !m_groundOffset)
            return;
        m_lift = grabbed.layer->state.lift();
        m_elevation = grabbed.entry->prop->elevation;
        const double bottom = m_lift + m_elevation + m_groundHeight;
        const Vec2 footprint = grabbed.entry->figure.solid.footprint;
        const Surface under = surfaceSeenAt(*seen, grabbed.foot() - Vec2(0, bottom), {footprint, m_propIds});
        const bool rests = under.solid && std::abs(under.height - bottom) <= 2;
        if (rests && !under.walkable)
            m_roomWanted = footprint;
        if (rests || m_elevation == 0)
            m_seen = std::move(seen);
    }
}

void PropMove::moveTo(const Pointer& pointer)
{
    Vec2 wanted = m_foot + Vec2(rounded(pointer.pixel - m_grabbedAt));
    // The foot stays under the cursor, on whichever cell is seen there.
    double elevation = m_elevation;
    if (m_groundOffset) {
        const Vec2 foot = wanted + *m_groundOffset - Vec2(0, m_groundHeight + m_elevation * (m_seen ? 1 : 0));
        const Surface surface =
            m_seen ? surfaceSeenAt(*m_seen, foot - Vec2(0, m_lift), {m_roomWanted, m_propIds}) : Surface();
        const double above = surface.height - m_lift - m_start.heights.at(m_start.grid.cellAt(surface.foot));
        const bool lands = surface.solid && above > 0;
        wanted = (lands ? surface.foot : groundSeenAt(m_start, m_highestGround, foot)) - *m_groundOffset;
        elevation = !m_seen ? m_elevation : lands ? std::round(above) : 0;
    }
    m_draft = m_start;
    for (const int id : elevation != m_elevation ? m_propIds : std::vector<int>())
        m_draft.editProp(id)->elevation = tidyElevation(m_draft.prop(id)->elevation + elevation - m_elevation);
    moveProps(m_draft, m_propIds,
              snappedFoot(m_start.grid, wanted, m_footprint, snapFor(pointer, m_snapDivisions)) - m_foot);
}

Scatter::Scatter(Scene scene, std::shared_ptr<const Stage> stage, int layerId, Ink ink, int radius, Cell start)
    : Gesture(std::move(scene))
    , m_stage(std::move(stage))
    , m_layerId(layerId)
    , m_ink(std::move(ink))
    , m_radius(radius)
    , m_last(start)
{
}

void Scatter::moveTo(const Pointer& pointer)
{
    const Grid grid = m_draft.grid;
    std::vector<TileRef> tiles(m_ink.stamp.marks.size());
    std::ranges::transform(m_ink.stamp.marks, tiles.begin(), &Stamp::Mark::tile);
    for (const Cell centre : shapeCells(grid, CellShape::Line, m_last, pointer.cell)) {
        for (const Cell cell : cellsAround(grid, centre, m_radius)) {
            const auto roll = [&](std::uint32_t die) { return chanceAt(grid.toAxial(cell), m_ink.seed * 4 + die); };
            if (!m_visited.at(cell) && isPaintable(grid, cell) && !tiles.empty() && (m_radius == 0 || roll(0) < 0.5)) {
                const Vec2 foot = grid.cellCentre(cell) + (Vec2(roll(1), roll(2)) - 0.5) * grid.cellSize() * 0.45;
                placeProp(m_draft, m_stage->looks(), m_layerId, weightedTile(m_draft, tiles, roll(3)),
                          foot + stateOf(m_draft, *m_draft.layer(m_layerId)).offset);
            }
            m_visited.set(cell, true);
        }
    }
    m_last = pointer.cell;
}

} // namespace terrace
