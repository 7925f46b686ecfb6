#pragma once

#include "grid/grid.h"

#include <span>

namespace terrace {

/// The cells of a map, and where its scene pixel (0, 0) lies in a world.
struct PlacedMap {
    Grid grid{};
    Rect cells{};
    Point position{0, 0};

    /// In the world's pixels. An isometric map is a diamond.
    std::vector<Vec2> outline() const;
    Rect bounds() const { return grid.pixelsOf(cells).translated(position); }
    bool contains(Vec2 pixel) const;
};

/// The position near `map`'s at which its cells go on from those of `anchor`. An edge that is within `pull` pixels of
/// one of the anchor's is put on it. Maps of different grids only have their boxes pulled together.
Point snappedPosition(const PlacedMap& map, const PlacedMap& anchor, double pull);

/// How far apart their nearest cells are, about, in pixels; 0 if they touch or overlap.
double gapBetween(const PlacedMap& a, const PlacedMap& b);

/// The top-left corners of boxes of these sizes in rows that make about a screen's shape, with gaps between them.
std::vector<Point> packedInRows(std::span<const Point> sizes);

} // namespace terrace
