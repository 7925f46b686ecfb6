#pragma once

#include "edit/parts.h"
#include "support/sketch.h"

/// Art that shows known parts, for a grid of 128 x 64 cells.
namespace terrace::test {

constexpr Grid kitGrid{.tileWidth = 128, .tileHeight = 64};
/// The pixel of the art that is the middle of its cell.
constexpr Vec2 kitCentre{80, 150};

/// Takes parts whose corners are measured from the far corner of that cell to the picture's ground, and turns them.
inline SolidParts inKitCell(SolidParts parts, int quarters = 0, const Grid& grid = kitGrid)
{
    const Vec2 centre = grid.pixelToGround(kitCentre);
    for (SolidPart& part : parts)
        part.corner += centre - 0.5;
    return turnedParts(parts, quarters, centre);
}

inline Picture pictureOfParts(const SolidParts& parts, const Grid& grid = kitGrid)
{
    const Projection projection(grid);
    Picture picture({160, 200});
    for (const Solid& solid : solidsOf(parts)) {
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                if (castRay(solid, Vec2(x, y) + 0.5, projection).miss == 0)
                    picture.row(y)[x] = 0xFFC0A070;
            }
        }
    }
    return picture;
}

/// A tile that is drawn in its place in a cell, and has no stated solid.
inline TileRef addKitPiece(Sketch& sketch, const std::string& name, const SolidParts& parts)
{
    const TileRef tile = sketch.addTile(pictureOfParts(parts));
    Tileset& tileset = *sketch.scene.editTileset(Sketch::tilesetId);
    tileset.placement = Placement::Pivot;
    Tile& piece = tileset.tiles[tile.tileId()];
    piece.part = Rect::at({0, 0}, piece.image.size); // A part of a picture goes by its class.
    piece.className = name;
    piece.cellCentreX = kitCentre.x;
    piece.cellCentreY = kitCentre.y;
    return tile;
}

inline SolidParts kitDoorway()
{
    return {{{0, 0}, {0.25, 0.25}, 0, 90}, {{0.75, 0}, {0.25, 0.25}, 0, 90}, {{0.25, 0}, {0.5, 0.25}, 70, 20}};
}

inline SolidParts kitStairs()
{
    SolidParts parts;
    for (int stair = 0; stair < 4; ++stair)
        parts.push_back({{stair / 4.0, 0}, {0.25, 1}, 0, 12.0 * (stair + 1), true});
    return parts;
}

/// The room that two solids share, as a share of the room that either takes.
inline double sharedRoom(const SolidParts& first, const SolidParts& second)
{
    const std::vector<Solid> a = solidsOf(first);
    const std::vector<Solid> b = solidsOf(second);
    Solid box = a.front();
    for (const std::vector<Solid>* solids : {&a, &b}) {
        for (const Solid& solid : *solids)
            box = united(box, solid);
    }
    constexpr int samples = 23;
    int both = 0;
    int either = 0;
    for (int sample = 0; sample < samples * samples * samples; ++sample) {
        const Point column(sample % samples, sample / samples % samples);
        const int level = sample / samples / samples;
        const Vec2 ground = box.low() + box.footprint * (Vec2(column) + 0.41) / double{samples};
        const double z = box.top * (level + 0.37) / samples;
        const auto holds = [&](const Solid& each) {
            return each.holds(ground) && z >= each.bottom && z < each.topAt(ground);
        };
        const bool inA = std::ranges::any_of(a, holds);
        const bool inB = std::ranges::any_of(b, holds);
        both += inA && inB ? 1 : 0;
        either += inA || inB ? 1 : 0;
    }
    return 1.0 * both / either;
}

} // namespace terrace::test
