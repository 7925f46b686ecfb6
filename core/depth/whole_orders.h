#pragma once

#include "depth/settings.h"

#include <cstdint>
#include <span>
#include <vector>

namespace terrace {

/// Whole-number orders from `low` to `high`, both included.
struct OrderSpan {
    std::int64_t low = 0;
    std::int64_t high = -1;

    bool isEmpty() const { return high < low; }
    std::int64_t size() const { return isEmpty() ? 0 : high - low + 1; }
    bool contains(const OrderSpan& other) const { return other.isEmpty() || (low <= other.low && other.high <= high); }
    void include(std::int64_t order);
    bool operator==(const OrderSpan&) const = default;
};

/// The orders that an engine accepts; for `Unlimited`, those of an int.
OrderSpan limitsOf(OrderRange range);

/// What the orders of a region are counted from: the depth of its base point, and the order there.
struct OrderBase {
    double depth = 0;
    int order = 0;
};

/// `base order + round((depth - base depth) * scale)`. It may lie outside every engine's range.
std::int64_t wholeOrder(double depth, const OrderBase& base, double scale);

struct BasedDepth {
    double depth = 0;
    int base = 0; ///< An index into the bases that come with it.
};

struct WholeOrders {
    std::vector<int> orders{}; ///< One for each depth, always within the limits.
    OrderSpan wanted{}; ///< What the formula gives.
    bool ranked = false; ///< That didn't fit, so `orders` are ranks.
};

/// By the formula if it fits, else by rank: in order of depth and then of index, spread evenly over the limits.
/// Neighbouring ranks share an order only when there are more of them than the limits hold.
WholeOrders wholeOrders(std::span<const BasedDepth> depths, std::span<const OrderBase> bases, double scale,
                        OrderSpan limits);

struct OrderFit {
    double scale = 1;
    std::vector<OrderBase> bases{};
};

/// The largest round scale, up to 10,000, and the base orders with which the depths fit with a tenth to spare.
/// `families` names, for each base, one base that stands for all those whose orders must agree with its own.
/// Each family has the whole range to itself.
OrderFit fitWholeOrders(std::span<const BasedDepth> depths, std::span<const OrderBase> bases,
                        std::span<const int> families, OrderSpan limits);

} // namespace terrace
