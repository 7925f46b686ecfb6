#include "draw/pieces.h"

namespace terrace {

Pieces cutPieces(const Stage& stage, const Rect& area, const DrawOptions& options)
{
    const DepthSettings settings = settingsFor(stage, options);
    Pieces result{drawList(stage, area, options), {}, depthRule(stage.scene().grid, settings)};
    const DrawList& list = result.list;
    for (std::size_t i = list.sortedBegin; i < list.sortedEnd; ++i) {
        const Sprite& sprite = list.sprites[i];
        const double depth = settings.order == Order::Tiled
            ? static_cast<double>(i - list.sortedBegin)
            : static_cast<double>(depthKey(depthOf(list.drawables[sprite.drawable], settings))) / depthKey(1);
        result.pieces.push_back({static_cast<int>(i), sprite.rect(), depth});
    }
    // Tiled's order knows no depth, so a walker goes over it all, as on a layer of its own.
    if (settings.order == Order::Tiled)
        result.walker = {{0, 0}, static_cast<double>(result.pieces.size())};
    return result;
}

} // namespace terrace
