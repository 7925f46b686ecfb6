#include "edit/likeness.h"

#include "art/substance.h"
#include "edit/parts.h"

#include <glm/common.hpp>

#include <limits>

namespace terrace {
namespace {

/// The rows that a part covers in one column of pixels.
struct CoveredRows {
    int column;
    double top;
    double bottom;
};

} // namespace

Likeness::Likeness(const Picture& picture, const Projection& projection)
    : m_projection(projection)
    , m_front(std::numeric_limits<double>::lowest())
{
    const Body body = bodyOf(picture);
    for (int x = body.bounds.left; x < body.bounds.right; ++x) {
        int top = body.bounds.top;
        int bottom = body.bounds.bottom;
        while (top < bottom && !isSubstance(picture.row(top)[x], body))
            ++top;
        while (top < bottom && !isSubstance(picture.row(bottom - 1)[x], body))
            --bottom;
        if (top < bottom) {
            m_bounds = m_bounds.united({x, top, x + 1, bottom});
            m_front = glm::max(m_front, projection.pixelToGround({x + 0.5, bottom}));
        }
    }
    constexpr int mostColumns = 64;
    m_pitch = std::max(1, (m_bounds.width() + mostColumns - 1) / mostColumns);
    for (int x = m_bounds.left + m_pitch / 2; x < m_bounds.right; x += m_pitch) {
        std::vector<int>& counts = m_counts.emplace_back(1, 0);
        for (int y = m_bounds.top; y < m_bounds.bottom; ++y)
            counts.push_back(counts.back() + (isSubstance(picture.row(y)[x], body) ? 1 : 0));
        m_area += counts.back();
    }
}

double Likeness::pixelsAbove(int column, double y) const
{
    if (column < 0 || column >= std::ssize(m_counts))
        return 0;
    const std::vector<int>& counts = m_counts[column];
    const double row = std::clamp<double>(y - m_bounds.top, 0, m_bounds.height());
    const int whole = std::min(static_cast<int>(row), m_bounds.height() - 1);
    return counts[whole] + (row - whole) * (counts[whole + 1] - counts[whole]);
}

double Likeness::of(const SolidParts& parts) const
{
    const bool diamonds = m_projection.grid().isDiamond();
    const Vec2 origin = m_projection.groundToPixel({0, 0});
    const Vec2 step = m_projection.step();
    const int firstColumn = m_bounds.left + m_pitch / 2;
    const double firstX = firstColumn + 0.5 - origin.x;
    std::vector<CoveredRows> covered;
    for (const SolidPart& part : parts) {
        const Solid solid = solidOf(part);
        const Vec2 low = solid.low();
        const Vec2 high = solid.high();
        const double left = (low.x - (diamonds ? high.y : 0)) * step.x;
        const double right = (high.x - (diamonds ? low.y : 0)) * step.x;
        for (int column = ceilToInt((left - firstX) / m_pitch); firstX + column * m_pitch < right; ++column) {
            // Under a column lies a line of the ground, on which x - y stays the same on diamonds, and else x.
            const double across = (firstX + column * m_pitch) / step.x;
            const double farY = diamonds ? std::max(low.y, low.x - across) : low.y;
            const double nearY = diamonds ? std::min(high.y, high.x - across) : high.y;
            const auto rowAt = [&](double y) { return origin.y + (diamonds ? 2 * y + across : y) * step.y; };
            const auto topAt = [&](double y) { return rowAt(y) - solid.topAt({diamonds ? y + across : across, y}); };
            covered.push_back({column, std::min(topAt(farY), topAt(nearY)), rowAt(nearY) - solid.bottom});
        }
    }
    std::sort(covered.begin(), covered.end(), [](const CoveredRows& a, const CoveredRows& b) {
        return a.column != b.column ? a.column < b.column : a.top < b.top;
    });
    double area = 0;
    double shared = 0;
    CoveredRows last{std::numeric_limits<int>::min(), 0, 0};
    for (const CoveredRows& rows : covered) {
        const double top = rows.column == last.column ? std::max(rows.top, last.bottom) : rows.top;
        if (rows.bottom <= top)
            continue;
        area += rows.bottom - top;
        shared += pixelsAbove(rows.column, rows.bottom) - pixelsAbove(rows.column, top);
        last = rows;
    }
    return shared > 0 ? shared / (area + m_area - shared) : 0;
}

} // namespace terrace
