#pragma once

#include "draw/draw_list.h"

namespace terrace {

/// The sprites of each drawable of a list whose sorted sprites are not yet cut, in their inner order.
std::vector<std::span<const Sprite>> spritesByDrawable(const DrawList& list);

/// Calls `visit(x, y)` for each pixel of `area` where both sprites are at least `alpha` opaque, until it returns
/// true. Returns whether it did.
template <typename Visit>
bool findSharedPixel(const Sprite& a, const Sprite& b, const Rect& area, int alpha, Visit&& visit)
{
    const Rect shared = a.rect().intersected(b.rect()).intersected(area);
    const Pixel faintest = static_cast<Pixel>(alpha) << 24;
    for (int y = shared.top; y < shared.bottom; ++y) {
        const Pixel* rowA = a.picture->row(y - a.at.y);
        const Pixel* rowB = b.picture->row(y - b.at.y);
        for (int x = shared.left; x < shared.right; ++x) {
            if (rowA[x - a.at.x] >= faintest && rowB[x - b.at.x] >= faintest && visit(x, y))
                return true;
        }
    }
    return false;
}

inline bool touch(const Sprite& a, const Sprite& b, const Rect& area = Rect::everything())
{
    return findSharedPixel(a, b, area, 1, [](int, int) { return true; });
}

/// A copy of `sprite` that keeps the pixels of `area` for which `keep(x, y)` holds; nothing if there are none.
/// The list holds its picture.
template <typename Keep>
std::optional<Sprite> partOf(Sprite sprite, const Rect& area, DrawList& list, Keep&& keep)
{
    const Rect rect = sprite.rect().intersected(area);
    Picture picture = sprite.picture->copy(rect.translated(-sprite.at));
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (picture.row(y)[x] != 0 && !keep(rect.left + x, rect.top + y))
                picture.row(y)[x] = 0;
        }
    }
    Cutout cutout = trimmed(picture);
    if (cutout.picture.isEmpty())
        return std::nullopt;
    list.held.push_back(std::make_shared<const Picture>(std::move(cutout.picture)));
    sprite.picture = list.held.back().get();
    sprite.at = rect.topLeft() + cutout.corner;
    sprite.cut = true;
    return sprite;
}

} // namespace terrace
