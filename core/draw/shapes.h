#pragma once

#include "grid/grid.h"
#include "model/tileset.h"

namespace terrace {

/// A shape's outline in scene pixels, without its layer's offset. A point has one vertex; curves have many.
std::vector<Vec2> shapeOutline(const Prop& prop, const Grid& grid);

/// A map of one cell, in whose plane a tile's collision shapes lie. The tile's picture, of `size` pixels, stands on the
/// bottom-left corner of that cell's box.
Grid collisionGrid(const Tileset& tileset, Point size);
/// The outline of a collision shape, in the pixels of its tile's picture.
std::vector<Vec2> collisionOutline(const Prop& shape, const Tileset& tileset, Point size);

bool isClosed(PropShape shape);

bool isNearOutline(const std::vector<Vec2>& outline, bool closed, Vec2 point, double tolerance);

} // namespace terrace
