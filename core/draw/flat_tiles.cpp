#include "draw/flat_tiles.h"

#include "draw/coverage.h"
#include "draw/layer_gatherer.h"

#include <algorithm>

namespace terrace {

std::vector<Sprite> takeFlatTiles(Pieces& cut, const Stage& stage)
{
    const Scene& scene = stage.scene();
    if (scene.depth.order != Order::Exact && scene.depth.order != Order::Tiled)
        return {};
    double groundTop = 0;
    for (const StagedLayer& staged : stage.layers())
        groundTop = std::max(groundTop, staged.layer->role == LayerRole::Ground ? staged.layer->thickness : 0);

    std::vector<bool> sinks;
    std::vector<SpritePart> patches;
    for (const Piece& piece : cut.pieces) {
        const Sprite& sprite = cut.list.sprites[piece.sprite];
        const Drawable& drawable = cut.list.drawables[sprite.drawable];
        sinks.push_back(sprite.tile && sprite.thing.propId == 0 && !sprite.cut && drawable.layerRank >= 0
                        && drawable.solid.top <= groundTop);
        patches.push_back({&sprite, piece.part});
    }
    if (std::ranges::none_of(sinks, std::identity()))
        return {};

    const auto placeOf = [&](const Sprite& sprite) {
        return std::pair(cut.list.drawables[sprite.drawable].layerRank,
                         cellTieId(stage.projection().cellCentre(sprite.thing.cell)));
    };
    // A tile sinks with all its pieces or with none, so one that must stay may hold up others that were looked at
    // before.
    std::vector<bool> stays(cut.list.drawables.size());
    std::vector<std::vector<int>> lyingOn(stays.size());
    std::vector<int> staying;
    const auto keep = [&](int drawable) {
        if (!stays[drawable])
            staying.push_back(drawable);
        stays[drawable] = true;
    };
    for (std::size_t i = 0; i < patches.size(); ++i) {
        if (!sinks[i])
            keep(patches[i].sprite->drawable);
    }
    for (const Cover& cover : findCovers(patches, Covering::Next, 1)) {
        const Sprite& behind = *patches[cover.behind].sprite;
        const Sprite& front = *patches[cover.front].sprite;
        lyingOn[behind.drawable].push_back(front.drawable);
        if (placeOf(front) < placeOf(behind))
            keep(front.drawable);
    }
    while (!staying.empty()) {
        const int drawable = staying.back();
        staying.pop_back();
        std::ranges::for_each(lyingOn[drawable], keep);
    }

    std::vector<Sprite> sunk;
    std::erase_if(cut.pieces, [&](const Piece& piece) {
        const Sprite& sprite = cut.list.sprites[piece.sprite];
        if (!stays[sprite.drawable])
            sunk.push_back(sprite);
        return !stays[sprite.drawable];
    });
    std::ranges::sort(sunk, {}, placeOf);
    sunk.erase(std::ranges::unique(sunk, {}, placeOf).begin(), sunk.end());
    return sunk;
}

} // namespace terrace
