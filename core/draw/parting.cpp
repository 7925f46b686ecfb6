#include "draw/parting.h"

#include "model/job_scope.h"

#include <utility>

namespace terrace {

void splitIntoParts(DrawList& list, const Stage& stage)
{
    if (std::ranges::none_of(list.sorted(), [](const Sprite& sprite) { return sprite.parts != nullptr; }))
        return;
    const Projection& projection = stage.projection();
    std::vector<Sprite> sprites;
    for (Sprite sprite : list.sorted()) {
        stopIfCancelled();
        const SolidParts* parts = std::exchange(sprite.parts, nullptr);
        if (!parts || (sprite.animated && parts->size() > 1)) {
            sprites.push_back(sprite);
            continue;
        }
        const Drawable& whole = list.drawables[sprite.drawable];
        const auto add = [&](const SolidPart& part, Sprite shown) {
            shown.part = static_cast<int>(list.parts.size());
            list.parts.push_back(drawableOfPart(whole, part, projection));
            list.parts.back().picture = shown.rect();
            sprites.push_back(shown);
        };
        if (parts->size() == 1) {
            add(parts->front(), sprite);
            continue;
        }
        const Vec2 farCorner = projection.groundToPixel(whole.solid.low()) - Vec2(0, whole.solid.bottom);
        const std::vector<Look> looks = stage.looks().ofParts(*sprite.picture, *parts, farCorner - Vec2(sprite.at));
        for (std::size_t i = 0; i < looks.size(); ++i) {
            if (!looks[i].picture)
                continue;
            Sprite shown = sprite;
            shown.picture = looks[i].picture.get();
            shown.at += looks[i].corner;
            shown.cut = true;
            list.held.push_back(looks[i].picture);
            add((*parts)[i], shown);
        }
    }
    list.replaceSorted(sprites);
}

} // namespace terrace
