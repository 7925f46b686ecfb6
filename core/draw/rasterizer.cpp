#include "draw/rasterizer.h"

#include <set>

namespace terrace {
namespace {

/// Tiled keeps cells in chunks of 16, and measures a layer by whole chunks.
Rect wholeChunks(const Rect& cells)
{
    constexpr int side = 16;
    return {floorDiv(cells.left, side) * side, floorDiv(cells.top, side) * side, -floorDiv(-cells.right, side) * side,
            -floorDiv(-cells.bottom, side) * side};
}

Rect tiledCells(const Scene& scene)
{
    if (!scene.grid.endless)
        return scene.grid.cells();
    Rect used;
    for (const Layer& layer : scene.layers)
        used = used.united(layer.tiles.bounds());
    return used.isEmpty() ? Rect{0, 0, 1, 1} : wholeChunks(used);
}

Rect tiledMapRect(const Scene& scene)
{
    const Grid& grid = scene.grid;
    const Rect cells = tiledCells(scene);
    if (grid.shape == GridShape::Isometric) {
        const int span = cells.width() + cells.height();
        // It finds the corner of an endless map from x + y alone, even where that crops the map.
        return Rect::at(floored(grid.step() * static_cast<double>(cells.left + cells.top)),
                        floored(grid.step() * static_cast<double>(span)));
    }
    const Rect pixels = grid.pixelsOf(cells);
    if (grid.endless || !grid.isStaggered())
        return pixels;
    // A map of one line has no room for that line's shift.
    return Rect::at({0, 0}, pixels.size());
}

/// The top-left pixel from which a layer's cells are looked for.
Point searchCorner(const Scene& scene, const Layer& layer)
{
    std::set<int> used;
    layer.tiles.forEach([&](Cell, TileRef tile) { used.insert(tile.tilesetId()); });
    int largest = 0;
    Point offset(0);
    for (const int id : used) {
        if (const Tileset* tileset = scene.tileset(id)) {
            largest = std::max({largest, tileset->tileWidth, tileset->tileHeight});
            offset = {std::max(offset.x, tileset->offset.x), std::max(offset.y, tileset->offset.y)};
        }
    }
    const Point corner = scene.grid.pixelsOf(wholeChunks(layer.tiles.bounds())).topLeft();
    return corner - offset - Point(largest - scene.grid.tileWidth, 0);
}

RowNudges nudgesOf(const Scene& scene, const Layer& layer)
{
    // Rows are laid from the cell at the search corner, half a tile rounded down apart, and cut to whole pixels.
    const Grid& grid = scene.grid;
    const Point half(grid.tileWidth / 2, grid.tileHeight / 2);
    const Vec2 corner = searchCorner(scene, layer);
    Cell cell = grid.cellAt(corner);
    const auto bottomLeft = [&](Cell of) { return grid.cellCentre(of) + grid.step() * Vec2(-1, 1); };
    Vec2 start = grid.cellCentre(cell) + Vec2(-half.x, grid.step().y);
    const bool upper = start.y - corner.y > half.y;
    const bool left = corner.x - start.x < half.x;
    if (upper) {
        --(left ? cell.x : cell.y);
        start += Vec2(left ? -half.x : half.x, -half.y);
    }
    const bool stepsLeft = upper != left;
    const Cell next = stepsLeft ? Cell{cell.x, cell.y + 1} : Cell{cell.x + 1, cell.y};
    const double down = start.y - bottomLeft(cell).y;

    RowNudges nudges;
    nudges[(cell.x + cell.y) & 1] = {std::trunc(start.x) - bottomLeft(cell).x, down};
    nudges[(next.x + next.y) & 1] = {std::trunc(start.x + (stepsLeft ? -half.x : half.x)) - bottomLeft(next).x, down};
    return nudges;
}

} // namespace

Rect tiledFrame(const Stage& stage)
{
    const Rect map = tiledMapRect(stage.scene());
    Rect frame = map;
    for (const StagedLayer& staged : stage.layers()) {
        const Vec2 offset = staged.state.offset;
        frame = frame.united(boundsOf(std::array{Vec2(map.topLeft()) + offset, Vec2(map.right, map.bottom) + offset}));
    }
    return frame;
}

std::map<int, RowNudges> rasterizerNudges(const Scene& scene)
{
    std::map<int, RowNudges> nudges;
    const Grid& grid = scene.grid;
    if (grid.shape != GridShape::Isometric || (grid.tileWidth % 2 == 0 && grid.tileHeight % 2 == 0))
        return nudges;
    for (const Layer& layer : scene.layers) {
        if (layer.kind == LayerKind::Tiles)
            nudges[layer.id] = nudgesOf(scene, layer);
    }
    return nudges;
}

} // namespace terrace
