#include "art/shapes/silhouette.h"

#include "art/substance.h"

namespace terrace::shapes {

Silhouette::Silhouette(const Picture& picture, Vec2 step)
{
    const Body body = bodyOf(picture);
    const Rect& bounds = body.bounds;
    const Point stride(1 + bounds.width() / 200, 1 + bounds.height() / 400);
    m_grain = Vec2(stride) / step;
    m_top = bounds.top / step.y;
    std::size_t used = 0;
    for (int x = bounds.left + stride.x / 2; x < bounds.right; x += stride.x) {
        Column column{.across = (x + 0.5) / step.x};
        std::vector<int> sums{0};
        for (int y = bounds.top; y < bounds.bottom; y += stride.y) {
            const bool isFilled = isSubstance(picture.row(y)[x], body);
            if (isFilled && sums.back() == 0)
                column.top = y / step.y;
            if (isFilled)
                column.bottom = (y + (stride.y + 1) / 2.0) / step.y;
            sums.push_back(sums.back() + (isFilled ? 1 : 0));
        }
        if (column.isEmpty() && used == 0)
            continue;
        m_filled += sums.back() * m_grain.y;
        m_columns.push_back(column);
        m_rowsFilled.push_back(std::move(sums));
        if (!column.isEmpty())
            used = m_columns.size();
    }
    m_columns.resize(used);
}

double Silhouette::filledAbove(int index, double down) const
{
    const std::vector<int>& sums = m_rowsFilled[index];
    const double row = std::clamp((down - m_top) / m_grain.y + 0.5, 0.0, static_cast<double>(sums.size() - 1));
    return sums[static_cast<std::size_t>(row)] * m_grain.y;
}

} // namespace terrace::shapes
