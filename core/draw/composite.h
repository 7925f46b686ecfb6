#pragma once

#include "draw/draw_list.h"

namespace terrace {

/// Blends sprites over `target`. Its pixel (i, j) shows the scene pixel in the middle of the `step` x `step` square
/// at `(origin + (i, j)) * step`. `step` is a power of two.
void composite(std::span<const Sprite> sprites, Picture& target, Point origin, int step = 1);

/// The scene pixels that `paintView` reads for the same arguments.
Rect sceneAreaOf(const Rect& view, double scale);

/// The part `view` of the picture of the whole scene at `scale`. Enlarged art stays sharp and reduced art is
/// averaged; parts painted apart fit together exactly. `list` must cover `sceneAreaOf(view, scale)`.
/// The art is drawn on `backdrop`, which blend modes then mix with.
Picture paintView(const DrawList& list, const Rect& view, double scale, Pixel backdrop = 0);

/// Whether any sprite has a blend mode, so that the art can't be laid over its backdrop afterwards.
bool mixesWithBackdrop(const DrawList& list);

} // namespace terrace
