#include "model/sheet_resize.h"

namespace terrace {
namespace {

template <typename Value>
void renumberKeys(std::map<int, Value>& byId, const SheetResize& resize)
{
    std::map<int, Value> moved;
    for (auto& [id, value] : byId)
        moved.emplace(resize.newId(id), std::move(value));
    byId = std::move(moved);
}

} // namespace

int SheetResize::newId(int tileId) const
{
    if (!changesIds() || tileId < 0)
        return tileId;
    const std::int64_t row = tileId / oldColumns;
    const int column = tileId % oldColumns;
    const bool cutOff = oldColumns > layout.x && (column >= layout.x || row >= layout.y);
    const std::int64_t id = cutOff ? std::int64_t{layout.x} * layout.y + tileId : row * layout.x + column;
    return static_cast<int>(std::min<std::int64_t>(id, TileRef::maxTileId));
}

void resizeSheet(Tileset& tileset, Point size)
{
    const SheetResize resize{tileset.columns, tileset.sheetLayout(size)};
    tileset.sheet.size = size;
    tileset.columns = resize.layout.x;
    tileset.tileCount = std::min(resize.layout.x * resize.layout.y, TileRef::maxTileId + 1);
    if (!resize.changesIds())
        return;
    renumberKeys(tileset.tiles, resize);
    for (int& tileId : tileset.order)
        tileId = resize.newId(tileId);
    for (auto& [id, tile] : tileset.tiles) {
        for (AnimationFrame& frame : tile.animation)
            frame.tileId = resize.newId(frame.tileId);
    }
    for (TerrainSet& set : tileset.terrainSets) {
        set.tileId = resize.newId(set.tileId);
        renumberKeys(set.marks, resize);
        for (Terrain& terrain : set.terrains) {
            terrain.tileId = resize.newId(terrain.tileId);
            for (int& tileId : terrain.wholeTileIds)
                tileId = resize.newId(tileId);
        }
    }
}

void renumberUses(Scene& scene, int tilesetId, const SheetResize& resize)
{
    if (!resize.changesIds())
        return;
    const auto renumber = [&](Prop& prop) {
        if (prop.tile.tilesetId() == tilesetId)
            prop.tile = resize.newTile(prop.tile);
    };
    for (Layer& layer : scene.layers) {
        const TileMap before = layer.tiles;
        before.forEach([&](Cell cell, TileRef tile) {
            if (tile.tilesetId() == tilesetId)
                layer.tiles.set(cell, resize.newTile(tile));
        });
        layer.props.editAll(renumber);
    }
    for (PropTemplate& source : scene.templates.edit())
        renumber(source.prop);
    editStoredTiles(scene, [&](TileRef tile) { return tile.tilesetId() == tilesetId ? resize.newTile(tile) : tile; });
}

void resizeSheet(Scene& scene, int tilesetId, Point size)
{
    if (Tileset* tileset = scene.editTileset(tilesetId)) {
        const SheetResize resize{tileset->columns, tileset->sheetLayout(size)};
        resizeSheet(*tileset, size);
        renumberUses(scene, tilesetId, resize);
    }
}

} // namespace terrace
