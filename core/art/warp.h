#pragma once

#include "art/picture.h"
#include "model/colour.h"

namespace terrace {

/// Takes (u, v) to `origin + u * x + v * y`.
struct Affine {
    Vec2 x{1, 0};
    Vec2 y{0, 1};
    Vec2 origin{0, 0};

    Vec2 linear(Vec2 vector) const { return x * vector.x + y * vector.y; }
    Vec2 operator()(Vec2 point) const { return origin + linear(point); }
    /// This after `first`.
    Affine operator*(const Affine& first) const { return {linear(first.x), linear(first.y), (*this)(first.origin)}; }

    static Affine shift(Vec2 by) { return {.origin = by}; }
    static Affine scale(Vec2 by) { return {{by.x, 0}, {0, by.y}}; }
    static Affine turn(double degrees) { return {rotated({1, 0}, degrees), rotated({0, 1}, degrees)}; }

    /// Whether it only mirrors, turns by quarters and moves.
    bool keepsPixels() const;
    Affine inverted() const;
    Rect map(const Rect& rect) const;
};

/// A picture with its clear margin cut off, and where that leaves its top-left corner.
struct Cutout {
    Picture picture{};
    Point corner{0, 0};
};

Cutout trimmed(const Picture& picture);

/// Each pixel takes the nearest source pixel, so nothing is smoothed. Empty past the limit for a picture.
Cutout warped(const Picture& picture, const Affine& transform);

/// Multiplies by a colour. Tiled also pales soft edges as it tints, and `asTiled` does the same.
void tint(Picture& picture, Colour colour, bool asTiled);

/// Clears the pixels that are less opaque than `alpha`.
void discardFaint(Picture& picture, int alpha);

} // namespace terrace
