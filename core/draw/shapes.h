#pragma once

#include "grid/grid.h"
#include "model/prop.h"

namespace terrace {

/// A shape's outline in scene pixels, without its layer's offset. A point has one vertex; curves have many.
std::vector<Vec2> shapeOutline(const Prop& prop, const Grid& grid);

bool isClosed(PropShape shape);

} // namespace terrace
