#pragma once

#include "canvas/tool.h"

namespace terrace {

// A lone shape has a handle on each vertex; other props have one at each corner that scales them. A knob above turns
// both.

void markHandles(const Canvas& canvas, QPainter& painter);
/// Nothing unless the pointer is on a handle.
std::optional<Drag> dragHandle(Canvas& canvas, const Pointer& start);
/// For a double click. False unless it is on the outline of the selected polygon or path.
bool addOrRemoveVertex(Canvas& canvas, const Pointer& pointer);

/// Where a vertex near the pointer comes to rest on a layer: those of areas snap to the corners of cells, and those
/// of points and paths to their middles.
Vec2 snappedVertex(const Canvas& canvas, const Pointer& pointer, PropShape shape, Vec2 layerOffset);

} // namespace terrace
