#include "edit/painting.h"

#include "draw/placement.h"
#include "edit/stamps.h"
#include "grid/lattice.h"

#include <set>

namespace terrace {
namespace {

/// A stamp repeats at whole multiples of (width, 0) and (shift, height).
struct Repeat {
    int width = 1;
    int height = 1;
    int shift = 0;

    /// The same for all offsets that the repeats lay on each other.
    Axial fold(Axial offset) const
    {
        const int rows = floorDiv(offset.r, height);
        return {static_cast<int>(((offset.q - std::int64_t{rows} * shift) % width + width) % width),
                offset.r - rows * height};
    }
};

/// The way that a stamp's shape tiles the plane with no gap; for a shape that doesn't, the box around it.
Repeat repeatOf(const Stamp& stamp)
{
    std::set<Axial> shape;
    Rect box;
    for (const Stamp::Mark& mark : stamp.marks) {
        shape.insert(mark.offset);
        box = box.united(rectOf({mark.offset.q, mark.offset.r}));
    }
    constexpr int mostToSearch = 256;
    const int size = static_cast<int>(shape.size());
    for (int height = box.height(); size != box.area() && size <= mostToSearch && height > 0; --height) {
        for (int shift = 0; size % height == 0 && shift < size / height; ++shift) {
            const Repeat repeat{size / height, height, shift};
            std::set<Axial> folded;
            if (std::ranges::all_of(shape, [&](Axial offset) { return folded.insert(repeat.fold(offset)).second; }))
                return repeat;
        }
    }
    return {box.width(), box.height(), 0};
}

Point spanOfInk(const Scene& scene, const Ink& ink)
{
    const TileRef tile = ink.stamp.marks.front().tile;
    const Tileset* tileset = ink.stamp.marks.size() == 1 ? scene.tileset(tile.tilesetId()) : nullptr;
    return tileset ? spanOf(*tileset, tile, scene.grid) : Point(1);
}

void fillPlainly(TileMap& tiles, const CellSet& cells, TileRef tile)
{
    cells.forEachChunk([&](Cell key, const CellSet::Chunk& chosen) {
        TileMap::Chunk& chunk = tiles.editChunk(key);
        for (std::size_t i = 0; i < chosen.size(); ++i)
            chunk[i] = chosen[i] ? tile : chunk[i];
    });
}

void fillWithBlocks(TileMap& tiles, const Grid& grid, const CellSet& cells, TileRef tile, Point span)
{
    Axial least{coordinateLimit, coordinateLimit};
    cells.forEach([&](Cell cell, bool) {
        least = {std::min(least.q, grid.toAxial(cell).q), std::min(least.r, grid.toAxial(cell).r)};
    });
    cells.forEach([&](Cell cell, bool) {
        const Axial offset = grid.toAxial(cell) - least;
        bool fits = offset.q % span.x == span.x - 1 && offset.r % span.y == span.y - 1;
        for (int i = 0; fits && i < span.x * span.y; ++i)
            fits = cells.at(grid.moved(cell, {-(i % span.x), -(i / span.x)}));
        tiles.set(cell, fits ? tile : TileRef());
    });
}

} // namespace

double chanceAt(Axial place, std::uint32_t seed)
{
    std::uint64_t bits =
        (std::uint64_t{static_cast<std::uint32_t>(place.q)} << 32 | static_cast<std::uint32_t>(place.r))
        + (seed + 1ULL) * 0x9E3779B97F4A7C15ULL;
    for (const std::uint64_t odd : {0xBF58476D1CE4E5B9ULL, 0x94D049BB133111EBULL})
        bits = (bits ^ bits >> 31) * odd;
    return static_cast<double>(bits >> 40) / (1 << 24);
}

TileRef weightedTile(const Scene& scene, std::span<const TileRef> tiles, double chance)
{
    double left = 0;
    for (const TileRef tile : tiles)
        left += scene.tile(tile).probability * chance;
    for (const TileRef tile : tiles) {
        left -= scene.tile(tile).probability;
        if (left < 0)
            return tile;
    }
    return tiles.front();
}

void paintStamp(Scene& scene, int layerId, const Stamp& stamp, Cell at)
{
    for (const Stamp::Mark& mark : stamp.marks) {
        Layer* layer = scene.editLayer(mark.layer == 0 ? layerId : layerOfMark(scene, layerId, mark.layer));
        if (const Cell cell = scene.grid.moved(at, mark.offset); layer && isPaintable(scene.grid, cell))
            layer->tiles.set(cell, mark.tile);
    }
}

void paintCells(Scene& scene, int layerId, const CellSet& cells, const Ink& ink, Cell origin)
{
    Layer* layer = scene.editLayer(layerId);
    if (!layer || ink.stamp.isEmpty())
        return;
    const Grid& grid = scene.grid;
    if (const Point span = spanOfInk(scene, ink); span != Point(1))
        return fillWithBlocks(layer->tiles, grid, cells, ink.stamp.marks.front().tile, span);
    if (ink.stamp.marks.size() == 1)
        return fillPlainly(layer->tiles, cells, ink.stamp.marks.front().tile);

    if (ink.random) {
        std::vector<TileRef> tiles(ink.stamp.marks.size());
        std::ranges::transform(ink.stamp.marks, tiles.begin(), &Stamp::Mark::tile);
        cells.forEach([&](Cell cell, bool) {
            layer->tiles.set(cell, weightedTile(scene, tiles, chanceAt(grid.toAxial(cell), ink.seed)));
        });
        return;
    }
    const Repeat repeat = repeatOf(ink.stamp);
    std::map<Axial, Stamp> pattern;
    for (const Stamp::Mark& mark : ink.stamp.marks)
        pattern[repeat.fold(mark.offset)].marks.push_back({{}, mark.tile, mark.layer});
    cells.forEach([&](Cell cell, bool) {
        if (const auto part = pattern.find(repeat.fold(grid.toAxial(cell) - grid.toAxial(origin)));
            part != pattern.end())
            paintStamp(scene, layerId, part->second, cell);
    });
}

void replaceTile(Scene& scene, TileRef old, TileRef replacement)
{
    const auto replaced = [&](TileRef tile) { return replacement.withFlags(tile.flags()); };
    for (Layer& layer : scene.layers) {
        if (!old || !replacement || stateOf(scene, layer).locked)
            continue;
        const Layer before = layer;
        before.tiles.forEach([&](Cell cell, TileRef tile) {
            if (tile.plain() == old.plain())
                layer.tiles.set(cell, replaced(tile));
        });
        before.props.forEach([&](const Prop& prop) {
            if (Prop* edited = prop.tile.plain() == old.plain() ? layer.props.edit(prop.id) : nullptr) {
                edited->tile = replaced(prop.tile);
                edited->size = scene.tileset(replacement.tilesetId())
                    ? statedSize(*scene.tileset(replacement.tilesetId()), replacement.tileId())
                    : Point(0);
            }
        });
    }
}

void confineChanges(Scene& scene, const Scene& before, const CellSet& allowed)
{
    if (allowed.isEmpty())
        return;
    for (Layer& layer : scene.layers) {
        const TileMap changed = layer.tiles;
        if (const Layer* was = before.layer(layer.id)) {
            changed.forEachChange(was->tiles, [&](Cell cell, TileRef old, TileRef) {
                if (!allowed.at(cell))
                    layer.tiles.set(cell, old);
            });
        }
    }
}

BrushStroke::BrushStroke(Scene scene, int layerId, Ink ink, Cell start, int radius)
    : Gesture(std::move(scene))
    , m_layerId(layerId)
    , m_ink(std::move(ink))
    , m_radius(radius)
    , m_start(start)
    , m_last(start)
{
}

void BrushStroke::dab(Cell cell)
{
    const Grid& grid = m_draft.grid;
    const Point span = spanOfInk(m_draft, m_ink);
    const std::vector<Cell> cells = cellsAround(grid, cell, m_radius);
    if (span == Point(1) && (m_radius > 0 || m_ink.random))
        return paintCells(m_draft, m_layerId, setOf(grid, cells), m_ink, m_start);
    for (const Cell each : cells) {
        const Axial offset = grid.toAxial(each) - grid.toAxial(m_start);
        paintStamp(m_draft, m_layerId, m_ink.stamp,
                   grid.moved(m_start, {-floorDiv(-offset.q, span.x) * span.x, -floorDiv(-offset.r, span.y) * span.y}));
    }
}

void BrushStroke::moveTo(const Pointer& pointer)
{
    // A fast mouse skips cells, so join each position to the one before.
    for (const Cell cell :
         m_ink.stamp.isEmpty() ? std::vector<Cell>() : shapeCells(m_draft.grid, CellShape::Line, m_last, pointer.cell))
        dab(cell);
    m_last = pointer.cell;
}

} // namespace terrace
