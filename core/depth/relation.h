#pragma once

#include "depth/drawable.h"

namespace terrace {

/// Why one of two drawables is in front.
enum class Reason {
    Above, ///< The other lies wholly below it.
    AlongX, ///< The other ends before it begins along the ground's x.
    AlongY,
    LowerFoot, ///< Its foot is lower on screen.
    Formula, ///< The solids don't decide, and its depth by the formula is larger.
    HigherLayer,
    Tie, ///< Nothing but its id.
    Painted, ///< It is painted later in a finished picture, and only a guess could speak against that.
};

struct Verdict {
    bool firstIsBehind = false;
    Reason reason = Reason::Tie;
};

/// The exact order of two drawables whose pictures overlap. It is no strict weak order: never sort by it.
class Relation {
public:
    Relation(const Grid& grid, const DepthSettings& settings);

    Verdict compare(const Drawable& a, const Drawable& b) const;
    bool isBehind(const Drawable& a, const Drawable& b) const { return compare(a, b).firstIsBehind; }

    /// Whether two solids share more than a sliver of space.
    bool intersect(const Solid& a, const Solid& b) const;

private:
    /// How two solids lie along one axis, in pixels.
    struct Overlap {
        double depth; ///< How far one must move to clear the other; at most 0 if it need not.
        double thinnest; ///< The smaller of their sizes.
        bool firstIsBefore;
        bool level; ///< They have the same middle, so neither is before the other.

        bool separates() const { return !level && depth <= 1e-6; }
    };

    static Overlap overlapOf(double middleA, double sizeA, double middleB, double sizeB);
    Overlap alongGround(const Solid& a, const Solid& b, int axis) const;
    static Overlap inHeight(const Solid& a, const Solid& b);
    bool isSliver(const Overlap& overlap) const;
    /// Whether `other` stands on the slope of `wedge`, or above it.
    bool isOnSlope(const Solid& wedge, const Solid& other) const;
    bool overrulesPicture(const Drawable& a, const Drawable& b) const;
    Verdict byFormula(const Drawable& a, const Drawable& b) const;

    bool m_diamonds;
    double m_pixelsInCell; ///< Along the view ray, one cell along x and y is this much height.
    double m_sliver;
    DepthSettings m_settings;
};

} // namespace terrace
