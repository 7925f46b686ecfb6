#include "draw/pieces.h"

#include "depth/graph.h"
#include "depth/slicing.h"
#include "draw/coverage.h"
#include "draw/floors_nearby.h"
#include "draw/parting.h"
#include "draw/piece_joining.h"
#include "draw/stacking.h"
#include "model/job_scope.h"

#include <array>
#include <functional>
#include <ranges>
#include <unordered_map>

namespace terrace {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

double tidyDepth(double depth)
{
    return static_cast<double>(depthKey(depth)) / static_cast<double>(depthKey(1));
}

/// Gives the sorted sprites of a list their depths, and keeps its picture. Each piece has a range that is right for
/// walkers, and must also come after the pieces that it covers. Where the two can't both be had, the pixels that show
/// keep their range, and those that they hide are cut off and go behind them.
class DepthFitter {
public:
    DepthFitter(const Stage& stage, DrawList& list, const DepthSettings& settings, Progress* progress)
        : m_list(list)
        , m_progress(progress)
        , m_tolerance(stage.projection().cellSize().y / 16)
        , m_farthest(list.drawables.size(), endless)
    {
        const FloorFinder floors(stage, list);
        for (std::size_t i = list.sortedBegin; i < list.sortedEnd; ++i) {
            stopIfCancelled();
            const Sprite& sprite = list.sprites[i];
            const Drawable& drawable = list.sortedAs(sprite);
            const Slicer slicer(drawable, stage.projection(), settings, floors.around(drawable));
            for (const Rect& area : slicer.cut(sprite.rect()))
                addSlot(static_cast<int>(i), area, slicer);
        }
    }

    std::vector<Piece> run()
    {
        const int firstPart = static_cast<int>(m_list.sprites.size());
        report(m_progress, 0.1);
        findCoverers();
        if (freeShadows())
            findCoverers();
        report(m_progress, 0.2);
        for (Slot& slot : m_slots | std::views::reverse)
            settle(slot);

        std::vector<Piece> pieces;
        for (const Slot& slot : m_slots) {
            if (slot.hidden)
                pieces.push_back(*slot.hidden);
            pieces.push_back(slot.piece);
        }
        std::ranges::stable_sort(pieces, {}, &Piece::depth);
        pieces = joinedPieces(pieces, m_list);
        // The added sprites were put after the overlays, so that no index changed meanwhile.
        const auto overlays = m_list.sprites.begin() + static_cast<std::ptrdiff_t>(m_list.sortedEnd);
        std::rotate(overlays, m_list.sprites.begin() + firstPart, m_list.sprites.end());
        for (Piece& piece : pieces)
            piece.sprite -= piece.sprite >= firstPart ? firstPart - static_cast<int>(m_list.sortedEnd) : 0;
        m_list.sortedEnd += m_list.sprites.size() - firstPart;
        return pieces;
    }

private:
    struct Slot {
        Piece piece;
        DepthRange range;
        double earliest = 0; ///< The least depth within its range that the pieces behind it leave it.
        bool squeezed = false; ///< Something behind it wants a depth past the end of its range.
        std::optional<Piece> hidden{}; ///< What was cut off it.
    };

    const Sprite& spriteOf(const Piece& piece) const { return m_list.sprites[piece.sprite]; }

    void addSlot(int index, const Rect& area, const Slicer& slicer)
    {
        const Sprite& sprite = m_list.sprites[index];
        const Rect part = area == sprite.rect() && !sprite.cut
            ? area
            : sprite.picture->copy(area.translated(-sprite.at)).boundsOfAlpha().translated(area.topLeft());
        if (part.isEmpty())
            return;
        const DepthRange range = slicer.rangeOf(part);
        const double preferred = slicer.preferredDepth(part);
        m_farthest[sprite.drawable] = std::min(m_farthest[sprite.drawable], tidyDepth(preferred));
        m_slots.push_back({{index, part, preferred}, range.isEmpty() ? DepthRange{preferred, preferred} : range});
    }

    /// The piece as two, of the pixels for which `holds(x, y)` and of the rest; nothing if either would be empty.
    template <typename Holds>
    std::optional<std::array<Piece, 2>> split(const Piece& piece, Holds holds)
    {
        const Sprite whole = spriteOf(piece);
        if (whole.animated && !whole.cut)
            return std::nullopt;
        const auto rest = partOf(whole, piece.part, m_list, [&](int x, int y) { return !holds(x, y); });
        const auto held = rest ? partOf(whole, piece.part, m_list, holds) : std::nullopt;
        if (!held)
            return std::nullopt;
        const int index = static_cast<int>(m_list.sprites.size());
        m_list.sprites.insert(m_list.sprites.end(), {*held, *rest});
        return std::array{Piece{index, held->rect(), piece.depth}, Piece{index + 1, rest->rect(), piece.depth}};
    }

    void findCoverers()
    {
        std::vector<SpritePart> patches;
        patches.reserve(m_slots.size());
        for (Slot& slot : m_slots) {
            patches.push_back({&spriteOf(slot.piece), slot.piece.part});
            slot.earliest = slot.range.low;
        }
        std::vector<Edge> reversed;
        for (const Cover& cover : findCovers(patches, Covering::Next, 1)) {
            Slot& front = m_slots[cover.front];
            const double wanted = m_slots[cover.behind].earliest;
            front.squeezed = front.squeezed || wanted > front.range.high + m_tolerance;
            front.earliest = std::max(front.earliest, std::min(wanted, front.range.high));
            reversed.push_back({cover.front, cover.behind});
        }
        m_coverers.emplace(static_cast<int>(m_slots.size()), reversed);
    }

