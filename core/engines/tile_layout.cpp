#include "engines/tile_layout.h"

#include "model/job_scope.h"

#include <set>

namespace terrace {

namespace {

std::array<int, 5> frameKey(const AtlasFrame& frame)
{
    return {frame.page, frame.rect.left, frame.rect.top, frame.rect.right, frame.rect.bottom};
}

} // namespace

std::optional<TileLayout> tileLayoutOf(const Bundle& bundle, std::span<const BundleSprite> layer)
{
    const Scene& scene = bundle.scene();
    const bool byRows = scene.grid.shape != GridShape::Orthogonal || scene.rowOrder == RowOrder::RightDown;
    if (!byRows || scene.layer(layer.front().thing.layerId)->kind != LayerKind::Tiles)
        return std::nullopt;
    TileLayout layout{.opacity = layer.front().opacity};
    std::map<std::tuple<std::array<int, 5>, double, double, int>, int> indices;
    for (const BundleSprite& sprite : layer) {
        stopIfCancelled();
        if (!layout.cells.empty() && layout.cells.back().first == sprite.thing.cell)
            return std::nullopt;
        const Vec2 corner = Vec2(sprite.at) - bundle.stage.projection().cellCentre(sprite.thing.cell);
        const auto [entry, isNew] = indices.try_emplace({frameKey(sprite.frame), corner.x, corner.y, sprite.animation},
                                                        static_cast<int>(layout.tiles.size()));
        if (isNew)
            layout.tiles.push_back({sprite.frame, corner, sprite.animation});
        layout.cells.emplace_back(sprite.thing.cell, entry->second);
    }
    return layout;
}

bool overlapsAlongRows(const Bundle& bundle, std::span<const BundleSprite> layer)
{
    const auto rowOf = [&](const BundleSprite& sprite) {
        return bundle.stage.projection().cellCentre(sprite.thing.cell).y;
    };
    const auto alphaAt = [&](const BundleSprite& sprite, Point pixel) {
        const Point source = pixel - sprite.at + sprite.frame.rect.topLeft();
        return alphaOf(bundle.pages[sprite.frame.page].at(source.x, source.y));
    };
    // The tips of diamonds meet in a few pixels, which nobody sees.
    constexpr int fewPixels = 4;
    std::set<std::tuple<std::array<int, 5>, std::array<int, 5>, int, int>> seen;
    for (std::size_t i = 1; i < layer.size(); ++i) {
        const BundleSprite& left = layer[i - 1];
        const BundleSprite& right = layer[i];
        const Rect shared = left.rect().intersected(right.rect());
        if (shared.isEmpty() || rowOf(left) != rowOf(right)
            || !seen.insert(
                        {frameKey(left.frame), frameKey(right.frame), right.at.x - left.at.x, right.at.y - left.at.y})
                    .second)
            continue;
        int covered = 0;
        for (int y = shared.top; y < shared.bottom; ++y) {
            for (int x = shared.left; x < shared.right; ++x)
                covered += alphaAt(left, {x, y}) > 0 && alphaAt(right, {x, y}) > 0 ? 1 : 0;
        }
        if (covered > fewPixels)
            return true;
    }
    return false;
}

} // namespace terrace
