#include "depth/whole_orders.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace terrace {
namespace {

struct DepthExtent {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();
};

/// The largest of 1, 2 and 5 times a power of ten that is at most `most`, or else the least scale that a scene takes.
double roundScaleBelow(double most)
{
    constexpr double millionths = 1e6;
    for (std::int64_t power = 10'000'000'000; power >= 1; power /= 10) {
        for (const int digit : {5, 2, 1}) {
            if (const double scale = static_cast<double>(digit * power) / millionths; scale <= most)
                return scale;
        }
    }
    return 1 / millionths;
}

std::vector<int> ordersByRank(std::span<const BasedDepth> depths, OrderSpan limits)
{
    std::vector<int> indices(depths.size());
    std::iota(indices.begin(), indices.end(), 0);
    std::ranges::stable_sort(indices, {}, [&](int index) { return depths[index].depth; });

    const std::int64_t count = std::ssize(depths);
    std::vector<int> orders(depths.size());
    for (std::int64_t rank = 0; rank < count; ++rank)
        orders[indices[rank]] = static_cast<int>(limits.low + (rank * limits.size() + limits.size() / 2) / count);
    return orders;
}

} // namespace

void OrderSpan::include(std::int64_t order)
{
    *this = isEmpty() ? OrderSpan{order, order} : OrderSpan{std::min(low, order), std::max(high, order)};
}

OrderSpan limitsOf(OrderRange range)
{
    switch (range) {
    case OrderRange::Unity:
    case OrderRange::Cocos:
        return {-32768, 32767};
    case OrderRange::Godot:
        return {-4096, 4096};
    case OrderRange::Unlimited:
        break;
    }
    return {std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
}

std::int64_t wholeOrder(double depth, const OrderBase& base, double scale)
{
    return base.order + std::llround(std::clamp((depth - base.depth) * scale, -1e18, 1e18));
}

WholeOrders wholeOrders(std::span<const BasedDepth> depths, std::span<const OrderBase> bases, double scale,
                        OrderSpan limits)
{
    WholeOrders result;
    result.orders.reserve(depths.size());
    for (const BasedDepth& each : depths) {
        const std::int64_t order = wholeOrder(each.depth, bases[each.base], scale);
        result.wanted.include(order);
        result.orders.push_back(static_cast<int>(order));
    }
    result.ranked = !limits.contains(result.wanted);
    if (result.ranked)
        result.orders = ordersByRank(depths, limits);
    return result;
}

OrderFit fitWholeOrders(std::span<const BasedDepth> depths, std::span<const OrderBase> bases,
                        std::span<const int> families, OrderSpan limits)
{
    constexpr double usableShare = 0.9;
    constexpr double largestBaseOrder = 1e9;

    std::vector<DepthExtent> extents(bases.size());
    for (const BasedDepth& each : depths) {
        DepthExtent& extent = extents[families[each.base]];
        extent = {std::min(extent.low, each.depth), std::max(extent.high, each.depth)};
    }

    double most = 10'000;
    std::vector<double> fromMiddle(bases.size());
    for (std::size_t i = 0; i < bases.size(); ++i) {
        const DepthExtent& extent = extents[families[i]];
        if (extent.low > extent.high)
            continue;
        fromMiddle[i] = bases[i].depth - std::midpoint(extent.low, extent.high);
        if (extent.low < extent.high)
            most = std::min(most, usableShare * static_cast<double>(limits.size()) / (extent.high - extent.low));
        if (fromMiddle[i] != 0)
            most = std::min(most, largestBaseOrder / std::abs(fromMiddle[i]));
    }

    OrderFit fit{roundScaleBelow(most), {bases.begin(), bases.end()}};
    const OrderBase middle{0, static_cast<int>((limits.low + limits.high) / 2)};
    for (std::size_t i = 0; i < bases.size(); ++i)
        fit.bases[i].order = static_cast<int>(wholeOrder(fromMiddle[i], middle, fit.scale));
    return fit;
}

} // namespace terrace
