#include "edit/solids.h"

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

void setSolidMeasure(Scene& scene, const Looks& looks, std::span<const SolidOwner> owners, SolidMeasure part,
                     const ArtSolid& wanted)
{
    for (const SolidOwner owner : owners) {
        const bool isSide = part == SolidMeasure::FootprintX || part == SolidMeasure::FootprintY;
        const ArtSolid own = isSide ? solidOf(scene, looks, owner) : ArtSolid();
        editSolidSpec(scene, owner, [&](SolidSpec& spec) {
            if (isSide) {
                spec = {own.footprint.x, own.footprint.y, own.height, own.pivot.x, own.pivot.y};
                if (part == SolidMeasure::FootprintX)
                    spec.footprintX = wanted.footprint.x;
                else
                    spec.footprintY = wanted.footprint.y;
            } else if (part == SolidMeasure::Height) {
                spec.height = wanted.height;
            } else {
                spec.pivotX = wanted.pivot.x;
                spec.pivotY = wanted.pivot.y;
            }
        });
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
