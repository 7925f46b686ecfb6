#include "edit/solids.h"

#include "edit/parts.h"
#include "model/limits.h"

#include <glm/common.hpp>

namespace terrace {
namespace {

/// Takes a footprint's cells to pixels.
Affine footprintAxes(const Grid& grid)
{
    const Vec2 step = grid.step();
    return grid.isDiamond() ? Affine{step, {-step.x, step.y}} : Affine::scale(grid.cellSize());
}

/// The corners of a footprint of one cell, about its middle.
std::vector<Vec2> unitFootprint(const Grid& grid)
{
    if (!grid.isHex())
        return {{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}};
    std::vector<Vec2> corners = grid.corners();
    for (Vec2& corner : corners)
        corner /= grid.cellSize();
    return corners;
}

void editSolidSpec(Scene& scene, SolidOwner owner, const std::function<void(SolidSpec&)>& change)
{
    if (owner.propId != 0) {
        if (Prop* prop = scene.editProp(owner.propId))
            change(prop->solid);
    } else if (Tileset* tileset = scene.editTileset(owner.tile.tilesetId())) {
        Tile& tile = tileset->tiles[owner.tile.tileId()];
        change(tile.solid);
        if (tile == Tile{})
            tileset->tiles.erase(owner.tile.tileId());
    }
}

/// Makes the box of a solid as large as `wanted` in one measure, and its parts with it.
ArtSolid stretchedSolid(ArtSolid solid, SolidMeasure measure, const ArtSolid& wanted)
{
    const int axis = measure == SolidMeasure::FootprintX ? 0 : 1;
    const bool isUp = measure == SolidMeasure::Height;
    double& size = isUp ? solid.height : solid.footprint[axis];
    const double wantedSize = isUp ? wanted.height : wanted.footprint[axis];
    for (SolidPart& part : solid.parts) {
        double& start = isUp ? part.z : part.corner[axis];
        double& length = isUp ? part.height : part.size[axis];
        start = size > 0 ? start * wantedSize / size : 0;
        length = size > 0 ? length * wantedSize / size : wantedSize;
    }
    size = wantedSize;
    return solid;
}

SolidSpec specOf(const ArtSolid& solid)
{
    return {solid.footprint.x, solid.footprint.y, solid.height, solid.pivot.x, solid.pivot.y, solid.parts};
}

/// With the parts that count: a walkable tile has one top, unless its parts were stated.
ArtSolid solidInForce(const Scene& scene, const Looks& looks, SolidOwner owner)
{
    ArtSolid solid = solidOf(scene, looks, owner);
    if (scene.tile(owner.tile).walkable && solid.certainty != Certainty::Stated)
        solid.parts.clear();
    return solid;
}

} // namespace

ArtSolid solidOf(const Scene& scene, const Looks& looks, SolidOwner owner)
{
    const SolidSpec& spec = scene.tile(owner.tile).solid;
    const PicturePtr picture = looks.frame(owner.tile);
    const Prop* prop = owner.propId != 0 ? scene.prop(owner.propId) : nullptr;
    if (prop && prop->solid != SolidSpec())
        return resolveSolid(merged(spec, prop->solid), *picture, scene.grid);

    ArtSolid solid = looks.solid(owner.tile);
    const Tileset* tileset = scene.tileset(owner.tile.tilesetId());
    if (!prop && tileset && standsOnPivot(*tileset, owner.tile.tileId())) {
        const Vec2 resting =
            restingPivot(picture->size(), {spec.footprintX.value_or(1), spec.footprintY.value_or(1)}, scene.grid);
        solid.pivot = {spec.pivotX.value_or(resting.x), spec.pivotY.value_or(resting.y)};
    }
    return solid;
}

SolidParts partsOf(const Scene& scene, const Looks& looks, SolidOwner owner)
{
    return partsInPicture(solidInForce(scene, looks, owner), scene.tile(owner.tile).walkable, Projection(scene.grid));
}

void setParts(Scene& scene, SolidOwner owner, const SolidParts& parts)
{
    const Projection projection(scene.grid);
    ArtSolid solid = solidAround(parts, projection);
    const Tileset* tileset = scene.tileset(owner.tile.tilesetId());
    const int tileId = owner.tile.tileId();
    if (owner.propId == 0 && tileset && standsOnPivot(*tileset, tileId)) {
        // Its pivot and its footprint place such a tile. One of several cells keeps both; any other is pinned.
        const Vec2 hangs = tilePlacement(*tileset, owner.tile.plain(), statedSize(*tileset, tileId), scene.grid)
                               .inverted()(middleOfSpan(spanOf(*tileset, owner.tile.plain(), scene.grid), scene.grid));
        if (spanOf(*tileset, owner.tile.plain(), scene.grid) != Point(1)) {
            const SolidSpec& spec = tileset->tile(tileId).solid;
            solid = solidWithin(parts, {spec.footprintX.value_or(1), spec.footprintY.value_or(1)}, hangs, projection);
        } else {
            Tile& tile = scene.editTileset(tileset->id)->tiles[tileId];
            tile.cellCentreX = hangs.x;
            tile.cellCentreY = hangs.y;
        }
    }
    const SolidPart box{.size = solid.footprint, .height = solid.height, .walkable = scene.tile(owner.tile).walkable};
    if (solid.parts == SolidParts{box})
        solid.parts.clear();
    editSolidSpec(scene, owner, [&](SolidSpec& spec) { spec = specOf(solid); });
}

void setSolidMeasure(Scene& scene, const Looks& looks, std::span<const SolidOwner> owners, SolidMeasure part,
                     const ArtSolid& wanted)
{
    for (const SolidOwner owner : owners) {
        if (part == SolidMeasure::Pivot) {
            editSolidSpec(scene, owner, [&](SolidSpec& spec) {
                spec.pivotX = wanted.pivot.x;
                spec.pivotY = wanted.pivot.y;
            });
            continue;
        }
        const ArtSolid solid = stretchedSolid(solidInForce(scene, looks, owner), part, wanted);
        if (part != SolidMeasure::Height)
            editSolidSpec(scene, owner, [&](SolidSpec& spec) { spec = specOf(solid); });
        else if (solid.parts.empty())
            editSolidSpec(scene, owner, [&](SolidSpec& spec) { spec.height = wanted.height; });
        else
            setParts(scene, owner, partsInPicture(solid, false, Projection(scene.grid)));
    }
}

void guessSolidsAgain(Scene& scene, std::span<const SolidOwner> owners)
{
    for (const SolidOwner owner : owners)
        editSolidSpec(scene, owner, [](SolidSpec& spec) { spec = {}; });
}

std::vector<Vec2> footprintCorners(const ArtSolid& solid, const Grid& grid)
{
    std::vector<Vec2> corners = unitFootprint(grid);
    for (Vec2& corner : corners)
        corner = solid.pivot + footprintAxes(grid).linear(corner * solid.footprint);
    return corners;
}

std::vector<SolidHandle> solidHandles(const ArtSolid& solid, const Grid& grid)
{
    const Affine axes = footprintAxes(grid);
    // The height is held by a corner, which keeps it clear of the other handles on flat art.
    const Vec2 corner = std::ranges::max(unitFootprint(grid), {}, [](Vec2 each) { return each.x - each.y; });
    std::vector<SolidHandle> handles{
        {SolidMeasure::Pivot, solid.pivot},
        {SolidMeasure::Height, solid.pivot + axes.linear(corner * solid.footprint) - Vec2(0, solid.height)}};
    for (const int side : {1, -1}) {
        handles.push_back({SolidMeasure::FootprintX, solid.pivot + axes.x * (side * solid.footprint.x / 2), side});
        handles.push_back({SolidMeasure::FootprintY, solid.pivot + axes.y * (side * solid.footprint.y / 2), side});
    }
    return handles;
}

ArtSolid draggedSolid(ArtSolid solid, const SolidHandle& handle, Vec2 pixels, const Grid& grid)
{
    constexpr double farthest = limits::pictureSide;
    if (handle.part == SolidMeasure::Pivot) {
        solid.pivot = glm::clamp(glm::round(solid.pivot + pixels), -farthest, farthest);
    } else if (handle.part == SolidMeasure::Height) {
        solid.height = std::clamp(std::round(solid.height - pixels.y), 0.0, farthest);
    } else {
        const int axis = handle.part == SolidMeasure::FootprintX ? 0 : 1;
        const double cells =
            solid.footprint[axis] + 2 * handle.side * footprintAxes(grid).inverted().linear(pixels)[axis];
        solid.footprint[axis] = std::clamp(std::round(cells * 8) / 8, 0.125, 1024.0);
    }
    return solid;
}

} // namespace terrace
