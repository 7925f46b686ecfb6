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

/// How high walkers can stand where they may overlap a drawable, in pixels. The default is bare ground.
struct FloorsNearby {
    double highest = 0;
    double behind = 0; ///< The highest floor behind it; of a walkable top, the highest that is not level with it.
    double under = 0; ///< The highest floor under it that leaves a walker room, or else the one that it rests on.
    bool continuesBehind = false; ///< It is a floor that goes on, at the same height, beyond both its far edges.
};

/// Cuts sprites so that a walker who is sorted by the y of its foot alone is right everywhere.
///
/// A vertical strip with depth k is right for walkers on any floor if the line y = k crosses the footprint in each
/// of its columns. What is raised above their heads must also come after those under it; and a top that they stand on
/// must come before them. Both at once take horizontal cuts.
class Slicer {
public:
    Slicer(const Drawable& drawable, const Projection& projection, const DepthSettings& settings);
    Slicer(const Drawable& drawable, const Projection& projection, const DepthSettings& settings,
           const FloorsNearby& floors);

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

    Projection m_projection;
    Solid m_solid;
    Vec2 m_foot;
    FloorsNearby m_floors;
    bool m_diamonds;
    bool m_walkable;
    double m_slack; ///< How far a walker's art reaches below its foot.
    double m_brushing; ///< A walker who is this near a surface, in pixels of screen y, may be on either side of it.
    double m_headroom; ///< How far above its foot a walker's art reaches.
    bool m_hasRoomUnder;
    bool m_mayBeHollow; ///< Stairs that were guessed from their picture may stand on posts.
    bool m_overhead; ///< Every walker's head is below it.
};

} // namespace terrace
