#include "analysis/heat_map.h"

#include "depth/relation.h"
#include "draw/pieces.h"
#include "model/job_scope.h"

namespace terrace {
namespace {

constexpr double walkerFootprint = 0.5;

Drawable walkerAt(const Stage& stage, Vec2 ground)
{
    const Scene& scene = stage.scene();
    const Vec2 foot = stage.projection().groundToPixel(ground);
    const double bottom = scene.heights.at(scene.grid.cellAt(foot));
    // Its picture is a little narrower than its footprint, as a figure is.
    const double half = stage.projection().cellSize().x * walkerFootprint * 0.4;
    return {.solid = {ground, Vec2(walkerFootprint), bottom, bottom + scene.depth.walkerHeight},
            .foot = foot,
            .picture =
                boundsOf(std::array{foot - Vec2(half, bottom + scene.depth.walkerHeight), foot + Vec2(half, -bottom)}),
            .layerRank = static_cast<int>(stage.layers().size())};
}

int opaquePixels(const Sprite& sprite, const Rect& area)
{
    int count = 0;
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x)
            count += sprite.alphaAt(x, y) >= 128;
    }
    return count;
}

} // namespace

std::vector<WalkerFault> walkerFaults(const Stage& stage, const Rect& area, Order order, int divisions)
{
    const Scene& scene = stage.scene();
    const Projection& projection = stage.projection();
    const Rect feet{area.left, area.top, area.right, area.bottom + stage.highestGround()};
    const Pieces cut = cutPieces(stage, feet.grown(ceilToInt(scene.depth.walkerHeight + projection.cellSize().x)),
                                 {.order = order, .sortedOnly = true}, JobScope::current());
    std::vector<Rect> parts;
    parts.reserve(cut.pieces.size());
    for (const Piece& piece : cut.pieces)
        parts.push_back(piece.part);
    const RectIndex index(std::move(parts));
    const Relation relation(scene.grid, scene.depth);

    const auto wrongShare = [&](const Drawable& walker) {
        int wrong = 0;
        bool blocked = false;
        index.forEachIn(walker.picture, [&](int i) {
            const Piece& piece = cut.pieces[i];
            const Sprite& sprite = cut.list.sprites[piece.sprite];
            if (sprite.drawable < 0)
                return;
            const Drawable& other = cut.list.drawables[sprite.drawable];
            const Vec2 apart = other.solid.ground - walker.solid.ground;
            const Vec2 clear = (other.solid.footprint + walker.solid.footprint) / 2.0 - 1e-6;
            blocked = blocked
                || (std::abs(apart.x) < clear.x && std::abs(apart.y) < clear.y && other.solid.top > walker.solid.bottom
                    && other.solid.bottom < walker.solid.top);
            if (!blocked && (cut.walker.at(walker.foot) >= piece.depth) != relation.isBehind(other, walker))
                wrong += opaquePixels(sprite, piece.part.intersected(walker.picture));
        });
        return blocked ? 0.0 : std::min(1.0, wrong / static_cast<double>(walker.picture.area()));
    };

    const auto toLattice = [&](int x, int y) {
        return projection.pixelToGround({x, y}) * static_cast<double>(divisions);
    };
    const Rect spots = boundsOf(std::array{toLattice(feet.left, feet.top), toLattice(feet.right, feet.top),
                                           toLattice(feet.left, feet.bottom), toLattice(feet.right, feet.bottom)});
    constexpr double noticeable = 0.01;
    std::vector<WalkerFault> faults;
    for (int y = spots.top; y < spots.bottom; ++y) {
        stopIfCancelled();
        for (int x = spots.left; x < spots.right; ++x) {
            const Drawable walker = walkerAt(stage, (Vec2(x, y) + 0.5) / static_cast<double>(divisions));
            const Point seen = floored(walker.foot - Vec2(0, walker.solid.bottom));
            if (!area.contains(seen.x, seen.y) || !scene.grid.contains(scene.grid.cellAt(walker.foot)))
                continue;
            if (const double share = wrongShare(walker); share > noticeable)
                faults.push_back({walker.solid.ground, walker.solid.bottom, share});
        }
    }
    return faults;
}

} // namespace terrace
