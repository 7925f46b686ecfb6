#include "depth/rect_index.h"

#include <bit>
#include <numeric>

namespace terrace {

RectIndex::RectIndex(std::vector<Rect> rects)
    : m_rects(std::move(rects))
{
    if (m_rects.empty())
        return;
    Rect all;
    double sides = 0;
    for (const Rect& rect : m_rects) {
        all = all.united(rect);
        sides += std::clamp(std::max(rect.width(), rect.height()), 0, 4096);
    }
    m_shift = static_cast<int>(std::bit_width(static_cast<unsigned>(sides / static_cast<double>(m_rects.size())) | 4U));
    const Rect extent = bucketsOf(all);
    while (std::int64_t{m_columns} * m_rows < 2 * std::ssize(m_rects) && isOversize(extent)) {
        const bool widen =
            static_cast<double>(extent.width()) / m_columns > static_cast<double>(extent.height()) / m_rows;
        (widen ? m_columns : m_rows) *= 2;
    }

    const auto forEachSlot = [this](const Rect& rect, auto&& visit) {
        const Rect buckets = bucketsOf(rect);
        if (rect.isEmpty() || isOversize(buckets))
            return;
        for (int y = buckets.top; y < buckets.bottom; ++y) {
            for (int x = buckets.left; x < buckets.right; ++x)
                visit(slotOf(x, y));
        }
    };
    m_starts.assign(static_cast<std::size_t>(m_columns) * m_rows + 1, 0);
    for (const Rect& rect : m_rects)
        forEachSlot(rect, [&](int slot) { ++m_starts[slot + 1]; });
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());

    m_entries.resize(m_starts.back());
    std::vector<int> next = m_starts;
    for (int i = 0; i < static_cast<int>(m_rects.size()); ++i) {
        forEachSlot(m_rects[i], [&](int slot) { m_entries[next[slot]++] = i; });
        if (!m_rects[i].isEmpty() && isOversize(bucketsOf(m_rects[i])))
            m_oversize.push_back(i);
    }
}

} // namespace terrace
