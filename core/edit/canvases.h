#pragma once

#include "draw/looks.h"

#include <map>
#include <span>
#include <utility>

/// A kit's pictures are drawn on canvases of one size, each in its place in the cell. They fit together only if the
/// same pixel of every canvas goes on the middle of a cell.
namespace terrace {

/// That pixel, by the width and height of the canvas.
using CanvasCentres = std::map<std::pair<int, int>, Vec2>;

/// What the loose pictures of these tilesets are placed by.
CanvasCentres canvasCentresOf(std::span<const Shared<Tileset>> tilesets);

/// Places every tile of new art. `pivots` are those of its ground tiles, and each canvas takes the commonest among
/// its own, unless `known` has one near that. Art that shares no canvas with any ground stands on its guessed foot.
void standOnPivots(Tileset& tileset, const std::map<int, Vec2>& pivots, const Grid& grid, const ArtLibrary& art,
                   const CanvasCentres& known = {});

/// Whether a tile needs ground under it, as a wall, a fringe or the trees of a forest do.
bool leavesCellBare(const Looks& looks, TileRef tile, const Grid& grid);

} // namespace terrace
