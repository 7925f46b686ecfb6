#pragma once

namespace terrace {

/// How drawables are put in order. Under each, a larger depth is nearer and is drawn later.
enum class Order { Tiled, Formula, Foot, DepthBuffer, Exact };

struct DepthSettings {
    Order order = Order::Exact;
    double weightX = 1; ///< Depth for each cell along the ground's x.
    double weightY = 1;
    double floorWeight = 1000;
    double alphaCutoff = 0.5; ///< Under `DepthBuffer`, fainter pixels are discarded.
    double walkerHeight = 56; ///< Pixels. Slicing lets walkers this tall pass under what is raised above them.

    bool operator==(const DepthSettings&) const = default;
};

} // namespace terrace
