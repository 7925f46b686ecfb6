#pragma once

#include "support/sketch.h"

namespace terrace::test {

/// Two long walls at right angles under `Formula`, each with a post in front of one end and a post behind the other.
/// No positive weights order both.
struct TwoWalls {
    Sketch sketch{{}, Order::Formula};
    Thing wall = box({2, 2}, {4, 1});
    Thing a = box({2, 3}, {1, 1}); ///< In front of `wall`.
    Thing b = box({5, 1}, {1, 1});
    Thing otherWall = box({12, 12}, {1, 4});
    Thing c = box({13, 12}, {1, 1}); ///< In front of `otherWall`.
    Thing d = box({11, 15}, {1, 1});

    Thing box(Vec2 low, Vec2 footprint) { return {Sketch::propLayer, sketch.addBox(low, footprint, 64)}; }
    void wish(const Thing& front, const Thing& behind) { sketch.scene.wishes.edit().push_back({front, behind}); }
};

} // namespace terrace::test
