#include "art/shapes/overhangs.h"

#include "art/shapes/doorway.h"
#include "art/shapes/outline_fit.h"

#include <limits>

namespace terrace::shapes {
namespace {

constexpr int mostOverhangs = 3;
constexpr int heightsTried = 64;

/// Scores raised boxes by the hanging art that they would explain, less the air that they would fill.
class OverhangFit {
public:
    OverhangFit(const std::vector<Foot>& feet, const Silhouette& art)
        : m_art(art)
        , m_worth(art.count(), 1)
    {
        for (const Foot& foot : feet)
            std::fill(m_worth.begin() + foot.first, m_worth.begin() + foot.last + 1, 0.01);
    }

    /// Gives a footprint the bottom and top that suit it best, and returns the score.
    double fit(Block& block) const
    {
        const int first = m_art.indexAt(block.left() + m_art.grain().x / 2);
        const int last = m_art.indexAt(block.right() - m_art.grain().x / 2);
        const double rise = std::max(m_art.grain().y, (block.high.x + block.high.y - m_art.top()) / heightsTried);
        double best = std::numeric_limits<double>::lowest();
        double bestBelow = best;
        double bottom = 0;
        for (double z = rise; block.low.x + block.low.y - z >= m_art.top() - rise; z += rise) {
            double toFront = 0;
            double toBack = 0;
            for (int i = first; i <= last; ++i) {
                const double across = m_art.left() + (i + 0.5) * m_art.grain().x;
                toFront += scoreAbove(i, block.frontAt(across) - z + rise);
                toBack += scoreAbove(i, block.backAt(across) - z);
                // A top edge that follows the outline counts over the feet too.
                if (i >= 0 && i < m_art.count() && std::abs(block.backAt(across) - z - m_art[i].top) < rise)
                    toBack -= m_worth[i] > 0 ? 0.15 : 0;
            }
            if (toFront > bestBelow) {
                bestBelow = toFront;
                bottom = z - rise;
            }
            if (bestBelow - toBack > best) {
                best = bestBelow - toBack;
                block.bottom = bottom;
                block.top = z;
            }
        }
        return best;
    }

    void explain(const Block& block)
    {
        for (int i = std::max(0, m_art.indexAt(block.left())); i < m_art.count() && m_art[i].across < block.right();
             ++i)
            m_worth[i] = 0;
    }

private:
    double scoreAbove(int index, double down) const
    {
        const double airCost = 0.4;
        if (index < 0 || index >= m_art.count())
            return -airCost * down;
        const double filled = m_art.filledAbove(index, down);
        // Air among the art, as between a frame's beams, is cheap to fill. Air above and below it is not.
        const double among = std::clamp(down, m_art[index].top, m_art[index].bottom) - m_art[index].top - filled;
        const double below = std::max(0.0, down - m_art[index].bottom);
        return m_worth[index] * filled - airCost * (down - filled - among * 0.7 + below * 2.5);
    }

    const Silhouette& m_art;
    std::vector<double> m_worth; ///< Of each column's substance.
};

/// The footprints that an overhang may have. The picture can't tell how near it is, so each rests on what stands.
Blocks footprintsOver(const Blocks& standing, const Silhouette& art)
{
    const Block around = blockAround(standing);
    Blocks footprints{around};
    for (std::size_t a = 0; a < standing.size(); ++a) {
        for (std::size_t b = a > 2 ? a - 2 : 0; b < a; ++b)
            footprints.push_back(standing[a].united(standing[b]));
    }
    // What sticks out on the left goes back along x or comes forward along y, and on the right the other way round.
    const double left = std::max(0.0, around.left() - art.left());
    const double right = std::max(0.0, art.right() - around.right());
    if (left + right < 0.1)
        return footprints;
    const double even = std::min(left, right) / 2;
    for (const double backLeft : {left / 2, even, left - even, 0.0, left}) {
        for (const double backRight : {right / 2, even, right - even, 0.0, right}) {
            // It may be lopsided only as far as the art is.
            const Vec2 behind(backLeft, backRight);
            const Vec2 before(right - backRight, left - backLeft);
            if (std::abs(behind.x + behind.y - before.x - before.y) <= std::abs(left - right) + 0.05)
                footprints.push_back({around.low - behind, around.high + before});
        }
    }
    return footprints;
}

/// A top that one sees through is a frame of four beams, inside which tall things can stand.
Blocks beamsOf(const Block& top, const Silhouette& art)
{
    const double shorter = std::min(top.size().x, top.size().y);
    const double beam = shorter / 8;
    const Block middle{top.low + 2 * beam, top.high - 2 * beam, top.top, top.top};
    if (shorter < 0.75 || coverOf(middle, art) > 0.6)
        return {top};
    Blocks beams(4, top);
    beams[0].high.x = beams[2].low.x = beams[3].low.x = top.low.x + beam;
    beams[1].low.x = beams[2].high.x = beams[3].high.x = top.high.x - beam;
    beams[2].high.y = top.low.y + beam;
    beams[3].low.y = top.high.y - beam;
    return beams;
}

/// A top stands on legs at all its corners, though it may hide one.
void addHiddenLegs(Blocks& standing, const Block& top, const Silhouette& art)
{
    for (const Block& leg : Blocks(standing)) {
        for (const int axis : {0, 1}) {
            Block twin = leg;
            twin.low[axis] = top.low[axis] + top.high[axis] - leg.high[axis];
            twin.high[axis] = twin.low[axis] + leg.size()[axis];
            const auto isThere = [&](const Block& block) { return block.shared(twin).area() > twin.area() / 4; };
            const bool isAtEnd = std::abs(twin.low[axis] - leg.low[axis]) > top.size()[axis] / 2
                && leg.size()[1 - axis] < top.size()[1 - axis] / 2;
            if (leg.top == top.bottom && isAtEnd && std::ranges::none_of(standing, isThere)
                && coverOf(twin, art) >= 0.8)
                standing.push_back(twin);
        }
    }
}

} // namespace

Blocks withOverhangs(Blocks standing, const std::vector<Foot>& feet, const Silhouette& art)
{
    OverhangFit fit(feet, art);
    const Blocks footprints = footprintsOver(standing, art);
    Blocks raised;
    while (std::ssize(raised) < mostOverhangs) {
        std::optional<Block> best;
        double bestScore = 0.05 * art.filled();
        for (Block block : footprints) {
            if (const double score = fit.fit(block); score > bestScore) {
                bestScore = score * 1.01; // The plainer footprints come first.
                best = block;
            }
        }
        if (!best)
            break;
        fit.explain(*best);
        raised.push_back(*best);
    }
    for (Block& top : raised) {
        // A beam just under the tips of its posts is meant to be passed under by whoever is as tall as they are.
        const double clear = headroomUnder(std::ranges::min(standing, {}, &Block::top).top);
        if (standing.size() > 1 && top.top >= 2 && clear > top.bottom && clear - top.bottom < 0.35) {
            top.bottom = clear;
            top.top = std::max(top.top, clear + art.grain().y);
        }
        for (Block& block : standing) {
            if (top.shared(block).area() > 0.7 * block.area())
                block.top = top.bottom;
        }
    }
    if (!raised.empty())
        addHiddenLegs(standing, raised.front(), art);
    std::erase_if(standing, [](const Block& block) { return block.top <= 0; });
    for (const Block& top : raised) {
        const Blocks beams = beamsOf(top, art);
        standing.insert(standing.end(), beams.begin(), beams.end());
    }
    return standing;
}

} // namespace terrace::shapes
