#include "depth/exact_order.h"
#include "depth/rect_index.h"
#include "draw/coverage.h"
#include "draw/cycles.h"
#include "draw/gather.h"
#include "draw/stacking.h"
#include "model/job_scope.h"

#include <utility>

namespace terrace {
namespace {

/// Whether so many drawables lie on each other that their pairs would not fit in memory.
bool isHeap(std::span<const Drawable> drawables, const Rect& area)
{
    constexpr std::int64_t mostPairs = 1 << 26;
    constexpr std::int64_t crowd = 2048; // In one square.
    if (std::ssize(drawables) < crowd)
        return false;
    std::vector<Rect> rects;
    rects.reserve(drawables.size());
    for (const Drawable& drawable : drawables)
        rects.push_back(Rect::at(rounded(drawable.picture.intersected(area).centre()), {1, 1}));
    std::int64_t pairs = 0;
    for (const Square& square : sharedSquares(rects)) {
        if (const std::int64_t count = std::ssize(square.members); count >= crowd)
            pairs += count * count;
    }
    return pairs > mostPairs;
}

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
        takePartsApart();
        // A pair that is taken to touch unasked only makes a cycle larger, which changes no pixel.
        std::size_t questionsLeft = 10'000 + 16 * m_nodes.size();
        const Ordering ordering = exactOrder(m_nodes, relation, [&](int a, int b) {
            stopIfCancelled();
            return questionsLeft == 0 || (--questionsLeft, drawablesTouch(a, b));
        });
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
            stopIfCancelled();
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

    void finish() { m_list.replaceSorted(m_sorted); }

private:
    static TileRef textureOrder(const Sprite& sprite) { return sprite.tile.plain(); }

    /// Makes a node of each part, in place of its drawable.
    void takePartsApart()
    {
        m_nodes = m_list.drawables;
        for (const Sprite& sprite : m_list.sorted()) {
            if (sprite.part < 0)
                continue;
            if (m_runs[sprite.drawable].data() == &sprite) {
                m_nodes[sprite.drawable] = m_list.parts[sprite.part];
                m_runs[sprite.drawable] = {&sprite, 1};
            } else {
                m_nodes.push_back(m_list.parts[sprite.part]);
                m_runs.emplace_back(&sprite, 1);
            }
        }
    }

    void addWhole(int index) { m_sorted.insert(m_sorted.end(), m_runs[index].begin(), m_runs[index].end()); }

    bool drawablesTouch(int a, int b) const
    {
        return std::ranges::any_of(m_runs[a], [&](const Sprite& one) {
            return std::ranges::any_of(m_runs[b], [&](const Sprite& other) { return touch(one, other, m_area); });
        });
    }

    void addCycle(std::span<const int> indices, const Relation& relation)
    {
        std::vector<CycleMember> members;
        for (const int index : indices)
            members.push_back({&m_nodes[index], m_runs[index]});
        std::ranges::copy(cutCycle(members, relation, m_area, m_list), std::back_inserter(m_sorted));
    }

    DrawList& m_list;
    Rect m_area;
    std::vector<Drawable> m_nodes; ///< Of the exact order.
    std::vector<std::span<const Sprite>> m_runs; ///< By drawable, or by node.
    std::vector<Sprite> m_sorted;
};

} // namespace

void arrange(DrawList& list, const Rect& area, const Grid& grid, const DepthSettings& settings)
{
    if (settings.order == Order::Tiled || list.sorted().size() < 2)
        return;
    Arranger arranger(list, area);
    if (settings.order == Order::Exact && !isHeap(list.drawables, area))
        arranger.exactly(Relation(grid, settings));
    else
        arranger.byDepth(settings);
    if (settings.order == Order::DepthBuffer)
        arranger.applyDepthTest();
    arranger.finish();
}

} // namespace terrace
