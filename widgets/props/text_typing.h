#pragma once

#include "model/prop.h"

namespace terrace {

class Canvas;

// Words are typed on the canvas itself. Enter or a click elsewhere keeps them, as one undo step, and Escape drops them.

/// Adds `box` as a text shape once it has words. They wrap if it has a width.
void typeNewText(Canvas& canvas, Prop box, Vec2 layerOffset);
/// False unless a text shape is at the pixel.
bool retypeTextAt(Canvas& canvas, Vec2 pixel);

} // namespace terrace
