#pragma once

#include "art/solid_guess.h"
#include "art/warp.h"
#include "model/scene.h"

namespace terrace {

/// What a tile's flags do, about the origin.
Affine orientationOf(TileRef tile, const Grid& grid);

/// The size of a tile's picture as the scene knows it, without reading any file.
Point statedSize(const Tileset& tileset, int tileId);

/// Whether the middle of the tile's footprint is what goes on the middle of its cells.
bool standsOnPivot(const Tileset& tileset, int tileId);

/// The cells along x and y that a tile takes up. Only a stated footprint on a pivot takes more than one;
/// the tile then lies in the front-most of them.
Point spanOf(const Tileset& tileset, TileRef tile, const Grid& grid);

/// From the centre of a tile's cell to the middle of all the cells that it takes up, in pixels.
Vec2 middleOfSpan(Point span, const Grid& grid);

/// Takes a picture of `size` pixels, in a cell, to pixels from that cell's centre.
Affine tilePlacement(const Tileset& tileset, TileRef tile, Point size, const Grid& grid);

/// The pixel of a tile's picture that lies on the middle of its cell.
Vec2 cellCentreIn(const Tileset& tileset, int tileId, const Grid& grid);

/// The point by which a prop hangs, as shares of its width and height.
Vec2 anchorOf(const Tileset& tileset, const Grid& grid);

/// Takes a prop's picture of `size` pixels to pixels from the prop's position.
Affine propPlacement(const Tileset& tileset, const Prop& prop, Point size, const Grid& grid);

/// The solid of a picture that is placed by `placement`, with its pivot in the placed pixels. A mirror swaps the
/// footprint's sides on diamonds, and parts go along with every mirror and turn.
ArtSolid placedSolid(const ArtSolid& solid, TileRef tile, Point size, const Affine& placement, const Grid& grid);

} // namespace terrace
