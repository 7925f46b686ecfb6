#pragma once

#include "depth/graph.h"
#include "depth/relation.h"

#include <functional>

namespace terrace {

/// Whether the art of two drawables, given by index, shares a pixel.
using Touches = std::function<bool(int, int)>;

/// Compares the drawables whose pictures overlap, pair by pair, and sorts them topologically. The order of the
/// input doesn't matter. `touches` is asked only inside cycles, most of which come from the clear corners of
/// pictures; without it, rectangles that overlap count as touching.
Ordering exactOrder(std::span<const Drawable> drawables, const Relation& relation, const Touches& touches = {});

} // namespace terrace
