#include "edit/painting.h"

#include "grid/lattice.h"
#include "model/limits.h"

namespace terrace {
namespace {

Rect floodBounds(const Scene& scene, Cell start)
{
    if (!scene.grid.endless)
        return scene.grid.cells();
    constexpr int furthest = 2048;
    return scene.usedCells().united(scene.grid.cells()).intersected(rectOf(start).grown(furthest));
}

/// The steps in columns and rows to a cell's neighbours, by whether its column and its row are odd.
std::array<std::vector<Point>, 4> neighbourSteps(const Grid& grid)
{
    std::array<std::vector<Point>, 4> steps;
    for (int parity = 0; parity < 4; ++parity) {
        const Cell from{parity & 1, parity >> 1};
        for (const Cell to : neighbours(grid, from))
            steps[parity].emplace_back(to.x - from.x, to.y - from.y);
    }
    return steps;
}

} // namespace

bool isPaintable(const Grid& grid, Cell cell)
{
    return grid.contains(cell) && std::max(std::abs(cell.x), std::abs(cell.y)) < limits::cellCoordinate;
}

void paintStamp(Scene& scene, int layerId, const Stamp& stamp, Cell at)
{
    Layer* layer = scene.editLayer(layerId);
    for (const Stamp::Mark& mark : stamp.marks) {
        if (const Cell cell = scene.grid.moved(at, mark.offset); layer && isPaintable(scene.grid, cell))
            layer->tiles.set(cell, mark.tile);
    }
}

CellSet floodRegion(const Scene& scene, int layerId, Cell start)
{
    CellSet region;
    const Rect bounds = floodBounds(scene, start);
    const Layer* layer = scene.layer(layerId);
    if (!layer || !bounds.contains(start.x, start.y))
        return region;

    TileMap::Reader tiles(layer->tiles);
    const TileRef wanted = tiles.at(start);
    const auto steps = neighbourSteps(scene.grid);
    std::vector<bool> tried(bounds.area());
    std::vector<Cell> open;
    const auto enter = [&](Cell cell) {
        auto seen = tried[static_cast<std::size_t>(cell.y - bounds.top) * bounds.width() + (cell.x - bounds.left)];
        if (!seen && tiles.at(cell) == wanted)
            open.push_back(cell);
        seen = true;
    };

    Cell key = chunkOf(start);
    CellSet::Chunk* chunk = &region.editChunk(key);
    for (enter(start); !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        if (chunkOf(cell) != key) {
            key = chunkOf(cell);
            chunk = &region.editChunk(key);
        }
        (*chunk)[indexInChunk(cell)] = true;
        for (const Point step : steps[(cell.x & 1) | (cell.y & 1) << 1]) {
            if (bounds.contains(cell.x + step.x, cell.y + step.y))
                enter({cell.x + step.x, cell.y + step.y});
        }
    }
    return region;
}

void fillCells(Scene& scene, int layerId, const CellSet& cells, TileRef tile)
{
    Layer* layer = scene.editLayer(layerId);
    if (!layer)
        return;
    cells.forEachChunk([&](Cell key, const CellSet::Chunk& chosen) {
        TileMap::Chunk& tiles = layer->tiles.editChunk(key);
        for (std::size_t i = 0; i < chosen.size(); ++i)
            tiles[i] = chosen[i] ? tile : tiles[i];
    });
}

BrushStroke::BrushStroke(Scene scene, int layerId, Stamp stamp, Cell start)
    : Gesture(std::move(scene))
    , m_layerId(layerId)
    , m_stamp(std::move(stamp))
    , m_last(start)
{
}

void BrushStroke::moveTo(const Pointer& pointer)
{
    // A fast mouse skips cells, so join each position to the one before.
    for (const Cell cell : line(m_draft.grid, m_last, pointer.cell))
        paintStamp(m_draft, m_layerId, m_stamp, cell);
    m_last = pointer.cell;
}

} // namespace terrace
