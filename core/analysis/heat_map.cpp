#include "analysis/heat_map.h"

#include "depth/relation.h"
#include "draw/pieces.h"
#include "model/job_scope.h"
#include "play/walkways.h"

#include <utility>

namespace terrace {
namespace {

constexpr double walkerFootprint = 0.3; ///< Cells.
constexpr double elbowRoom = 0.24;

Drawable walkerAt(const Stage& stage, Vec2 ground, double bottom)
{
    const double top = bottom + stage.scene().depth.walkerHeight;
    const Vec2 foot = stage.projection().groundToPixel(ground);
    const double half = stage.projection().cellSize().x * walkerFootprint / 2;
    return {.solid = {ground, Vec2(walkerFootprint), bottom, top},
            .foot = foot,
            .picture = boundsOf(std::array{foot - Vec2(half, top), foot + Vec2(half, -bottom)}),
            .layerRank = static_cast<int>(stage.layers().size())};
}

/// Holds the pieces' depths against the solids, pixel by pixel.
class WalkerOrderTest {
public:
    WalkerOrderTest(const Stage& stage, const Rect& area, Order order)
        : m_projection(stage.projection())
        , m_relation(stage.scene().grid, stage.scene().depth)
        , m_truth(drawList(stage, area, {.order = Order::Exact, .sortedOnly = true}))
        , m_cut(cutPieces(stage, area, {.order = order, .sortedOnly = true}, JobScope::current()))
    {
        std::vector<Rect> rects;
        for (const Piece& piece : m_cut.pieces)
            rects.push_back(piece.part);
        m_pieces = RectIndex(std::exchange(rects, {}));
        for (const Sprite& sprite : m_truth.sorted())
            rects.push_back(sprite.rect());
        m_sprites = RectIndex(std::move(rects));
    }

    /// The share of the walker's picture that an engine draws wrongly.
    double wrongShare(const Drawable& walker) const
    {
        std::vector<PixelVerdict> verdicts(walker.picture.area());
        m_pieces.forEachIn(walker.picture, [&](int index) {
            const Piece& piece = m_cut.pieces[index];
            if (piece.depth > m_cut.walker.at(walker.foot))
                forEachOpaque(m_cut.list.sprites[piece.sprite], piece.part, walker, verdicts,
                              [](PixelVerdict& verdict, Vec2) { verdict.isHidden = true; });
        });
        bool wades = false;
        m_sprites.forEachIn(walker.picture, [&](int index) {
            const Sprite& sprite = m_truth.sorted()[index];
            const Drawable& other = m_truth.sortedAs(sprite);
            wades = wades
                || (other.solid.holds(walker.solid.ground, elbowRoom) && other.solid.bottom < walker.solid.top
                    && other.solid.topAt(walker.solid.ground) > walker.solid.bottom + 1e-6);
            const bool hides = m_relation.isBehind(walker, other);
            forEachOpaque(sprite, sprite.rect(), walker, verdicts, [&](PixelVerdict& verdict, Vec2 pixel) {
                verdict.shouldBeHidden = verdict.shouldBeHidden || hides;
                const double ground = pixel.y + castRay(other.solid, pixel, m_projection).height;
                verdict.brushes = verdict.brushes || std::abs(ground - walker.foot.y) < m_projection.cellSize().y / 4;
            });
        });
        // No order is right for a walker who is partly inside something.
        if (wades)
            return 0;
        const auto isWrong = [](const PixelVerdict& each) {
            return !each.brushes && each.isHidden != each.shouldBeHidden;
        };
        return static_cast<double>(std::ranges::count_if(verdicts, isWrong)) / static_cast<double>(verdicts.size());
    }

private:
    struct PixelVerdict {
        bool isHidden = false;
        bool shouldBeHidden = false;
        bool brushes = false; ///< A surface is so near the walker there that either order looks right.
    };

    template <typename Visit>
    static void forEachOpaque(const Sprite& sprite, const Rect& part, const Drawable& walker,
                              std::vector<PixelVerdict>& verdicts, Visit visit)
    {
        const Rect& body = walker.picture;
        const Rect shared = part.intersected(body);
        for (int y = shared.top; y < shared.bottom; ++y) {
            for (int x = shared.left; x < shared.right; ++x) {
                if (sprite.alphaAt(x, y) >= 128)
                    visit(verdicts[(y - body.top) * body.width() + x - body.left], Vec2(x, y) + 0.5);
            }
        }
    }

    const Projection& m_projection;
    Relation m_relation;
    DrawList m_truth;
    Pieces m_cut;
    RectIndex m_pieces;
    RectIndex m_sprites;
};

} // namespace

std::vector<WalkerFault> walkerFaults(const Stage& stage, const Rect& area, Order order, int divisions)
{
    const Scene& scene = stage.scene();
    const Projection& projection = stage.projection();
    const Rect around = area.grown(ceilToInt(scene.depth.walkerHeight + projection.cellSize().x));
    const WalkerOrderTest test(stage, around, order);
    const std::vector<StandingSolid> solids = standingSolids(stage, around);
    double highest = stage.highestGround();
    for (const StandingSolid& each : solids)
        highest = std::max(highest, each.walkable ? each.solid.top : 0);
    const Rect feet{area.left, area.top, area.right, area.bottom + ceilToInt(highest)};
    const Walkways ways(scene, solids);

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
            const Vec2 ground = (Vec2(x, y) + 0.5) / static_cast<double>(divisions);
            const Vec2 foot = projection.groundToPixel(ground);
            for (const double floor : ways.floorsAt(foot)) {
                const Point seen = floored(foot - Vec2(0, floor));
                const double share =
                    area.contains(seen.x, seen.y) ? test.wrongShare(walkerAt(stage, ground, floor)) : 0;
                if (share > noticeable)
                    faults.push_back({ground, floor, share});
            }
        }
    }
    return faults;
}

} // namespace terrace
