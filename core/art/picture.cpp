#include "art/picture.h"

namespace terrace {

Picture Picture::copy(const Rect& part) const
{
    if (part.isEmpty())
        return {};
    Picture result(part.size());
    const Rect inside = part.intersected(rect());
    for (int y = inside.top; !inside.isEmpty() && y < inside.bottom; ++y)
        std::copy_n(row(y) + inside.left, inside.width(), result.row(y - part.top) + (inside.left - part.left));
    return result;
}

void Picture::draw(const Picture& other, Point corner)
{
    const Rect area = Rect::at(corner, other.size()).intersected(rect());
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x)
            row(y)[x] = over(other.row(y - corner.y)[x - corner.x], row(y)[x]);
    }
}

Rect Picture::boundsOfAlpha(int atLeast) const
{
    Rect bounds;
    for (int y = 0; y < height(); ++y) {
        int left = 0;
        int right = width();
        while (left < right && alphaOf(row(y)[left]) < atLeast)
            ++left;
        while (left < right && alphaOf(row(y)[right - 1]) < atLeast)
            --right;
        bounds = bounds.united({left, y, right, y + 1});
    }
    return bounds.isEmpty() ? Rect{} : bounds;
}

} // namespace terrace
