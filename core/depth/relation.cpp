#include "depth/relation.h"

namespace terrace {

Relation::Relation(const Grid& grid, const DepthSettings& settings)
    : m_diamonds(grid.isDiamond())
    , m_pixelsInCell(grid.cellSize().y)
    , m_sliver(std::max(2.0, m_pixelsInCell / 5))
    , m_settings(settings)
{
}

Relation::Overlap Relation::overlapOf(double middleA, double sizeA, double middleB, double sizeB)
{
    const double apart = std::abs(middleA - middleB);
    return {(sizeA + sizeB) / 2 - apart, std::min(sizeA, sizeB), middleA < middleB, apart < 1e-6};
}

Relation::Overlap Relation::alongGround(const Solid& a, const Solid& b, int axis) const
{
    return overlapOf(a.ground[axis] * m_pixelsInCell, a.footprint[axis] * m_pixelsInCell,
                     b.ground[axis] * m_pixelsInCell, b.footprint[axis] * m_pixelsInCell);
}

Relation::Overlap Relation::inHeight(const Solid& a, const Solid& b)
{
    return overlapOf((a.bottom + a.top) / 2, a.top - a.bottom, (b.bottom + b.top) / 2, b.top - b.bottom);
}

bool Relation::isSliver(const Overlap& overlap) const
{
    // A pixel or two is within the error of any guess, even for something thinner than that.
    return !overlap.level && overlap.depth <= std::min(m_sliver, std::max(2.0, overlap.thinnest / 2)) + 1e-6;
}

bool Relation::isOnSlope(const Solid& wedge, const Solid& other) const
{
    return wedge.rises != Rise::None && other.bottom >= wedge.topAt(other.ground) - m_sliver;
}

bool Relation::intersect(const Solid& a, const Solid& b) const
{
    if (isOnSlope(a, b) || isOnSlope(b, a))
        return false;
    const auto deep = [this](const Overlap& overlap) { return overlap.depth > 1e-6 && !isSliver(overlap); };
    return deep(alongGround(a, b, 0)) && deep(alongGround(a, b, 1)) && deep(inHeight(a, b));
}

Verdict Relation::byFormula(const Drawable& a, const Drawable& b) const
{
    const std::int64_t depthA = depthKey(formulaDepth(a, m_settings));
    const std::int64_t depthB = depthKey(formulaDepth(b, m_settings));
    if (depthA != depthB)
        return {depthA < depthB, Reason::Formula};
    return a.layerRank != b.layerRank ? Verdict{a.layerRank < b.layerRank, Reason::HigherLayer}
                                      : Verdict{a.id < b.id, Reason::Tie};
}

/// Only what a file states does: a solid, or how high a plain box lies.
bool Relation::overrulesPicture(const Drawable& a, const Drawable& b) const
{
    return std::min(a.certainty, b.certainty) != Certainty::Guessed
        && (std::max(a.certainty, b.certainty) == Certainty::Stated || a.solid.bottom != b.solid.bottom)
        && !intersect(a.solid, b.solid);
}

Verdict Relation::compare(const Drawable& a, const Drawable& b) const
{
    if (a.painted && b.painted) {
        const std::pair placeA(a.layerRank, *a.painted);
        const std::pair placeB(b.layerRank, *b.painted);
        if (placeA != placeB && !overrulesPicture(a, b))
            return {placeA < placeB, Reason::Painted};
    }
    const Overlap z = inHeight(a.solid, b.solid);
    // Where axes disagree, the boxes are apart on screen and only overhanging art meets. Height has the say then,
    // so that a prop's shadow lies on the ground beside it.
    if (z.separates() || (!m_diamonds && isSliver(z)))
        return {z.firstIsBefore, Reason::Above};
    const auto byFoot = [&] {
        const std::int64_t footA = depthKey(a.foot.y);
        const std::int64_t footB = depthKey(b.foot.y);
        return footA != footB ? Verdict{footA < footB, Reason::LowerFoot} : byFormula(a, b);
    };
    // What is on a slope hides it, unless the slope faces away.
    const bool onFirst = isOnSlope(a.solid, b.solid);
    const auto bySlope = [&] {
        const Vec2 slope = (onFirst ? a : b).solid.slope();
        return Verdict{onFirst == (slope.y + (m_diamonds ? slope.x : 0) < m_pixelsInCell), Reason::Above};
    };
    const bool onSlope = onFirst != isOnSlope(b.solid, a.solid);
    if (!m_diamonds) {
        if (onSlope && (onFirst ? a.solid.holds(b.solid.ground) : b.solid.holds(a.solid.ground)))
            return bySlope();
        const bool tuned = a.offset != b.offset || a.layerWeight != b.layerWeight;
        return tuned && intersect(a.solid, b.solid) ? byFormula(a, b) : byFoot();
    }

    const Overlap x = alongGround(a.solid, b.solid, 0);
    const Overlap y = alongGround(a.solid, b.solid, 1);
    if (x.separates() && y.separates() && x.firstIsBefore != y.firstIsBefore)
        return byFoot();
    if (x.separates() || y.separates())
        return x.separates() ? Verdict{x.firstIsBefore, Reason::AlongX} : Verdict{y.firstIsBefore, Reason::AlongY};

    if (onSlope)
        return bySlope();

    const Overlap* least = nullptr;
    for (const Overlap* each : {&z, &x, &y}) {
        if (isSliver(*each) && (!least || each->depth < least->depth - 1e-6))
            least = each;
    }
    if (!least)
        return byFormula(a, b);
    return {least->firstIsBefore, least == &z ? Reason::Above : least == &x ? Reason::AlongX : Reason::AlongY};
}

} // namespace terrace
