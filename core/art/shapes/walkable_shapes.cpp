#include "art/shapes/walkable_shapes.h"

#include <limits>

namespace terrace::shapes {
namespace {

constexpr double thickestSlab = 0.45;
constexpr int heightsOfWedges = 64;
constexpr double narrowestWalk = 0.4; ///< Cells.

/// How far the art's upper outline lies from that of a flight of steps, on average. `firstStep` is a share of the
/// whole height: 0 for a ramp, and 1 for a box.
double misfitOf(const Block& wedge, double firstStep, const Silhouette& art)
{
    const int axis = wedge.rises == Rise::PlusX || wedge.rises == Rise::MinusX ? 0 : 1;
    const bool climbsNearer = wedge.rises == Rise::PlusX || wedge.rises == Rise::PlusY;
    const double start = climbsNearer ? wedge.low[axis] : wedge.high[axis];
    const double run = climbsNearer ? wedge.size()[axis] : -wedge.size()[axis];
    double sum = 0;
    int count = 0;
    for (int i = 0; i < art.count(); i += 1 + art.count() / 32) {
        const double across = std::clamp(art[i].across, wedge.left(), wedge.right());
        const double side = axis == 0 ? across : -across;
        const double back = wedge.backAt(across);
        const double front = std::max(back, wedge.frontAt(across));
        const double lastStep = std::clamp(2 * (start + run * (1 - firstStep)) - side, back, front);
        double top = front;
        for (const double down : {back, lastStep, front})
            top = std::min(top, down - wedge.top * std::min(1.0, firstStep + ((down + side) / 2 - start) / run));
        sum += std::abs(top - (art[i].isEmpty() ? front : art[i].top));
        ++count;
    }
    return sum / count;
}

} // namespace

bool isSlab(Vec2 footprint, double height)
{
    return height <= thickestSlab && std::min(footprint.x, footprint.y) >= narrowestWalk
        && std::max(footprint.x, footprint.y) >= 2 * narrowestWalk;
}

std::optional<Block> slabOf(const Silhouette& art)
{
    // Lines along the grid's axes close in on the art from its four sides.
    Block slab{Vec2(std::numeric_limits<double>::max()), Vec2(std::numeric_limits<double>::lowest())};
    for (const Silhouette::Column& column : art.columns()) {
        if (!column.isEmpty()) {
            slab.high = glm::max(slab.high, column.ground());
            slab.low = glm::min(slab.low, column.ground() - column.length() / 2);
        }
    }
    slab.top = std::max(art.grain().y, slab.size().x + slab.size().y - (art.right() - art.left()));
    slab.low += slab.top / 2;
    slab.walkable = true;
    const double outline = 2 * slab.area() + slab.top * (art.right() - art.left());
    if (!isSlab(slab.size(), slab.top) || art.filled() * art.grain().x < 0.55 * outline)
        return std::nullopt;
    return slab;
}

std::optional<Block> wedgeOn(const Block& footprint, const Silhouette& art)
{
    const double width = art.right() - art.left();
    if (footprint.right() - footprint.left() < 0.85 * width || width < 2 * narrowestWalk)
        return std::nullopt;
    const double tallest = footprint.high.x + footprint.high.y - art.top();
    Block best;
    double least = std::numeric_limits<double>::max();
    double leastOfBoxes = least;
    for (int height = 1; height <= heightsOfWedges; ++height) {
        Block wedge{footprint.low, footprint.high, 0, tallest * height / heightsOfWedges};
        leastOfBoxes = std::min(leastOfBoxes, misfitOf(wedge, 1, art));
        for (const Rise rises : {Rise::MinusX, Rise::MinusY, Rise::PlusX, Rise::PlusY}) {
            wedge.rises = rises;
            for (const double firstStep : {0.0, 1.0 / 8, 1.0 / 4, 1.0 / 3}) {
                if (const double misfit = misfitOf(wedge, firstStep, art); misfit < least) {
                    least = misfit;
                    best = wedge;
                }
            }
        }
    }
    // Side walls spoil the fit, but then the flight stands on all of its footprint's front.
    const auto onFront = std::ranges::count_if(art.columns(), [&](const Silhouette::Column& column) {
        return std::abs(best.frontAt(column.across) - column.bottom) < 0.15;
    });
    const bool isPlain = static_cast<double>(onFront) > 0.9 * art.count();
    const bool fits = isPlain ? least < 0.45 * leastOfBoxes && least < 0.12 * width
                              : least < 0.3 * leastOfBoxes && least < 0.07 * width;
    if (best.top <= thickestSlab || !fits)
        return std::nullopt;
    const bool alongX = best.rises == Rise::PlusX || best.rises == Rise::MinusX;
    const double breadth = best.size()[alongX ? 1 : 0];
    best.walkable = breadth >= narrowestWalk && breadth >= best.size()[alongX ? 0 : 1] / 3;
    return best;
}

} // namespace terrace::shapes
