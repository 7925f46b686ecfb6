#include "draw/placement.h"

#include <glm/common.hpp>

namespace terrace {
namespace {

bool isTransposed(TileRef tile, const Grid& grid)
{
    return tile.has(TileRef::diagonal) && !grid.isHex();
}

/// Fits a picture into a box whose top-left corner is the origin, as Tiled does.
Affine intoBox(const Tileset& tileset, TileRef tile, Point size, Vec2 box, const Grid& grid)
{
    Vec2 scale = box / Vec2(size);
    if (tileset.keepsAspect)
        scale = Vec2(std::min(scale.x, scale.y));
    Vec2 middle = box / 2.0 + Vec2(tileset.offset) * scale;
    if (isTransposed(tile, grid))
        middle += (box.y - box.x) / 2 * Vec2(1, 1); // It keeps its bottom-left corner.
    return Affine::shift(middle) * orientationOf(tile, grid) * Affine::scale(scale) * Affine::shift(Vec2(size) / -2.0);
}

Vec2 mirroredFootprint(Vec2 footprint, TileRef tile, const Grid& grid)
{
    const bool swaps = grid.isDiamond() ? tile.has(TileRef::flipX) : isTransposed(tile, grid);
    return swaps ? Vec2(footprint.y, footprint.x) : footprint;
}

/// What placing a picture does to the ground that it stands on, in cells. Diamonds are seen from the side, so there
/// only a mirror counts.
Affine groundTurnOf(TileRef tile, const Affine& placement, const Grid& grid)
{
    if (grid.isDiamond()) {
        const Affine mirror = tile.has(TileRef::flipX) ? Affine{{0, 1}, {1, 0}} : Affine();
        return Affine::scale(Vec2(lengthOf(placement.x))) * mirror;
    }
    // A picture that is only stretched upwards gets taller, and no deeper.
    const Vec2 down = placement.y * (lengthOf(placement.x) / std::max(1e-9, lengthOf(placement.y)));
    return Affine::scale(1.0 / grid.step()) * Affine{placement.x, down} * Affine::scale(grid.step());
}

/// Of the box around a turned one.
Vec2 turnedSize(Vec2 size, const Affine& turn)
{
    return glm::abs(turn.x) * size.x + glm::abs(turn.y) * size.y;
}

Rise turnedRise(const SolidPart& part, const Affine& turn)
{
    if (part.rises == Rise::None)
        return Rise::None;
    const Vec2 uphill = turn.linear(Solid{{}, {1, 1}, 0, 1, part.rises}.slope());
    if (std::abs(uphill.x) >= std::abs(uphill.y))
        return uphill.x > 0 ? Rise::PlusX : Rise::MinusX;
    return uphill.y > 0 ? Rise::PlusY : Rise::MinusY;
}

Vec2 statedFootprint(const SolidSpec& spec)
{
    return {spec.footprintX.value_or(1), spec.footprintY.value_or(1)};
}

} // namespace

Affine orientationOf(TileRef tile, const Grid& grid)
{
    const Affine flips = Affine::scale({tile.has(TileRef::flipX) ? -1 : 1, tile.has(TileRef::flipY) ? -1 : 1});
    if (grid.isHex())
        return Affine::turn((tile.has(TileRef::diagonal) ? 60 : 0) + (tile.has(TileRef::turn120) ? 120 : 0)) * flips;
    return isTransposed(tile, grid) ? flips * Affine{{0, 1}, {1, 0}} : flips;
}

Point statedSize(const Tileset& tileset, int tileId)
{
    const Tile& tile = tileset.tile(tileId);
    if (!tile.image.isSet())
        return {tileset.tileWidth, tileset.tileHeight};
    return tile.part.isEmpty() ? tile.image.size : tile.part.size();
}

bool standsOnPivot(const Tileset& tileset, int tileId)
{
    return tileset.placement == Placement::Pivot && !tileset.fitsCell && !tileset.tile(tileId).isDrawnInPlace();
}

Point spanOf(const Tileset& tileset, TileRef tile, const Grid& grid)
{
    if (tileset.placement != Placement::Pivot || grid.isHex() || tileset.tile(tile.tileId()).isDrawnInPlace())
        return {1, 1};
    const Vec2 footprint = mirroredFootprint(statedFootprint(tileset.tile(tile.tileId()).solid), tile, grid);
    constexpr double overhang = 0.25;
    return {std::max(1, ceilToInt(footprint.x - overhang)), std::max(1, ceilToInt(footprint.y - overhang))};
}

Vec2 middleOfSpan(Point span, const Grid& grid)
{
    return grid.groundToPixel(Vec2(1 - span) / 2.0) - grid.groundToPixel({0, 0});
}

Affine tilePlacement(const Tileset& tileset, TileRef tile, Point size, const Grid& grid)
{
    const Vec2 cell = grid.cellSize();
    if (tileset.placement == Placement::Corner || tileset.fitsCell) {
        const Vec2 box = tileset.fitsCell ? Vec2(grid.tileWidth, grid.tileHeight) : Vec2(size);
        return Affine::shift({-cell.x / 2, cell.y / 2 - box.y}) * intoBox(tileset, tile, size, box, grid);
    }
    const Tile& listed = tileset.tile(tile.tileId());
    const SolidSpec& spec = listed.solid;
    const Vec2 resting = restingPivot(size, statedFootprint(spec), grid);
    const Vec2 pivot(listed.cellCentreX.value_or(spec.pivotX.value_or(resting.x)),
                     listed.cellCentreY.value_or(spec.pivotY.value_or(resting.y)));
    return Affine::shift(middleOfSpan(spanOf(tileset, tile, grid), grid)) * orientationOf(tile, grid)
        * Affine::shift(-pivot);
}

Vec2 cellCentreIn(const Tileset& tileset, int tileId, const Grid& grid)
{
    const Point size = glm::max(statedSize(tileset, tileId), Point(1));
    return tilePlacement(tileset, TileRef::of(tileset.id, tileId), size, grid).inverted().origin;
}

Vec2 anchorOf(const Tileset& tileset, const Grid& grid)
{
    if (tileset.alignment == Alignment::Unspecified)
        return {grid.shape == GridShape::Isometric ? 0.5 : 0.0, 1};
    const auto place = std::div(static_cast<int>(tileset.alignment) - static_cast<int>(Alignment::TopLeft), 3);
    return Vec2(place.rem, place.quot) / 2.0;
}

Affine propPlacement(const Tileset& tileset, const Prop& prop, Point size, const Grid& grid)
{
    const Vec2 box(prop.size.x != 0 ? prop.size.x : size.x, prop.size.y != 0 ? prop.size.y : size.y);
    return Affine::turn(prop.rotation) * Affine::shift(-anchorOf(tileset, grid) * box)
        * intoBox(tileset, prop.tile, size, box, grid);
}

ArtSolid placedSolid(const ArtSolid& solid, TileRef tile, Point size, const Affine& placement, const Grid& grid)
{
    // Art that is flipped upside down still stands on the lower end of its frame.
    const Vec2 pivot(solid.pivot.x, tile.has(TileRef::flipY) ? size.y - solid.pivot.y : solid.pivot.y);
    ArtSolid placed{mirroredFootprint(solid.footprint, tile, grid) * lengthOf(placement.x),
                    solid.height * lengthOf(placement.y), placement(pivot), solid.certainty};
    if (solid.parts.empty())
        return placed;

    const Affine onGround = groundTurnOf(tile, placement, grid);
    placed.footprint = turnedSize(solid.footprint, onGround);
    for (SolidPart part : solid.parts) {
        const Vec2 middle = onGround.linear(part.corner + (part.size - solid.footprint) / 2.0);
        part.rises = turnedRise(part, onGround);
        part.size = turnedSize(part.size, onGround);
        part.corner = middle + (placed.footprint - part.size) / 2.0;
        part.z *= lengthOf(placement.y);
        part.height *= lengthOf(placement.y);
        placed.parts.push_back(part);
    }
    return placed;
}

} // namespace terrace
