#include "support/land.h"

#include "edit/layers.h"
#include "edit/painting.h"
#include "edit/terrain.h"
#include "grid/lattice.h"
#include "land/edges.h"
#include "land/follower.h"
#include "support/grids.h"

namespace terrace::test {
namespace {

constexpr int roadLayer = 4;

TerrainMarks marksOnSides(TerrainKind kind, Sides sides, int terrain)
{
    TerrainMarks marks{};
    for (int side = 0; side < 6; ++side) {
        if ((sides >> side & 1) != 0)
            marks.at(slotOfSide(kind, side)) = static_cast<std::uint8_t>(terrain);
    }
    return marks;
}

} // namespace

Picture markedPicture(const Grid& grid, TerrainKind kind, const TerrainMarks& marks, std::span<const Pixel> colours)
{
    Picture picture = cellPicture(grid, 0xFF000000);
    const std::vector<int> used = markSlots(kind);
    const Vec2 size = grid.cellSize();
    forEachCellIn(picture.rect(), [&](Cell pixel) {
        const Vec2 at = (Vec2(pixel.x, pixel.y) + 0.5) / size - 0.5;
        const auto away = [&](int slot) {
            const Vec2 place = slotPosition(grid, kind, slot) / size;
            return isByEdges(kind) ? distanceToSegment(at, {0, 0}, place) : lengthOf(at - place);
        };
        const int nearest = std::ranges::min(used, {}, away);
        const Pixel colour = colours[isByEdges(kind) && away(nearest) > 0.12 ? 0 : marks.at(nearest)];
        const auto grain = static_cast<Pixel>(chanceAt({pixel.x, pixel.y}, marks[0] + 3U * marks[3]) * 16) * 0x010101;
        Pixel& own = picture.row(pixel.y)[pixel.x];
        own = own == 0 || colour == 0 ? 0 : colour + grain;
    });
    return picture;
}

std::vector<TerrainMarks> allCombinations(TerrainKind kind, int lowest, int highest)
{
    std::vector<TerrainMarks> all(1);
    for (const int slot : markSlots(kind)) {
        for (TerrainMarks marks : std::exchange(all, {})) {
            for (marks.at(slot) = static_cast<std::uint8_t>(lowest); marks.at(slot) <= highest; ++marks.at(slot))
                all.push_back(marks);
        }
    }
    return all;
}

LandSketch::LandSketch(const Grid& grid)
    : Sketch(grid)
{
    const TerrainKind kind = grid.isHex() ? TerrainKind::HexEdges : TerrainKind::Edges;
    const int sides = static_cast<int>(directions(grid).size());
    const auto addPicture = [&] {
        return addTile(cellPicture(grid, distinctColour(scene.tileset(tilesetId)->idLimit()))).tileId();
    };
    TerrainSet land{.name = "Land", .kind = kind, .use = TerrainUse::Fringes};
    for (const char* name : {"Sea", "Sand", "Grass"})
        land.terrains.push_back({.name = name, .wholeTileIds = {addPicture()}, .blocked = land.terrains.empty()});
    TerrainSet roads{.name = "Roads", .kind = kind, .terrains = {{.name = "Road", .cost = 0.5}}};
    for (Sides each = 1; each < 1 << sides; ++each)
        roads.marks[addPicture()] = marksOnSides(kind, each, 1);
    TerrainSet lines{.name = "Lines",
                     .kind = kind,
                     .terrains = {{.name = "Stream", .cost = 2}, {.name = "Hedge", .blocked = true, .height = 30}},
                     .use = TerrainUse::Lines};
    for (int side = 0; side < sides; ++side) {
        land.marks[addPicture()] = marksOnSides(kind, 1 << side, sand.terrain);
        land.marks[addPicture()] = marksOnSides(kind, 1 << side, grass.terrain);
        land.marks[addPicture()] = marksOnSides(kind, 1 << side | 1 << (side + 1) % sides, grass.terrain);
        for (const int terrain : {stream.terrain, hedge.terrain})
            lines.marks[addPicture()] = marksOnSides(kind, 1 << side, terrain);
    }
    scene.editTileset(tilesetId)->terrainSets = {land, roads, lines};
    addLayer(scene, LayerKind::Tiles, "Roads", groundLayer);
}

void LandSketch::fill(const TerrainRef& ref)
{
    forEachCellIn(scene.grid.cells(), [&](Cell cell) { paint(groundLayer, cell, tileOf(ref)); });
}

void LandSketch::drawRoad(Cell from, Cell to)
{
    TerrainStroke stroke(scene, roadLayer, road, 0, {.cell = from});
    stroke.moveTo({.cell = to});
    scene = stroke.draft();
    Follower(art).refresh(scene);
}

void LandSketch::drawEdge(const TerrainRef& ref, Cell cell, int side)
{
    const auto [from, to] = endsOf(scene.grid, {cell, side});
    scene = EdgeStroke(scene, groundLayer, ref, false, (from + to) * 0.45 + scene.grid.cellCentre(cell) * 0.1).draft();
    Follower(art).refresh(scene);
}

void LandSketch::scramble(std::uint32_t seed)
{
    Dice dice(seed);
    const auto anyCell = [&] {
        return Cell{dice.between(0, scene.grid.columns - 1), dice.between(0, scene.grid.rows - 1)};
    };
    terrain(sand).cost = 2.5;
    fill(grass);
    for (int i = 0; i < scene.grid.cells().area() / 8; ++i) {
        paint(groundLayer, anyCell(), tileOf(i % 3 == 0 ? sea : sand));
        scene.heights.set(anyCell(), static_cast<std::int16_t>(10 * dice.between(0, 3)));
        const Cell cell = anyCell();
        drawEdge(i % 2 == 0 ? stream : hedge, cell, dice.between(0, 3));
    }
    for (int i = 0; i < 3; ++i) {
        const Cell from = anyCell();
        drawRoad(from, anyCell());
    }
}

} // namespace terrace::test
