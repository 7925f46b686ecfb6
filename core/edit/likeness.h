#pragma once

#include "art/picture.h"
#include "depth/parts.h"

namespace terrace {

/// Measures how well parts cover a picture's silhouette, which leaves out its shadows. The parts lie on the picture's
/// ground, as in edit/parts.h.
class Likeness {
public:
    Likeness(const Picture& picture, const Projection& projection);

    /// The area that both cover, as a share of the area that either does: 1 for a perfect fit.
    double of(const SolidParts& parts) const;
    /// Around the silhouette; empty for a picture that has none.
    const Rect& bounds() const { return m_bounds; }
    /// The greatest x and y of the ground that the silhouette reaches: its front corner, if it stands on the ground.
    Vec2 front() const { return m_front; }

private:
    double pixelsAbove(int column, double y) const;

    Projection m_projection;
    Rect m_bounds;
    Vec2 m_front{0, 0};
    int m_pitch = 1; ///< Only every so many columns are measured.
    std::vector<std::vector<int>> m_counts; ///< For each measured column, the silhouette's pixels above each row.
    double m_area = 0;
};

} // namespace terrace
