#include "depth/slicing.h"

#include "depth/parts.h"

namespace terrace {
namespace {

constexpr int thinnestBand = 4;

} // namespace

double DepthRange::nearest(double wanted) const
{
    if (low >= high)
        return low;
    const double hair = std::min(0.125, (high - low) / 2);
    return std::clamp(wanted, low + hair, std::max(low + hair, high - hair));
}

Slicer::Slicer(const Drawable& drawable, const Projection& projection, const DepthSettings& settings)
    : Slicer(drawable, projection, settings, {})
{
}

Slicer::Slicer(const Drawable& drawable, const Projection& projection, const DepthSettings& settings,
               const FloorsNearby& floors)
    : m_projection(projection)
    , m_solid(drawable.solid)
    , m_foot(drawable.foot)
    , m_floors(floors)
    , m_diamonds(projection.grid().isDiamond())
    , m_walkable(drawable.walkable)
    , m_slack(projection.cellSize().y / 8)
    , m_brushing(projection.cellSize().y * 7 / 32)
    , m_headroom(settings.walkerHeight + (m_walkable ? 0 : projection.cellSize().y / 4))
    , m_hasRoomUnder(m_solid.bottom >= floors.under + settings.walkerHeight)
    , m_mayBeHollow(drawable.certainty == Certainty::Guessed && m_solid.rises != Rise::None
                    && m_solid.top - m_solid.bottom > settings.walkerHeight * 1.25)
    , m_overhead(m_solid.bottom >= floors.highest + settings.walkerHeight)
{
    // A deck that barely clears walkers' heads would need bands of no height, so there they are taken to stoop.
    if (m_walkable && m_hasRoomUnder)
        m_headroom = std::min(m_headroom, m_solid.top - floors.under - m_slack - std::ceil(m_brushing));
}

DepthRange Slicer::footprintAt(double x) const
{
    const Vec2 step = m_projection.step();
    const Vec2 size = m_solid.footprint;
    if (!m_diamonds) {
        // Feet alone decide here, but a walker on its top may stand anywhere back to its far edge.
        return {m_walkable ? m_foot.y - size.y * step.y * 2 / 3 : m_foot.y, m_foot.y};
    }
    // In steps: a column is the line gx - gy = across, and screen y is gx + gy. Art beside the footprint goes with
    // the nearest column that has some.
    const double reach = std::max(0.0, (size.x + size.y) / 2 - 0.5 / step.x);
    const double across = std::clamp((x - m_foot.x) / step.x, -reach, reach);
    return {m_foot.y + step.y * std::max(-size.x - across, across - size.y),
            m_foot.y + step.y * std::min(size.x - across, size.y + across)};
}

DepthRange Slicer::rangeOfColumn(int x, int top, int bottom) const
{
    const auto [back, front] = footprintAt(x + 0.5);
    const bool isFlat = m_solid.top == m_solid.bottom;
    if (m_solid.top <= 0 || (isFlat && !m_hasRoomUnder))
        return {.high = back}; // Everyone is above it.

    // It hides the walkers behind it and under it, as far as their heads reach these rows.
    const double lastRow = m_diamonds ? std::min<double>(bottom, front - m_solid.bottom + 1) : bottom;
    const double leeway = !m_walkable ? 0 : m_floors.continuesBehind ? m_projection.cellSize().y : m_slack;
    DepthRange range{std::min(back - leeway, lastRow + m_floors.behind + m_headroom), front};
    const double under = std::min(front, lastRow + m_floors.under + m_headroom);
    if (m_hasRoomUnder && under > range.low)
        range = {under, front + m_brushing};
    if (!m_walkable)
        return m_overhead ? DepthRange{range.low} : range;

    // A walker on top covers the rows down to its foot, and a little more.
    const double underfoot = top + 1 + castRay(m_solid, Vec2(x, top) + 0.5, m_projection).height;
    const double atRim = m_floors.continuesBehind ? back - m_slack : back + (m_diamonds ? m_slack : 0);
    const bool showsSideOnly = m_diamonds && underfoot >= front - 1 && top > front - m_solid.top;
    if (!showsSideOnly)
        range.high = std::min(range.high, std::max(atRim, underfoot - m_slack));
    if (m_mayBeHollow) {
        const double tread = castRay(m_solid, Vec2(x, lastRow) + 0.5, m_projection).height;
        if (tread > m_solid.bottom + m_headroom / 2)
            range.low = std::max(range.low, std::min(lastRow + tread, range.high) - 2 * m_brushing);
    }
    return {std::min(range.low, range.high), range.high};
}

DepthRange Slicer::rangeOf(const Rect& part) const
{
    DepthRange range;
    for (int x = part.left; x < part.right; ++x)
        range = range.intersected(rangeOfColumn(x, part.top, part.bottom));
    return range;
}

double Slicer::preferredDepth(const Rect& part) const
{
    const DepthRange range = rangeOf(part);
    return range.nearest(m_overhead && !m_walkable ? std::max(m_foot.y, range.low) : m_foot.y);
}

void Slicer::addStrips(const Rect& band, std::vector<Rect>& parts) const
{
    DepthRange range;
    int left = band.left;
    for (int x = band.left; x < band.right; ++x) {
        const DepthRange column = rangeOfColumn(x, band.top, band.bottom);
        // A column that is hopeless by itself is no reason for a cut.
        if (column.isEmpty())
            continue;
        if (range.intersected(column).isEmpty()) {
            parts.push_back({left, band.top, x, band.bottom});
            left = x;
            range = {};
        }
        range = range.intersected(column);
    }
    parts.push_back({left, band.top, band.right, band.bottom});
}

std::vector<Rect> Slicer::cut(const Rect& picture) const
{
    // A deck must follow the walkers under it and precede those on it; the room between them is a band's height.
    const double room = m_solid.top - m_floors.under - m_slack - m_headroom;
    const double band = m_hasRoomUnder && m_walkable ? room : m_mayBeHollow ? 4 * m_brushing : picture.height();
    const int bandHeight = std::max(thinnestBand, floorToInt(band + 1e-6));
    std::vector<Rect> parts;
    for (int top = picture.top; top < picture.bottom; top += bandHeight)
        addStrips({picture.left, top, picture.right, std::min(picture.bottom, top + bandHeight)}, parts);
    return parts;
}

} // namespace terrace
