#pragma once

#include "grid/geometry.h"

#include <vector>

namespace terrace {

/// Finds the rectangles that touch an area, or each other. Its buckets wrap round like a torus, so one
/// rectangle far from the rest costs nothing.
class RectIndex {
public:
    RectIndex() = default;
    explicit RectIndex(std::vector<Rect> rects);

    const std::vector<Rect>& rects() const { return m_rects; }

    /// Calls `visit(index)` once for each rectangle that intersects `area`, in no set order.
    template <typename Visit>
    void forEachIn(const Rect& area, Visit&& visit) const
    {
        const Rect buckets = bucketsOf(area);
        if (area.isEmpty() || m_rects.empty())
            return;
        if (isOversize(buckets)) {
            for (int i = 0; i < static_cast<int>(m_rects.size()); ++i) {
                if (m_rects[i].intersects(area))
                    visit(i);
            }
            return;
        }
        for (const int i : m_oversize) {
            if (m_rects[i].intersects(area))
                visit(i);
        }
        for (int y = buckets.top; y < buckets.bottom; ++y) {
            for (int x = buckets.left; x < buckets.right; ++x) {
                const int slot = slotOf(x, y);
                for (int entry = m_starts[slot]; entry < m_starts[slot + 1]; ++entry) {
                    if (meetIn(slot, m_rects[m_entries[entry]], area))
                        visit(m_entries[entry]);
                }
            }
        }
    }

    /// Calls `visit(a, b)`, with a < b, once for each two rectangles that intersect.
    template <typename Visit>
    void forEachPair(Visit&& visit) const
    {
        for (int slot = 0; slot + 1 < static_cast<int>(m_starts.size()); ++slot) {
            for (int first = m_starts[slot]; first < m_starts[slot + 1]; ++first) {
                const Rect rect = m_rects[m_entries[first]];
                for (int second = first + 1; second < m_starts[slot + 1]; ++second) {
                    if (meetIn(slot, rect, m_rects[m_entries[second]]))
                        visit(m_entries[first], m_entries[second]);
                }
            }
        }
        for (const int large : m_oversize) {
            for (int other = 0; other < static_cast<int>(m_rects.size()); ++other) {
                if (m_rects[large].intersects(m_rects[other])
                    && (other > large || !isOversize(bucketsOf(m_rects[other]))))
                    visit(std::min(large, other), std::max(large, other));
            }
        }
    }

private:
    Rect bucketsOf(const Rect& rect) const
    {
        return {rect.left >> m_shift, rect.top >> m_shift, ((rect.right - 1) >> m_shift) + 1,
                ((rect.bottom - 1) >> m_shift) + 1};
    }
    bool isOversize(const Rect& buckets) const { return buckets.width() > m_columns || buckets.height() > m_rows; }
    int slotOf(int x, int y) const { return (y & (m_rows - 1)) * m_columns + (x & (m_columns - 1)); }

    /// Two rectangles may share many buckets; they are reported in the one where their overlap begins.
    bool meetIn(int slot, const Rect& a, const Rect& b) const
    {
        const Rect shared = a.intersected(b);
        return !shared.isEmpty() && slotOf(shared.left >> m_shift, shared.top >> m_shift) == slot;
    }

    std::vector<Rect> m_rects;
    int m_shift = 0;
    int m_columns = 1;
    int m_rows = 1;
    std::vector<int> m_starts;
    std::vector<int> m_entries;
    std::vector<int> m_oversize; ///< Those that would wrap onto themselves.
};

} // namespace terrace
