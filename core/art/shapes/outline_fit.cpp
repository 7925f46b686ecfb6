#include "art/shapes/outline_fit.h"

namespace terrace::shapes {

double coverOf(const Block& block, const Silhouette& art)
{
    double outline = 0;
    double filled = 0;
    for (int i = art.indexAt(block.left()); i <= art.indexAt(block.right()); ++i) {
        const double across = art.left() + (i + 0.5) * art.grain().x;
        const double top = block.backAt(across) - block.top;
        const double bottom = block.frontAt(across) - block.bottom;
        outline += bottom - top;
        if (i >= 0 && i < art.count())
            filled += art.filledAbove(i, bottom) - art.filledAbove(i, top);
    }
    return outline > 0 ? filled / outline : 0;
}

Block flatTopOf(const Silhouette& art)
{
    constexpr double slack = 0.07;
    const auto topOf = [](const Silhouette::Column& column) { return column.ground() - column.length() / 2; };
    std::vector<double> xs;
    std::vector<double> ys;
    for (const Silhouette::Column& column : art.columns()) {
        if (!column.isEmpty()) {
            xs.push_back(topOf(column).x);
            ys.push_back(topOf(column).y);
        }
    }
    // An edge lies where most of it does, whatever stones stick out of it.
    const auto edgeOf = [](std::vector<double> values) {
        const double farthest = quantile(values, 0.05);
        std::erase_if(values, [&](double value) { return value > farthest + slack; });
        return quantile(values, 0.5);
    };
    const Vec2 low(edgeOf(xs), edgeOf(ys));
    Block top{low, low};
    for (const Silhouette::Column& column : art.columns()) {
        const Vec2 off = topOf(column) - low;
        if (!column.isEmpty() && std::min(off.x, off.y) <= slack / 2)
            top.high = glm::max(top.high, topOf(column));
    }
    return top;
}

double straightnessOf(int first, int last, const Silhouette& art)
{
    const int window = std::max(4, art.count() / 24);
    int straight = 0;
    for (int i = first + window; i <= last; ++i) {
        const double slope = (art[i].bottom - art[i - window].bottom) / (window * art.grain().x);
        straight += std::abs(std::abs(slope) - 1) < 0.2 ? 1 : 0;
    }
    return static_cast<double>(straight) / std::max(1, last - first + 1 - window);
}

bool isWall(const Silhouette& art)
{
    const Block top = flatTopOf(art);
    const Vec2 size = top.size();
    const auto onEdge = std::ranges::count_if(art.columns(), [&](const Silhouette::Column& column) {
        return !column.isEmpty() && std::abs(column.top - top.backAt(column.across)) < 0.2;
    });
    return std::max(size.x, size.y) > 2.5 * std::min(size.x, size.y) && static_cast<double>(onEdge) > 0.7 * art.count();
}

} // namespace terrace::shapes
