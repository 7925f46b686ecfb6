#pragma once

#include "draw/draw_list.h"

namespace terrace {

/// Whether an engine draws the sorted sprites in their order, or groups them, as a depth buffer allows.
enum class Batching { InOrder, ByTexture };

/// One call, and another whenever the source sheet or picture changes. Sprites on a layer that the scene doesn't have,
/// such as walkers, have one texture for each layer id.
int countDrawCalls(const Scene& scene, const DrawList& list, Batching batching = Batching::InOrder);

} // namespace terrace
