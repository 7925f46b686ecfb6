#include "edit/map_extent.h"
#include "edit/terrain.h"
#include "land/deriver.h"
#include "model/limits.h"
#include "scripting/natives/things.h"

#include <QRegion>

#include <cstring>

namespace terrace {
namespace {

/// As rectangles in bands from the top down.
std::vector<Rect> rectsOf(const QRegion& region)
{
    std::vector<Rect> rects;
    for (const QRect& each : region)
        rects.push_back(Rect::at({each.x(), each.y()}, {each.width(), each.height()}));
    return rects;
}

QRegion regionOf(std::span<const Rect> rects)
{
    if (rects.size() <= 1)
        return rects.empty() ? QRegion() : QRegion(rects[0].left, rects[0].top, rects[0].width(), rects[0].height());
    return regionOf(rects.first(rects.size() / 2)) | regionOf(rects.subspan(rects.size() / 2));
}

std::vector<Rect> rectsOf(const CellSet& cells)
{
    std::vector<Rect> runs;
    for (const Cell cell : cellsOf(cells)) {
        if (!runs.empty() && runs.back().top == cell.y && runs.back().right == cell.x)
            ++runs.back().right;
        else
            runs.push_back(rectOf(cell));
    }
    // A row that repeats the one above it makes that band taller.
    std::vector<Rect> rects;
    std::size_t band = 0;
    for (auto row = runs.begin(); row != runs.end();) {
        const auto end = std::find_if(row, runs.end(), [&](const Rect& run) { return run.top != row->top; });
        const std::span above = std::span(rects).subspan(band);
        if (std::ranges::equal(above, std::span(row, end), [](const Rect& a, const Rect& b) {
                return a.left == b.left && a.right == b.right && a.bottom == b.top;
            })) {
            std::ranges::for_each(above, [](Rect& each) { ++each.bottom; });
        } else {
            band = rects.size();
            rects.insert(rects.end(), row, end);
        }
        row = end;
    }
    return rects;
}

CellSet cellsIn(const Grid& grid, const std::vector<Rect>& rects)
{
    CellSet cells;
    for (Rect rect : rects) {
        rect = rect.intersected(grid.endless ? rectOf({}).grown(limits::cellCoordinate) : grid.cells());
        checkRange(ScriptError::tr("The number of cells"), static_cast<double>(rect.area()), 0, limits::mapCells);
        forEachCellIn(rect, [&](Cell cell) { cells.set(cell, true); });
    }
    return cells;
}

/// `edits` has a column, a row and a tile for each cell, in 32 bits each.
void setCells(const ThingRef& ref, const QByteArray& edits)
{
    const Scene& scene = ref.slot->scene;
    TileMap& tiles = ref.editLayer().tiles;
    std::array<std::int32_t, 3> edit{};
    TileRef checked;
    for (qsizetype at = 0; at + qsizetype(sizeof edit) <= edits.size(); at += sizeof edit) {
        std::memcpy(edit.data(), edits.constData() + at, sizeof edit);
        const TileRef tile{static_cast<std::uint32_t>(edit[2])};
        if (std::exchange(checked, tile) != tile)
            checkTile(scene, tile);
        // A map of the script's own may get its size later.
        if (const Cell cell{edit[0], edit[1]};
            isPaintable(ref.slot->documentNumber != 0 ? scene.grid : Grid{.endless = true}, cell))
            tiles.set(cell, tile);
    }
}

/// Each mark is a column, a row, a slot or -1 for the whole cell, and a terrain.
void markTerrain(const ThingRef& layer, const ThingRef& set, const std::vector<std::vector<int>>& marks)
{
    const TerrainRef ref{set.id, set.inner};
    if (!suitsGrid(set.terrainSet().kind, layer.slot->scene.grid))
        throw ScriptError(ScriptError::tr("This terrain set was made for another kind of grid."));
    const std::vector<int> used = markSlots(set.terrainSet().kind);
    TerrainPainter painter(layer.slot->scene, layer.layer().id, ref);
    for (const std::vector<int>& mark : marks) {
        checkRange("color", mark.at(3), 0, static_cast<double>(set.terrainSet().terrains.size()));
        if (const Cell cell{mark[0], mark[1]}; !isPaintable(Grid{.endless = true}, cell))
            continue;
        else if (mark[2] < 0)
            painter.markCell(cell, mark[3]);
        else if (std::ranges::count(used, mark[2]) > 0)
            painter.markSlot(cell, mark[2], mark[3]);
    }
    painter.apply(layer.slot->edit());
}

QVariantMap selectionOf(const SlotPtr& slot)
{
    const Selection& selection = slot->selection;
    return {{"layerId", selection.layerId},
            {"objectIds", toScript(selection.propIds)},
            {"tilesetId", selection.tilesetId},
            {"tileIds", toScript(selection.tileIds)},
            {"terrain", QVariantList{selection.terrain.tilesetId, selection.terrain.set, selection.terrain.terrain}}};
}

void select(const SlotPtr& slot, const QVariantMap& change)
{
    Selection& selection = slot->selection;
    selection.layerId = change.value("layerId", selection.layerId).toInt();
    selection.tilesetId = change.value("tilesetId", selection.tilesetId).toInt();
    if (change.contains("objectIds")) {
        selection.propIds = scriptValue<std::vector<int>>(change["objectIds"]);
        selection.subject = Selection::Subject::Props;
    }
    if (change.contains("tileIds"))
        selection.tileIds = scriptValue<std::vector<int>>(change["tileIds"]);
    if (change.contains("rects"))
        selection.cells = cellsIn(slot->scene.grid, scriptValue<std::vector<Rect>>(change["rects"]));
}

void addBrushNatives(Natives& natives)
{
    // A mark is a column, a row, a tile and a layer.
    natives.add("brushMarks", [](const SlotPtr& slot) {
        QVariantList marks;
        for (const Stamp::Mark& mark : slot->selection.brush.marks) {
            const Cell cell = slot->scene.grid.moved({}, mark.offset);
            marks.push_back(QVariantList{cell.x, cell.y, toScript(mark.tile), mark.layer});
        }
        return marks;
    });
    natives.add("setBrushMarks", [](const SlotPtr& slot, const QVariantList& marks) {
        const Grid& grid = slot->scene.grid;
        Stamp brush;
        for (const QVariant& each : marks) {
            const QVariantList mark = each.toList();
            const auto tile = scriptValue<TileRef>(mark.value(2));
            checkTile(slot->scene, tile);
            brush.marks.push_back({grid.toAxial({mark.value(0).toInt(), mark.value(1).toInt()}) - grid.toAxial({}),
                                   tile, mark.value(3).toInt()});
        }
        slot->selection.brush = std::move(brush);
    });
}

} // namespace

void checkTile(const Scene& scene, TileRef tile)
{
    static const Tileset none;
    const Tileset* tileset = scene.tileset(tile.tilesetId());
    if (tile)
        checkTile(tileset ? *tileset : none, tile.tileId());
}

void addCellNatives(Natives& natives)
{
    natives.add("chunk", [](const ThingRef& ref, int column, int row) {
        const TileMap::Chunk* chunk = ref.layer().tiles.chunk({column, row});
        return chunk ? QVariant(QByteArray(reinterpret_cast<const char*>(chunk->data()), sizeof *chunk)) : QVariant();
    });
    natives.add("setCells", setCells);
    natives.add("markTerrain", markTerrain);
    natives.add("paintedRects", [](const ThingRef& ref) {
        CellSet cells;
        ref.layer().tiles.forEach([&](Cell cell, TileRef) { cells.set(cell, true); });
        return rectsOf(cells);
    });
    natives.add("combineRects", [](const QString& how, const std::vector<Rect>& a, const std::vector<Rect>& b) {
        return rectsOf(how == "add"            ? regionOf(a) | regionOf(b)
                           : how == "subtract" ? regionOf(a) - regionOf(b)
                                               : regionOf(a) & regionOf(b));
    });
    natives.add("cropMap", [](const SlotPtr& slot, const Rect& block) {
        checkRange("width", block.width(), 1, limits::mapSide);
        checkRange("height", block.height(), 1, limits::mapSide);
        cropMap(slot->edit(), block, slot->scene.grid.endless);
    });
    natives.add("selection", selectionOf);
    natives.add("selectedRects", [](const SlotPtr& slot) { return rectsOf(slot->selection.cells); });
    natives.add("select", [](const SlotPtr& slot, const QVariantMap& change) { select(slot, change); });
    natives.add("cellsOfRects", [](const SlotPtr& slot, const std::vector<Rect>& rects) {
        return cellsOf(cellsIn(slot->scene.grid, rects));
    });
    addBrushNatives(natives);
}

} // namespace terrace
