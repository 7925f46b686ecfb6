#pragma once

#include "model/scene.h"

namespace terrace {

/// A sheet's tile ids count along its rows, so they change when it gains or loses columns.
struct SheetResize {
    int oldColumns = 0; ///< 0 if unknown: then no id changes.
    Point layout{0, 0}; ///< The new columns and rows.

    bool changesIds() const { return oldColumns > 0 && layout.x > 0 && oldColumns != layout.x; }
    /// The id of the same art. A tile that was cut off gets an id past the sheet's end, never another tile's.
    int newId(int tileId) const;
    TileRef newTile(TileRef tile) const { return TileRef::of(tile.tilesetId(), newId(tile.tileId()), tile.flags()); }
};

/// Fits the tileset to a sheet of `size` pixels; tile settings, animations and terrain marks stay on their art.
void resizeSheet(Tileset& tileset, Point size);

/// Keeps the cells, props and templates that use a tileset on their art.
void renumberUses(Scene& scene, int tilesetId, const SheetResize& resize);

/// Both of the above, for a sheet that changed on disk.
void resizeSheet(Scene& scene, int tilesetId, Point size);

} // namespace terrace
