#pragma once

#include "depth/drawable.h"

#include <glm/common.hpp>

namespace terrace::shapes {

/// A part while it is being guessed, in the units of a `Silhouette`.
struct Block {
    Vec2 low{0, 0};
    Vec2 high{0, 0};
    double bottom = 0;
    double top = 0;
    bool walkable = false;
    Rise rises = Rise::None;

    Vec2 size() const { return high - low; }
    double area() const { return std::max(0.0, size().x) * std::max(0.0, size().y); }
    /// Where its outline begins and ends across the picture.
    double left() const { return low.x - high.y; }
    double right() const { return high.x - low.y; }
    /// How far down the picture its footprint begins and ends in a column.
    double backAt(double across) const { return std::max(2 * low.x - across, 2 * low.y + across); }
    double frontAt(double across) const { return std::min(2 * high.x - across, 2 * high.y + across); }

    Block united(const Block& other) const
    {
        return {glm::min(low, other.low), glm::max(high, other.high), std::min(bottom, other.bottom),
                std::max(top, other.top)};
    }
    /// The footprint that both share; where they are apart, its size is negative.
    Block shared(const Block& other) const { return {glm::max(low, other.low), glm::min(high, other.high)}; }
};

using Blocks = std::vector<Block>;

/// `blocks` is not empty.
inline Block blockAround(const Blocks& blocks)
{
    Block around = blocks.front();
    for (const Block& block : blocks)
        around = around.united(block);
    return around;
}

/// The value that a share of the others lies below; 0 if there are none.
inline double quantile(std::vector<double> values, double share)
{
    if (values.empty())
        return 0;
    const auto at = values.begin() + roundToInt(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, at);
    return *at;
}

} // namespace terrace::shapes
