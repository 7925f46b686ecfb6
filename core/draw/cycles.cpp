#include "draw/cycles.h"

#include "depth/rect_index.h"
#include "draw/coverage.h"
#include "draw/stacking.h"
#include "model/job_scope.h"

#include <array>
#include <iterator>
#include <limits>
#include <ranges>

namespace terrace {
namespace {

/// Pixels under this many others don't show, so they share one part.
constexpr int deepestPart = 7;

/// For each pixel of a member's art, how many other members are in front of it.
class HiderCounts {
public:
    static constexpr std::int16_t clear = std::numeric_limits<std::int16_t>::min();

    HiderCounts(const CycleMember& member, const Rect& area)
        : m_rect(member.drawable->picture.intersected(area))
        , m_counts(m_rect.area(), clear)
    {
        for (const Sprite& sprite : member.sprites) {
            const Rect own = sprite.rect().intersected(m_rect);
            for (int y = own.top; y < own.bottom; ++y) {
                const Pixel* pixels = sprite.picture->row(y - sprite.at.y);
                for (int x = own.left; x < own.right; ++x) {
                    if (alphaOf(pixels[x - sprite.at.x]) > 0)
                        at(x, y) = 0;
                }
            }
        }
    }

    const Rect& rect() const { return m_rect; }
    std::int16_t& at(int x, int y)
    {
        return m_counts[static_cast<std::size_t>(y - m_rect.top) * m_rect.width() + (x - m_rect.left)];
    }
    int partAt(int x, int y) { return std::clamp<int>(at(x, y), 0, deepestPart); }

    /// Around each part; empty for those that it lacks.
    std::array<Rect, deepestPart + 1> parts()
    {
        std::array<Rect, deepestPart + 1> bounds{};
        for (int y = m_rect.top; y < m_rect.bottom; ++y) {
            for (int x = m_rect.left; x < m_rect.right; ++x) {
                if (at(x, y) != clear)
                    bounds[partAt(x, y)] = bounds[partAt(x, y)].united({x, y, x + 1, y + 1});
            }
        }
        return bounds;
    }

private:
    Rect m_rect;
    std::vector<std::int16_t> m_counts;
};

/// Counts as if the members' order were right.
void countLaterMembers(std::span<HiderCounts> counts, const Square& square)
{
    constexpr std::int16_t most = std::numeric_limits<std::int16_t>::max() / 2;
    std::vector<std::int16_t> later(square.rect.area());
    for (const int member : square.members | std::views::reverse) {
        const Rect rect = counts[member].rect().intersected(square.rect);
        for (int y = rect.top; y < rect.bottom; ++y) {
            std::int16_t* own = &counts[member].at(rect.left, y);
            std::int16_t* seen = &later[(y - square.rect.top) * Square::side + rect.left - square.rect.left];
            for (int x = 0; x < rect.width(); ++x) {
                if (own[x] == HiderCounts::clear)
                    continue;
                own[x] = seen[x];
                seen[x] = static_cast<std::int16_t>(seen[x] + (seen[x] < most ? 1 : 0));
            }
        }
    }
}

void swapWhereShared(HiderCounts& front, HiderCounts& behind)
{
    const Rect shared = front.rect().intersected(behind.rect());
    for (int y = shared.top; y < shared.bottom; ++y) {
        std::int16_t* above = &front.at(shared.left, y);
        std::int16_t* below = &behind.at(shared.left, y);
        for (int x = 0; x < shared.width(); ++x) {
            if (above[x] != HiderCounts::clear && below[x] != HiderCounts::clear) {
                --above[x];
                ++below[x];
            }
        }
    }
}

} // namespace

std::vector<Sprite> cutCycle(std::span<const CycleMember> members, const Relation& relation, const Rect& area,
                             DrawList& list)
{
    std::vector<HiderCounts> counts;
    std::vector<Rect> rects;
    for (const CycleMember& member : members) {
        stopIfCancelled();
        rects.push_back(counts.emplace_back(member, area).rect());
    }
    for (const Square& square : sharedSquares(rects)) {
        stopIfCancelled();
        countLaterMembers(counts, square);
    }
    RectIndex(std::move(rects)).forEachPair([&](int earlier, int later) {
        stopIfCancelled();
        if (!relation.isBehind(*members[earlier].drawable, *members[later].drawable))
            swapWhereShared(counts[earlier], counts[later]);
    });

    std::array<std::vector<Sprite>, deepestPart + 1> layers;
    for (std::size_t i = 0; i < members.size(); ++i) {
        stopIfCancelled();
        const auto bounds = counts[i].parts();
        const bool isWhole = std::ranges::count_if(bounds, &Rect::isEmpty) == deepestPart;
        for (int part = 0; part <= deepestPart; ++part) {
            const auto holds = [&](int x, int y) { return counts[i].partAt(x, y) == part; };
            for (const Sprite& sprite : members[i].sprites) {
                if (!sprite.rect().intersects(bounds[part]))
                    continue;
                if (const auto cut = isWhole ? sprite : partOf(sprite, bounds[part], list, holds))
                    layers[deepestPart - part].push_back(*cut);
            }
        }
    }
    std::vector<Sprite> sprites;
    std::ranges::copy(layers | std::views::join, std::back_inserter(sprites));
    return sprites;
}

} // namespace terrace
