#pragma once

namespace terrace {

/// How drawables are put in order. Under each, a larger depth is nearer and is drawn later.
enum class Order { Tiled, Formula, Foot, DepthBuffer, Exact };

/// The engine whose range whole-number orders must fit.
enum class OrderRange { Unity, Godot, Cocos, Unlimited };

/// For the sorter of moving things.
struct MotionSettings {
    double threshold = 0.001; ///< A thing whose depth changes by no more than this has not moved.
    int budget = 50; ///< Things settled in one frame; 0 for all.
    int minimumGap = 5; ///< Between two orders, where the range allows it.
    double deadZone = 0.5; ///< Two things swap only once their depths have crossed by this much.

    bool operator==(const MotionSettings&) const = default;
};

struct DepthSettings {
    Order order = Order::Exact;
    double weightX = 1; ///< Depth for each cell along the ground's x.
    double weightY = 1;
    double floorWeight = 1000;
    double alphaCutoff = 0.5; ///< Under `DepthBuffer`, fainter pixels are discarded.
    double walkerHeight = 56; ///< Pixels. Slicing lets walkers this tall pass under what is raised above them.
    double orderScale = 10; ///< Whole-number orders for each unit of depth.
    int baseOrder = 0; ///< Of the ground's origin, for drawables outside every region.
    OrderRange orderRange = OrderRange::Unity;

    bool operator==(const DepthSettings&) const = default;
};

} // namespace terrace
