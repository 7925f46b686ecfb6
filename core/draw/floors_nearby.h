#pragma once

#include "depth/rect_index.h"
#include "depth/slicing.h"
#include "draw/draw_list.h"

namespace terrace {

/// Knows the walkable tops of a list, to tell a Slicer how high walkers can be round each thing.
class FloorFinder {
public:
    FloorFinder(const Stage& stage, const DrawList& list);

    FloorsNearby around(const Drawable& drawable) const;

private:
    std::vector<Solid> m_floors;
    RectIndex m_index; ///< Of the pixels that walkers on each floor can cover.
    double m_walkerHeight;
    double m_ground = 0; ///< The top of the thickest ground.
};

} // namespace terrace