    /// What lies under a shadow still shows, so there it is the shadow that gives way. Returns whether any did.
    bool freeShadows()
    {
        constexpr int shadowAlpha = 160;
        std::vector<Slot> kept;
        bool freed = false;
        for (Slot slot : m_slots) {
            const Sprite sprite = spriteOf(slot.piece);
            if (slot.squeezed && (sprite.translucent || sprite.opacity < shadowAlpha)) {
                const auto isFaint = [&](int x, int y) {
                    return sprite.alphaAt(x, y) * sprite.opacity < shadowAlpha * 255;
                };
                const DepthRange free{slot.range.low, endless};
                if (const auto halves = split(slot.piece, isFaint)) {
                    kept.push_back({(*halves)[0], free});
                    slot.piece = (*halves)[1];
                } else if (!findSharedPixel(sprite, sprite, slot.piece.part, 1, std::not_fn(isFaint))) {
                    slot.range = free;
                }
                freed = true;
            }
            kept.push_back(slot);
        }
        m_slots = std::move(kept);
        return freed;
    }

    /// The pieces that lie directly on a slot, which are settled already.
    std::vector<Piece> piecesOver(const Slot& slot) const
    {
        std::vector<Piece> over;
        for (const int index : m_coverers->of(static_cast<int>(&slot - m_slots.data()))) {
            const Slot& front = m_slots[index];
            over.push_back(front.piece);
            if (front.hidden && touch(spriteOf(*front.hidden), spriteOf(slot.piece), slot.piece.part))
                over.push_back(*front.hidden);
        }
        std::ranges::sort(over, {}, &Piece::depth);
        return over;
    }

    /// It takes the depth that it prefers, but no more than those that cover it took.
    void settle(Slot& slot)
    {
        stopIfCancelled();
        const std::vector<Piece> over = piecesOver(slot);
        auto binding = over.begin();
        const std::span tooDeep(binding,
                                std::ranges::lower_bound(over, slot.range.low - m_tolerance, {}, &Piece::depth));
        const auto isHidden = [&](int x, int y) {
            return std::ranges::any_of(tooDeep, [&](const Piece& each) {
                return each.part.contains(x, y) && spriteOf(each).alphaAt(x, y) > 0;
            });
        };
        if (const auto halves = tooDeep.empty() ? std::nullopt : split(slot.piece, isHidden)) {
            // All that is hidden of one thing goes with its farthest piece where it can, so that they become one.
            const int drawable = spriteOf(slot.piece).drawable;
            slot.hidden = {(*halves)[0].sprite, (*halves)[0].part, std::min(binding->depth, m_farthest[drawable])};
            m_farthest[drawable] = slot.hidden->depth;
            m_partDepths[drawable].push_back(slot.hidden->depth);
            slot.piece = (*halves)[1];
            binding += std::ssize(tooDeep);
        }
        const double latest = binding != over.end() ? binding->depth : endless;
        const double depth = DepthRange{slot.earliest, std::min(latest, slot.range.high)}.nearest(slot.piece.depth);
        slot.piece.depth = std::min(tidyDepth(depth), latest);
        if (const Sprite& sprite = spriteOf(slot.piece);
            (sprite.part >= 0 && sprite.cut) || m_partDepths.contains(sprite.drawable))
            shareDepth(slot, m_partDepths[sprite.drawable], std::min(latest, slot.range.high));
    }

    /// Takes a depth that another part of the same thing has, if one will do, so that the two can be one piece.
    static void shareDepth(Slot& slot, std::vector<double>& taken, double latest)
    {
        const auto shared =
            std::ranges::find_if(taken, [&](double depth) { return depth > slot.earliest && depth < latest; });
        if (shared != taken.end())
            slot.piece.depth = *shared;
        else
            taken.push_back(slot.piece.depth);
    }

    DrawList& m_list;
    Progress* m_progress;
    double m_tolerance; ///< A piece goes this far out of its range before it is cut.
    std::vector<double> m_farthest; ///< By drawable: the least depth that any piece of it wants.
    std::vector<Slot> m_slots; ///< In drawing order.
    std::optional<BehindLists> m_coverers; ///< For each slot, those that lie directly on it.
    std::unordered_map<int, std::vector<double>> m_partDepths; ///< By drawable.
};

} // namespace

Pieces cutPieces(const Stage& stage, const Rect& area, const DrawOptions& options, Progress* progress)
{
    const DepthSettings settings = settingsFor(stage, options);
    Pieces result{drawList(stage, area, options), {}, depthRule(stage.scene().grid, settings)};
    DrawList& list = result.list;
    if (settings.order == Order::Exact || settings.order == Order::Tiled) {
        splitIntoParts(list, stage);
        result.pieces = DepthFitter(stage, list, settings, progress).run();
        return result;
    }
    for (std::size_t i = list.sortedBegin; i < list.sortedEnd; ++i) {
        const Sprite& sprite = list.sprites[i];
        result.pieces.push_back(
            {static_cast<int>(i), sprite.rect(), tidyDepth(depthOf(list.drawables[sprite.drawable], settings))});
    }
    return result;
}

} // namespace terrace
