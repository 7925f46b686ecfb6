#include "depth/slicing.h"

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
    : m_foot(drawable.foot)
    , m_step(projection.step())
    , m_footprint(drawable.solid.footprint)
    , m_top(drawable.solid.top)
    , m_diamonds(projection.grid().isDiamond())
    , m_walkable(drawable.walkable)
    , m_headroom(settings.walkerHeight + projection.cellSize().y / 4)
    , m_slack(projection.cellSize().y / 8)
    , m_overhead(drawable.solid.bottom >= settings.walkerHeight)
    , m_flat(drawable.solid.top == drawable.solid.bottom)
{
}

DepthRange Slicer::footprintAt(double x) const
{
    if (!m_diamonds) {
        // Feet alone decide here, but a walker on its top may stand anywhere back to its far edge.
        const double back = m_walkable ? m_foot.y - m_footprint.y * m_step.y * 2 / 3 : m_foot.y;
        return {back, m_foot.y};
    }
    // In steps: a column is the line gx - gy = across, and screen y is gx + gy. Art beside the footprint goes with
    // the nearest column that has some.
    const double reach = std::max(0.0, (m_footprint.x + m_footprint.y) / 2 - 0.5 / m_step.x);
    const double across = std::clamp((x - m_foot.x) / m_step.x, -reach, reach);
    return {m_foot.y + m_step.y * std::max(-m_footprint.x - across, across - m_footprint.y),
            m_foot.y + m_step.y * std::min(m_footprint.x - across, m_footprint.y + across)};
}

DepthRange Slicer::rangeOfColumn(int x, int top, int bottom) const
{
    const DepthRange ground = footprintAt(x + 0.5);
    if (m_top <= 0 || (m_flat && !m_overhead))
        return {.high = ground.low}; // Everyone is above it.

    DepthRange range = ground;
    if (m_overhead) {
        // It hides every walker whose head reaches it.
        range = {std::min(ground.high, bottom + m_headroom)};
    }
    if (m_walkable) {
        // A walker on top covers the rows down to its foot, and a little more.
        const double underfoot = std::max(ground.low + m_slack / 2, top + m_top - m_slack);
        range.high = std::min(range.high, m_diamonds || m_overhead ? underfoot : ground.low);
        range.low -= m_overhead ? 0 : m_slack;
    }
    return range;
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
    const int bandHeight =
        m_overhead && m_walkable ? std::max(thinnestBand, floorToInt(m_top - m_slack - m_headroom)) : picture.height();
    std::vector<Rect> parts;
    for (int top = picture.top; top < picture.bottom; top += bandHeight)
        addStrips({picture.left, top, picture.right, std::min(picture.bottom, top + bandHeight)}, parts);
    return parts;
}

} // namespace terrace
