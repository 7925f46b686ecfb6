#pragma once

#include "art/picture.h"

#include <optional>

namespace terrace {

/// The outline of a ground tile: a top face with a side below it. Its lower edge is measured, because trees and
/// houses hide the upper one. Diamonds and pointy hexes end in a V, flat hexes in a V with a level tip.
struct TileOutline {
    int left = 0;
    int right = 0;
    double slope = 0; ///< Of the slanted edges.
    double level = 0; ///< The length of the level tip; 0 for a V.
    double bottom = 0; ///< The y of the tip.
    double upright = 0; ///< The length of the left and right edges: a pointy hex's side, plus the thickness.
    double straightness = 0; ///< The share of the lower edge that keeps to this outline.
    double bareness = 0; ///< The share of the upper edge that does.
    std::vector<int> lowerEdge{}; ///< For each column from `left`, the first clear row.

    int width() const { return right - left; }
    double middle() const { return (left + right) / 2.0; }
    /// The height of the slanted edges.
    double rise() const { return slope * (width() - level) / 2; }
    /// How far the lower edge is above the tip in a column.
    double riseAt(int x) const { return slope * std::max(0.0, std::abs(x + 0.5 - middle()) - level / 2); }
    /// Nothing but a mask or a ruler draws three long edges this straight, however ragged the art is above them.
    bool isRuledBelow() const { return level >= 16 && straightness >= 0.97; }
    double top() const { return bottom - 2 * rise() - upright; }
};

std::optional<TileOutline> measureOutline(const Picture& frame);

/// How far above the lower edge the top face ends, found as the highest edge inside the art that runs beside the
/// lower one from end to end. Nothing if there is none, as on a flat tile.
std::optional<double> findSideThickness(const Picture& frame, const TileOutline& outline);

/// Whether a crisp line of one pixel, darker or lighter than the rest, runs all round it.
bool hasDrawnBorder(const Picture& frame, const TileOutline& outline);

} // namespace terrace
