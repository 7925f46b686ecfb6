#pragma once

#include "draw/draw_list.h"

namespace terrace {

/// The first half of `drawList`: the sprites that touch `area`, with those of sorted layers still in layer order.
/// The sprites of one drawable lie side by side.
DrawList gather(const Stage& stage, const Rect& area, const DrawOptions& options);

/// The second half: puts the sorted sprites in the order of `settings`.
void arrange(DrawList& list, const Rect& area, const Grid& grid, const DepthSettings& settings);

/// What sorting knows about a sprite prop.
Drawable drawableOf(const Stage& stage, const Stage::PlacedProp& prop);

} // namespace terrace
