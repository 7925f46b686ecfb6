#pragma once

#include "model/scene.h"

namespace terrace {

/// What differs between two scenes, so that views refresh only what they must.
struct SceneDiff {
    struct Cells {
        int layerId;
        Rect block; ///< Around the changed cells of one chunk.
    };

    bool grid = false;
    bool depth = false; ///< Its settings, or the groups, regions or wishes.
    bool tilesets = false;
    bool layers = false; ///< Their list or their settings, as against what they hold.
    bool details = false; ///< The scene's own settings and properties.
    bool types = false; ///< `details` is then set too.
    std::vector<Cells> cells{};
    std::vector<Cells> heights{}; ///< Of the ground or of obstacles; they have no layer.
    std::vector<int> propIds{}; ///< Added, removed, changed or reordered.

    bool isEmpty() const
    {
        return !grid && !depth && !tilesets && !layers && !details && cells.empty() && heights.empty()
            && propIds.empty();
    }
};

/// Takes time in proportion to what the scenes don't share.
SceneDiff diff(const Scene& before, const Scene& after);

} // namespace terrace
