#pragma once

#include "draw/draw_list.h"

/// What lies on what, found by painting and not by comparing pairs, so that the work grows with the art's area however
/// deep it is piled.
namespace terrace {

/// A square of the scene, and the rectangles that touch it, by rising index.
struct Square {
    static constexpr int side = 256;

    Rect rect{};
    std::vector<int> members{};
};

/// The squares that at least two of the rectangles touch.
std::vector<Square> sharedSquares(std::span<const Rect> rects);

/// A rectangle of a sprite.
struct SpritePart {
    const Sprite* sprite = nullptr;
    Rect part{};
};

struct Cover {
    int behind = 0; ///< Among the parts.
    int front = 0;
    std::int64_t pixels = 0;
    Rect where{}; ///< Around them.
};

enum class Covering {
    Next, ///< At each pixel, a part is covered by the next one above it.
    Topmost, ///< At each pixel, every part is covered by the one that is seen.
};

/// `parts` are in drawing order, and only pixels of at least `alpha` count. Sorted by `front`, then `behind`.
std::vector<Cover> findCovers(std::span<const SpritePart> parts, Covering covering, int alpha);

} // namespace terrace
