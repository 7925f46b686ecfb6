#include "engines/tile_layout.h"

#include "model/job_scope.h"

#include <glm/common.hpp>

#include <algorithm>
#include <set>

namespace terrace {

std::optional<TileLayout> tileLayoutOf(const Bundle& bundle, const FlatSprites& sprites, const FlatSprites::Run& layer)
{
    const Scene& scene = bundle.scene();
    if (scene.layer(layer.layerId)->kind != LayerKind::Tiles)
        return std::nullopt;
    TileLayout layout{.opacity = sprites[layer.begin].opacity};
    // By kind, and by which half of a pixel the cell's middle lies on.
    std::vector<std::array<std::uint32_t, 4>> numbers(sprites.kinds.size());
    for (std::size_t index = layer.begin; index < layer.end; ++index) {
        stopIfCancelled();
        const auto [cell, kind] = sprites.entries[index];
        if (index > layer.begin && sprites.entries[index - 1].cell == cell)
            return std::nullopt;
        const Vec2 within = glm::fract(bundle.stage.projection().cellCentre(cell));
        std::uint32_t& number = numbers[kind][(within.x > 0 ? 1 : 0) + (within.y > 0 ? 2 : 0)];
        if (number == 0) {
            const BundleSprite& sprite = sprites.kinds[kind];
            layout.tiles.push_back({sprite.frame, Vec2(sprite.at) - within, sprite.animation, sprite.tile});
            number = static_cast<std::uint32_t>(layout.tiles.size());
        }
        layout.cells.editChunk(chunkOf(cell))[indexInChunk(cell)] = number;
    }
    const bool byRows = scene.grid.shape != GridShape::Orthogonal || scene.rowOrder == RowOrder::RightDown;
    return byRows || staysInCells(bundle, layout) ? std::optional(std::move(layout)) : std::nullopt;
}

bool overlapsAlongRows(const Bundle& bundle, const FlatSprites& sprites, const FlatSprites::Run& layer, int fewPixels)
{
    const auto alphaAt = [&](const BundleSprite& sprite, Point pixel) {
        const Point source = pixel - sprite.at + sprite.frame.rect.topLeft();
        return alphaOf(bundle.pages[sprite.frame.page].at(source.x, source.y));
    };
    std::set<std::array<int, 3>> seen;
    for (std::size_t i = layer.begin + 1; i < layer.end; ++i) {
        const Point apart = sprites.originOf(sprites.entries[i].cell) - sprites.originOf(sprites.entries[i - 1].cell);
        const int leftKind = sprites.entries[i - 1].kind;
        const int rightKind = sprites.entries[i].kind;
        if (apart.y != 0
            || !sprites.kinds[leftKind].rect().intersects(sprites.kinds[rightKind].rect().translated(apart))
            || !seen.insert({leftKind, rightKind, apart.x}).second)
            continue;
        const BundleSprite left = sprites[i - 1];
        const BundleSprite right = sprites[i];
        const Rect shared = left.rect().intersected(right.rect());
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

bool staysInCells(const Bundle& bundle, const TileLayout& layout)
{
    const std::vector<Vec2> corners = bundle.scene().grid.corners();
    const auto staysInside = [&](const AtlasFrame& frame, Vec2 corner) {
        const Picture picture = bundle.pictureOf(frame);
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                if (alphaOf(picture.row(y)[x]) > 0 && !polygonContains(corners, corner + Vec2(x, y) + 0.5))
                    return false;
            }
        }
        return true;
    };
    return std::ranges::all_of(layout.tiles, [&](const TileLayout::Tile& tile) {
        return std::ranges::all_of(bundle.framesOf(tile.frame, tile.animation),
                                   [&](const AtlasFrame& frame) { return staysInside(frame, tile.corner); });
    });
}

} // namespace terrace
