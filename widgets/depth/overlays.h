#pragma once

#include "canvas/patch_painter.h"
#include "forms/action_row.h"

namespace terrace {

struct OverlayRow {
    ActionRow action; ///< Its id, words and key.
    Decoration paint;
};

/// The ways of looking at depth, in the order in which they are painted.
std::vector<OverlayRow> depthOverlays();

} // namespace terrace
