#pragma once

#include "depth/drawable.h"

#include <limits>

namespace terrace {

/// The depths, as a screen y, at which a part of a sprite is drawn rightly against every walker.
struct DepthRange {
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();

    bool isEmpty() const { return low > high + 1e-9; }
    DepthRange intersected(const DepthRange& other) const
    {
        return {std::max(low, other.low), std::min(high, other.high)};
    }
    /// Leaves a hair of room at the ends where there is any, so that a walker who touches the solid doesn't tie.
    double nearest(double wanted) const;
};

/// Cuts sprites so that a walker who is sorted by the y of its foot alone is right everywhere.
///
/// A vertical strip with depth k is right for walkers on the ground if the line y = k crosses the footprint in each
/// of its columns. What is raised above their heads need only come after them; and a top that they stand on must
/// come before them, which takes horizontal cuts.
class Slicer {
public:
    Slicer(const Drawable& drawable, const Projection& projection, const DepthSettings& settings);

    /// As few rectangles as will do, each with a range that isn't empty. They tile `picture`.
    std::vector<Rect> cut(const Rect& picture) const;
    DepthRange rangeOf(const Rect& part) const;
    /// The depth that a part takes where nothing stands in the way.
    double preferredDepth(const Rect& part) const;

private:
    /// The footprint's stretch of screen y in the column whose middle is at `x`.
    DepthRange footprintAt(double x) const;
    DepthRange rangeOfColumn(int x, int top, int bottom) const;
    void addStrips(const Rect& band, std::vector<Rect>& parts) const;

    Vec2 m_foot;
    Vec2 m_step;
    Vec2 m_footprint;
    double m_top;
    bool m_diamonds;
    bool m_walkable;
    double m_headroom; ///< How far above its foot a walker's art reaches.
    double m_slack; ///< How near a walker's foot comes to a solid's edge, at least, in pixels of screen y.
    bool m_overhead;
    bool m_flat;
};

} // namespace terrace
