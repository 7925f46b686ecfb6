#pragma once

#include "draw/stage.h"

#include <unordered_map>

namespace terrace {

/// How an engine scales and turns a prop's pieces.
struct SpriteWarp {
    Affine affine{}; ///< From the scene pixels of the plain pieces to where they are seen.

    Vec2 scale() const { return {lengthOf(affine.x), lengthOf(affine.y)}; }
    double degrees() const; ///< Clockwise.
};

/// About how many pixels the scaled and turned props take if each is drawn into a picture of its own.
std::int64_t warpedPixelsOf(const Stage& stage);

/// A scene in which those props have their pictures' own size and stand upright, each on the same foot.
struct PlainProps {
    std::unique_ptr<Stage> stage{}; ///< Null if there are none.
    std::unordered_map<int, SpriteWarp> warps{}; ///< By prop.
};
PlainProps plainPropsOf(const Stage& stage);

} // namespace terrace
