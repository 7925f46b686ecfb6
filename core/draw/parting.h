#pragma once

#include "draw/draw_list.h"

namespace terrace {

/// Cuts each sorted sprite whose solid has parts into the pixels that show each part, and lists the parts in
/// `list.parts`. An animated sprite stays whole, since its frames differ.
void splitIntoParts(DrawList& list, const Stage& stage);

} // namespace terrace
