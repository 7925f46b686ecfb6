#include "art/warp.h"

#include "model/limits.h"

#include <array>

namespace terrace {

bool Affine::keepsPixels() const
{
    const auto isUnitAxis = [](Vec2 v) { return std::abs(v.x) + std::abs(v.y) == 1 && v.x * v.y == 0; };
    return isUnitAxis(x) && isUnitAxis(y);
}

Affine Affine::inverted() const
{
    const double determinant = x.x * y.y - x.y * y.x;
    Affine inverse{Vec2(y.y, -x.y) / determinant, Vec2(-y.x, x.x) / determinant};
    inverse.origin = -inverse.linear(origin);
    return inverse;
}

Rect Affine::map(const Rect& rect) const
{
    const Affine& self = *this;
    return boundsOf(std::array{self({rect.left, rect.top}), self({rect.right, rect.top}),
                               self({rect.left, rect.bottom}), self({rect.right, rect.bottom})});
}

Cutout trimmed(const Picture& picture)
{
    const Rect body = picture.boundsOfAlpha();
    return {picture.copy(body), body.topLeft()};
}

Cutout warped(const Picture& picture, const Affine& transform)
{

    const Rect bounds = transform.map(picture.rect());
    if (bounds.isEmpty() || bounds.area() > limits::picturePixels)
        return {};

    Cutout result;
    if (transform.x == Vec2(1, 0) && transform.y == Vec2(0, 1) && bounds.size() == picture.size()) {
        result = trimmed(picture);
    } else {
        const Affine back = transform.inverted();
        const Vec2 offTheEdges(1e-6);
        Picture whole(bounds.size());
        for (int y = 0; y < whole.height(); ++y) {
            for (int x = 0; x < whole.width(); ++x) {
                const Point source = floored(back(Vec2(bounds.left + x, bounds.top + y) + 0.5 - offTheEdges));
                whole.row(y)[x] = picture.at(source.x, source.y);
            }
        }
        result = trimmed(whole);
    }
    result.corner += bounds.topLeft();
    return result;
}

void tint(Picture& picture, Colour colour, bool asTiled)
{
    if (colour == Colour{})
        return;
    for (int y = 0; y < picture.height(); ++y) {
        for (Pixel& pixel : std::span(picture.row(y), picture.width())) {
            const Pixel base = asTiled ? faded(over(pixel, 0xFFFFFFFF), alphaOf(pixel)) : pixel;
            pixel = faded(multiplied({base}, {colour.argb | 0xFF000000}).argb, colour.argb >> 24);
        }
    }
}

void discardFaint(Picture& picture, int alpha)
{
    for (int y = 0; alpha > 1 && y < picture.height(); ++y)
        std::replace_if(
            picture.row(y), picture.row(y) + picture.width(), [&](Pixel p) { return alphaOf(p) < alpha; }, 0);
}

} // namespace terrace
