#pragma once

#include "engines/bundle.h"
#include "model/cell_map.h"

namespace terrace {

/// The sprites of one flat layer as tiles in cells.
struct TileLayout {
    struct Tile {
        AtlasFrame frame{};
        Vec2 corner{0, 0}; ///< From the middle of its cell.
        int animation = -1;
        TileRef source{};
    };

    std::vector<Tile> tiles{};
    CellMap<std::uint32_t> cells{}; ///< The index of the tile, plus 1.
    double opacity = 1;
};

/// Nothing unless the sprites are those of a tile layer, one to a cell, and another program would draw the same
/// picture if it went by screen rows.
std::optional<TileLayout> tileLayoutOf(const Bundle& bundle, const FlatSprites& sprites, const FlatSprites::Run& layer);
/// Whether more than `fewPixels` of two sprites that lie side by side in a row cover each other, so that the direction
/// of the row matters.
bool overlapsAlongRows(const Bundle& bundle, const FlatSprites& sprites, const FlatSprites::Run& layer, int fewPixels);
/// Whether no tile reaches into another cell, so that they can be drawn in any order.
bool staysInCells(const Bundle& bundle, const TileLayout& layout);

} // namespace terrace
