#include "depth/exact_order.h"
#include "depth/rect_index.h"
#include "draw/coverage.h"
#include "draw/gather.h"

#include <utility>

namespace terrace {
namespace {

/// A number for each pixel of a rectangle.
class PixelTally {
public:
    explicit PixelTally(const Rect& rect)
        : m_rect(rect)
        , m_values(rect.area())
    {
    }

    const Rect& rect() const { return m_rect; }
    std::uint16_t& at(int x, int y)
    {
        return m_values[static_cast<std::size_t>(y - m_rect.top) * m_rect.width() + (x - m_rect.left)];
    }
    int highest() const { return m_values.empty() ? 0 : std::ranges::max(m_values); }

private:
    Rect m_rect;
    std::vector<std::uint16_t> m_values;
};

/// Builds the sorted part of a list.
class Arranger {
public:
    Arranger(DrawList& list, const Rect& area)
        : m_list(list)
        , m_area(area)
        , m_runs(spritesByDrawable(list))
    {
    }

    void byDepth(const DepthSettings& settings)
    {
        for (const int index : sortByDepth(m_list.drawables, settings))
            addWhole(index);
    }

    void exactly(const Relation& relation)
    {
        const Ordering ordering =
            exactOrder(m_list.drawables, relation, [this](int a, int b) { return drawablesTouch(a, b); });
        auto cycle = ordering.cycles.begin();
        for (int i = 0; i < std::ssize(ordering.order);) {
            if (cycle != ordering.cycles.end() && cycle->first == i) {
                addCycle(std::span(ordering.order).subspan(i, cycle->count), relation);
                i += (cycle++)->count;
            } else {
                addWhole(ordering.order[i++]);
            }
        }
    }

    /// A depth buffer draws texture by texture, and a see-through pixel then hides whatever comes later behind it.
    /// Removing those pixels gives the same picture when the sprites are drawn by depth.
    void applyDepthTest()
    {
        if (std::ranges::none_of(m_sorted,
                                 [](const Sprite& sprite) { return sprite.translucent || sprite.opacity < 255; }))
            return;
        std::vector<Rect> rects;
        rects.reserve(m_sorted.size());
        for (const Sprite& sprite : m_sorted)
            rects.push_back(sprite.rect().intersected(m_area));
        std::vector<std::vector<Sprite>> blockers(m_sorted.size());
        RectIndex(std::move(rects)).forEachPair([&](int back, int front) {
            const Sprite& blocker = m_sorted[front];
            if ((blocker.translucent || blocker.opacity < 255) && blocker.drawable != m_sorted[back].drawable
                && textureOrder(blocker) < textureOrder(m_sorted[back]) && touch(blocker, m_sorted[back], m_area))
                blockers[back].push_back(blocker);
        });

        const std::vector<Sprite> whole = std::exchange(m_sorted, {});
        for (std::size_t i = 0; i < whole.size(); ++i) {
            const auto passes = [&](int x, int y) {
                return std::ranges::none_of(blockers[i],
                                            [&](const Sprite& blocker) { return blocker.alphaAt(x, y) > 0; });
            };
            if (const auto left = blockers[i].empty() ? whole[i] : partOf(whole[i], m_area, m_list, passes))
                m_sorted.push_back(*left);
        }
    }

    void finish()
    {
        const auto begin = m_list.sprites.begin() + static_cast<std::ptrdiff_t>(m_list.sortedBegin);
        m_list.sprites.insert(m_list.sprites.erase(begin, begin + std::ssize(m_list.sorted())), m_sorted.begin(),
                              m_sorted.end());
        m_list.sortedEnd = m_list.sortedBegin + m_sorted.size();
    }

private:
    static TileRef textureOrder(const Sprite& sprite) { return sprite.tile.plain(); }

    void addWhole(int index) { m_sorted.insert(m_sorted.end(), m_runs[index].begin(), m_runs[index].end()); }

    bool drawablesTouch(int a, int b) const
    {
        return std::ranges::any_of(m_runs[a], [&](const Sprite& one) {
            return std::ranges::any_of(m_runs[b], [&](const Sprite& other) { return touch(one, other, m_area); });
        });
    }

    bool covers(int index, int x, int y) const
    {
        return std::ranges::any_of(m_runs[index], [&](const Sprite& sprite) { return sprite.alphaAt(x, y) > 0; });
    }

    /// Counts at each pixel how many of the cycle's other members a member hides. The pixels with one count win
    /// or lose together and become a piece. The count at a pixel depends on nothing but what covers that pixel,
    /// so the picture is the same whatever area was asked for.
    void addCycle(std::span<const int> members, const Relation& relation)
    {
        std::vector<PixelTally> hidden;
        std::vector<Rect> rects;
        for (const int member : members) {
            rects.push_back(m_list.drawables[member].picture.intersected(m_area));
            hidden.emplace_back(rects.back());
        }
        RectIndex(rects).forEachPair([&](int a, int b) {
            const Rect shared = rects[a].intersected(rects[b]);
            PixelTally& winner =
                hidden[relation.isBehind(m_list.drawables[members[a]], m_list.drawables[members[b]]) ? b : a];
            if (m_runs[members[a]].size() == 1 && m_runs[members[b]].size() == 1) {
                findSharedPixel(m_runs[members[a]][0], m_runs[members[b]][0], shared, 1,
                                [&](int x, int y) { return ++winner.at(x, y) == 0; });
                return;
            }
            for (int y = shared.top; y < shared.bottom; ++y) {
                for (int x = shared.left; x < shared.right; ++x)
                    winner.at(x, y) += covers(members[a], x, y) && covers(members[b], x, y);
            }
        });

        std::vector<std::pair<int, std::size_t>> pieces;
        for (std::size_t i = 0; i < members.size(); ++i) {
            for (int count = hidden[i].highest(); count >= 0; --count)
                pieces.emplace_back(count, i);
        }
        std::ranges::sort(pieces);
        for (const auto& piece : pieces) {
            PixelTally& tally = hidden[piece.second];
            for (const Sprite& sprite : m_runs[members[piece.second]]) {
                if (const auto part = partOf(sprite, tally.rect(), m_list,
                                             [&](int x, int y) { return tally.at(x, y) == piece.first; }))
                    m_sorted.push_back(*part);
            }
        }
    }

    DrawList& m_list;
    Rect m_area;
    std::vector<std::span<const Sprite>> m_runs;
    std::vector<Sprite> m_sorted;
};

} // namespace

void arrange(DrawList& list, const Rect& area, const Grid& grid, const DepthSettings& settings)
{
    if (settings.order == Order::Tiled || list.drawables.size() < 2)
        return;
    Arranger arranger(list, area);
    if (settings.order == Order::Exact)
        arranger.exactly(Relation(grid, settings));
    else
        arranger.byDepth(settings);
    if (settings.order == Order::DepthBuffer)
        arranger.applyDepthTest();
    arranger.finish();
}

} // namespace terrace
