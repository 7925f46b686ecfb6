#pragma once

#include "depth/motion_sorter.h"
#include "play/fading.h"
#include "play/scenery.h"
#include "play/walker.h"

namespace terrace {

/// What a game draws from.
struct FrameSources {
    const Scenery& scenery;
    const std::vector<Walker>& walkers; ///< The player comes first.
    const MotionSorter& sorter; ///< Its ids are the pieces, and then the walkers.
    Fading& fading;
};

/// Replaces the sorted sprites of a list that was gathered for `area` with the scenery's pieces and the walkers, in
/// the sorter's order.
void sortInWalkers(DrawList& list, const Rect& area, const Slides& slides, const FrameSources& sources);

} // namespace terrace
