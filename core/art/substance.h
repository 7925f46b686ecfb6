#pragma once

#include "art/picture.h"

namespace terrace {

/// The art without its margin and its soft shadow.
struct Body {
    int threshold = 1; ///< The least alpha that counts.
    Rect bounds;
};

inline Body bodyOf(const Picture& picture)
{
    int strongest = 0;
    for (int y = 0; y < picture.height() && strongest < 255; ++y) {
        for (int x = 0; x < picture.width(); ++x)
            strongest = std::max(strongest, alphaOf(picture.row(y)[x]));
    }
    const int threshold = std::max(1, (strongest + 1) / 2);
    return {threshold, picture.boundsOfAlpha(threshold)};
}

/// Shadows are dark and see-through, however strong.
inline bool isSubstance(Pixel pixel, const Body& body)
{
    const int brightest = static_cast<int>(std::max({pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255}));
    return alphaOf(pixel) >= body.threshold
        && (alphaOf(pixel) >= body.threshold * 3 / 2 || brightest > alphaOf(pixel) / 5);
}

} // namespace terrace
