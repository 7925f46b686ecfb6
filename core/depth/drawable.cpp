#include "depth/drawable.h"

#include <glm/common.hpp>

namespace terrace {

Vec2 Solid::slope() const
{
    const int axis = rises == Rise::PlusX || rises == Rise::MinusX ? 0 : 1;
    Vec2 gain(0);
    if (rises != Rise::None && footprint[axis] > 0)
        gain[axis] = (rises == Rise::PlusX || rises == Rise::PlusY ? top - bottom : bottom - top) / footprint[axis];
    return gain;
}

double Solid::topAt(Vec2 point) const
{
    if (rises == Rise::None)
        return top;
    const Vec2 gain = slope() * (point - ground);
    return std::clamp((bottom + top) / 2 + gain.x + gain.y, bottom, top);
}

Solid united(const Solid& a, const Solid& b)
{
    const Vec2 low = glm::min(a.low(), b.low());
    const Vec2 high = glm::max(a.high(), b.high());
    return {(low + high) / 2.0, high - low, std::min(a.bottom, b.bottom), std::max(a.top, b.top)};
}

double formulaDepth(const Drawable& drawable, const DepthSettings& settings)
{
    const Vec2 ground = drawable.solid.ground;
    return ground.x * settings.weightX + ground.y * settings.weightY + drawable.layerWeight + drawable.offset;
}

double footDepth(const Drawable& drawable)
{
    return drawable.foot.y + drawable.offset;
}

double depthOf(const Drawable& drawable, const DepthSettings& settings)
{
    return settings.order == Order::Formula ? formulaDepth(drawable, settings) : footDepth(drawable);
}

std::vector<int> sortByDepth(std::span<const Drawable> drawables, const DepthSettings& settings)
{
    struct Entry {
        std::int64_t depth;
        int index;
    };
    std::vector<Entry> entries;
    entries.reserve(drawables.size());
    for (const Drawable& drawable : drawables)
        entries.push_back({depthKey(depthOf(drawable, settings)), static_cast<int>(entries.size())});
    std::ranges::sort(entries, [&](const Entry& a, const Entry& b) {
        return a.depth != b.depth ? a.depth < b.depth : sortKey(drawables[a.index], 0) < sortKey(drawables[b.index], 0);
    });

    std::vector<int> order(entries.size());
    std::ranges::transform(entries, order.begin(), &Entry::index);
    return order;
}

DepthRule depthRule(const Grid& grid, const DepthSettings& settings)
{
    if (settings.order != Order::Formula)
        return {};
    const auto at = [&](Vec2 pixel) { return formulaDepth({.solid = {grid.pixelToGround(pixel)}}, settings); };
    constexpr double distant = 4096;
    const double base = at({0, 0});
    return {Vec2(at({distant, 0}) - base, at({0, distant}) - base) / distant, base};
}

} // namespace terrace
