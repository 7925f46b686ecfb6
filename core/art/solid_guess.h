#pragma once

#include "art/picture.h"
#include "depth/drawable.h"
#include "model/prop.h"

namespace terrace {

/// A solid as it lies in one picture.
struct ArtSolid {
    Vec2 footprint{1, 1}; ///< Cells.
    double height = 0; ///< Pixels.
    Vec2 pivot{0, 0}; ///< The middle of the footprint, in the picture's pixels.
    Certainty certainty = Certainty::Guessed;
    SolidParts parts{}; ///< Inside the box above; none if it is just that box.

    bool operator==(const ArtSolid&) const = default;
};

/// Reads one box off the art, quickly: exact for boxes, and a tree stands on its trunk.
ArtSolid guessSolid(const Picture& picture, const Grid& grid);

/// Takes what `spec` says and guesses the rest. A stated footprint with no pivot is centred on the picture
/// and rests on its bottom edge. Parts are guessed only where `spec` says nothing.
ArtSolid resolveSolid(const SolidSpec& spec, const Picture& picture, const Grid& grid);

/// `over`'s values where it has them, else `base`'s.
SolidSpec merged(const SolidSpec& base, const SolidSpec& over);

/// Where the pivot of a picture lies when nothing says otherwise.
Vec2 restingPivot(Point pictureSize, Vec2 footprint, const Grid& grid);

} // namespace terrace
