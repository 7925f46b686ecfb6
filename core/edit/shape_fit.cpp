#include "edit/shape_fit.h"

#include "edit/likeness.h"
#include "edit/parts.h"

#include <array>

namespace terrace {
namespace {

/// The box of a shape, in cells and pixels, and the shares of it that its details take.
enum ShapeSize { FarX, FarY, NearX, NearY, Tallness, FirstShare, SecondShare, ThirdShare, ShapeSizeCount };
using ShapeSizes = std::array<double, ShapeSizeCount>;

struct ShapeTrial {
    StartShape shape = StartShape::Wall;
    ShapeSizes sizes{};
    int quarters = 0;
    int stairs = 4;
    double likeness = 0;
};

/// What the shares of a shape may be; those that it doesn't use are left out.
std::vector<PartExtent> sharesOf(StartShape shape)
{
    switch (shape) {
    case StartShape::Corner:
        return {{0.04, 0.5}}; // Its thickness.
    case StartShape::Doorway:
    case StartShape::Arch:
        return {{0.04, 0.4}, {0.04, 0.4}, {0.55, 0.95}}; // The two posts, and the opening's height.
    case StartShape::Roof:
        return {{0, 0.85}}; // The walls under it.
    default:
        return {};
    }
}

/// Two posts and a lintel along x. An arch has a shoulder in each upper corner.
SolidParts openingParts(const ShapeTrial& trial, Vec2 size, const WalkerNeeds& needs)
{
    const double height = trial.sizes[Tallness];
    double first = size.x * trial.sizes[FirstShare];
    double second = size.x * trial.sizes[SecondShare];
    const double narrowing = std::clamp((size.x - needs.width) / (first + second), 0.5, 1.0);
    first *= narrowing;
    second *= narrowing;
    const double width = size.x - first - second;
    double clear = height * trial.sizes[ThirdShare];
    if (needs.height < height)
        clear = std::max(clear, std::ceil(needs.height));
    SolidParts parts{{{0, 0}, {first, size.y}, 0, height},
                     {{first + width, 0}, {second, size.y}, 0, height},
                     {{first, 0}, {width, size.y}, clear, height - clear}};
    if (const double shoulder = std::min(width / 6, (width - needs.width) / 2);
        trial.shape == StartShape::Arch && shoulder > 0) {
        const double drop = clear / 5;
        for (const double x : {first, first + width - shoulder})
            parts.push_back({{x, 0}, {shoulder, size.y}, clear - drop, drop});
    }
    return parts;
}

/// Before it is turned, with its far corner on the origin.
SolidParts unturnedParts(const ShapeTrial& trial, Vec2 size, const WalkerNeeds& needs)
{
    const double height = trial.sizes[Tallness];
    SolidParts parts;
    switch (trial.shape) {
    case StartShape::Wall:
    case StartShape::Platform:
        return {{{0, 0}, size, 0, height, trial.shape == StartShape::Platform}};
    case StartShape::Corner: {
        const double thickness = std::min(size.x, size.y) * trial.sizes[FirstShare];
        return {{{0, 0}, {size.x, thickness}, 0, height}, {{0, thickness}, {thickness, size.y - thickness}, 0, height}};
    }
    case StartShape::Doorway:
    case StartShape::Arch:
        return openingParts(trial, size, needs);
    case StartShape::Stairs:
        for (int stair = 0; stair < trial.stairs; ++stair) {
            const double tread = size.x / trial.stairs;
            parts.push_back({{stair * tread, 0}, {tread, size.y}, 0, height * (stair + 1) / trial.stairs, true});
        }
        break;
    case StartShape::Ramp:
        return {{{0, 0}, size, 0, height, true, Rise::PlusX}};
    case StartShape::Roof: {
        const double eaves = height * trial.sizes[FirstShare];
        const Vec2 half(size.x / 2, size.y);
        parts = {{{0, 0}, half, eaves, height - eaves, false, Rise::PlusX},
                 {{half.x, 0}, half, eaves, height - eaves, false, Rise::MinusX}};
        if (eaves >= 1)
            parts.push_back({{0, 0}, size, 0, eaves});
    }
    }
    return parts;
}

SolidParts partsOfTrial(const ShapeTrial& trial, const WalkerNeeds& needs = {})
{
    const Vec2 low(trial.sizes[FarX], trial.sizes[FarY]);
    const Vec2 size = Vec2(trial.sizes[NearX], trial.sizes[NearY]) - low;
    const Vec2 unturned = trial.quarters % 2 == 0 ? size : Vec2(size.y, size.x);
    SolidParts parts = turnedParts(unturnedParts(trial, unturned, needs), trial.quarters, unturned / 2.0);
    for (SolidPart& part : parts)
        part.corner += low + (size - unturned) / 2.0;
    return parts;
}

ShapeSizes nudgedSizes(ShapeSizes sizes, const ShapeSizes& way, double stride)
{
    for (std::size_t size = 0; size < way.size(); ++size)
        sizes.at(size) += way.at(size) * stride;
    return sizes;
}

/// The nudges, and the sum and the difference of any two.
std::vector<ShapeSizes> inPairs(const std::vector<ShapeSizes>& nudges)
{
    std::vector<ShapeSizes> pairs = nudges;
    for (auto first = nudges.begin(); first != nudges.end(); ++first) {
        for (auto second = nudges.begin(); second != first; ++second)
            pairs.insert(pairs.end(), {nudgedSizes(*first, *second, 1), nudgedSizes(*first, *second, -1)});
    }
    return pairs;
}

class ShapeFitter {
public:
    ShapeFitter(StartShape shape, const Likeness& likeness, const Projection& projection)
        : m_shape(shape)
        , m_shares(sharesOf(shape))
        , m_likeness(likeness)
        , m_projection(projection)
    {
    }

    ShapeTrial best() const
    {
        // All turns are tried roughly, and only the winner finely.
        const double coarse = std::max(m_likeness.bounds().width(), m_likeness.bounds().height()) / 16.0;
        ShapeTrial winner{.likeness = -1};
        const auto enter = [&](const ShapeTrial& trial) {
            if (trial.likeness > winner.likeness + 1e-6)
                winner = trial;
        };
        for (const ShapeSizes& sizes : starts()) {
            for (const int quarters : turnsFor(sizes))
                enter(improved({m_shape, sizes, quarters}, coarse, coarse / 4, nudges()));
        }
        if (m_shape == StartShape::Stairs) {
            ShapeTrial other = winner;
            for (const int stairs : {2, 3, 5, 6, 8, 12}) {
                other.stairs = stairs;
                enter(improved(other, coarse / 4, coarse / 4, nudges()));
            }
        }
        // A thicker wall with a wider opening looks much the same, so at last two sizes change at once.
        winner = improved(winner, coarse / 4, coarse / 8, inPairs(nudges()));
        return improved(winner, coarse / 8, std::min(coarse / 8, 0.5), nudges());
    }

private:
    bool isOpening() const { return m_shape == StartShape::Doorway || m_shape == StartShape::Arch; }
    bool diamonds() const { return m_projection.grid().isDiamond(); }

    /// The first wins where the picture can't tell them apart.
    std::vector<int> turnsFor(const ShapeSizes& sizes) const
    {
        if (m_shape == StartShape::Wall || m_shape == StartShape::Platform)
            return {0};
        if (isOpening())
            return {diamonds() && sizes[NearY] - sizes[FarY] > sizes[NearX] - sizes[FarX] ? 1 : 0};
        if (m_shape == StartShape::Roof)
            return {1, 0};
        return {3, 2, 1, 0};
    }

    ShapeSizes boxOf(Vec2 front, Vec2 size) const
    {
        const Vec2 low = front - Vec2(std::max(size.x, partStep), std::max(size.y, partStep));
        const double height = std::max(1.0, m_projection.groundToPixel(low).y - m_likeness.bounds().top);
        ShapeSizes sizes{low.x, low.y, front.x, front.y, height};
        for (std::size_t share = 0; share < m_shares.size(); ++share)
            sizes.at(FirstShare + share) = (m_shares[share].low + m_shares[share].high) / 2;
        return sizes;
    }

    std::vector<ShapeSizes> starts() const
    {
        const Rect& bounds = m_likeness.bounds();
        const Vec2 step = m_projection.step();
        const Vec2 front = m_likeness.front();
        if (!diamonds()) {
            // From the front, depth and height look alike, so the depth is what is usual for the shape.
            const Vec2 cells = Vec2(bounds.size()) / step;
            const double deep = m_shape == StartShape::Platform ? cells.y : std::min(cells.x, cells.y / 2);
            const bool thin = isOpening() || m_shape == StartShape::Wall;
            return {boxOf({front.x + 0.5 / step.x, front.y}, {cells.x, thin ? std::min(deep, 0.25) : deep})};
        }
        const double frontX = m_projection.groundToPixel(front).x;
        const Vec2 size = Vec2(frontX - bounds.left, bounds.right - frontX) / step.x;
        std::vector starts{boxOf(front, size)};
        if (m_shape == StartShape::Corner) {
            // The corner of the box that it leaves open may be the left or the right one.
            starts.push_back(boxOf(front, Vec2(std::max(size.x, size.y))));
        } else if (isOpening()) {
            // An open door stands out from its wall, to the front or to the back.
            for (const Vec2 thick : {Vec2(size.x, 0), Vec2(0, size.y)}) {
                starts.push_back(boxOf(front, size - thick * 0.6));
                starts.push_back(boxOf(front - thick * 0.6, size - thick * 0.6));
            }
        }
        return starts;
    }

    /// Changes that each move some outline by about one pixel.
    std::vector<ShapeSizes> nudges() const
    {
        const Vec2 step = m_projection.step();
        const double x = 1 / step.x;
        std::vector<ShapeSizes> nudges{{0, 0, 0, 0, 1}, {x}, {0, 0, x}, {0, 0, 0, diamonds() ? x : 1 / step.y}};
        if (diamonds()) {
            // These keep the top where it is on screen, while the sides move.
            const double drop = step.y * x;
            nudges.insert(nudges.end(), {{0, x}, {x, 0, 0, 0, drop}, {0, x, 0, 0, drop}, {x, x, 0, 0, 2 * drop}});
        }
        for (std::size_t share = 0; share < m_shares.size(); ++share)
            nudges.emplace_back().at(FirstShare + share) = 2.0 / m_likeness.bounds().width();
        return nudges;
    }

    bool isPossible(const ShapeSizes& sizes) const
    {
        for (std::size_t share = 0; share < m_shares.size(); ++share) {
            if (const double value = sizes.at(FirstShare + share);
                value < m_shares[share].low || value > m_shares[share].high)
                return false;
        }
        return std::min(sizes[NearX] - sizes[FarX], sizes[NearY] - sizes[FarY]) >= partStep / 2 && sizes[Tallness] >= 0;
    }

    /// Takes every nudge that helps, from strides of `longest` pixels down to `shortest`.
    ShapeTrial improved(ShapeTrial trial, double longest, double shortest, const std::vector<ShapeSizes>& ways) const
    {
        constexpr int mostRounds = 60;
        trial.likeness = m_likeness.of(partsOfTrial(trial));
        const auto take = [&](const ShapeSizes& way, double stride) {
            ShapeTrial next = trial;
            next.sizes = nudgedSizes(trial.sizes, way, stride);
            next.likeness = isPossible(next.sizes) ? m_likeness.of(partsOfTrial(next)) : 0;
            const bool helps = next.likeness > trial.likeness + 1e-5;
            trial = helps ? next : trial;
            return helps;
        };
        double stride = longest;
        for (int round = 0; round < mostRounds && stride >= shortest; ++round) {
            bool helped = false;
            for (const ShapeSizes& way : ways)
                helped = take(way, stride) || take(way, -stride) || helped;
            stride /= helped ? 1 : 2;
        }
        return trial;
    }

    StartShape m_shape;
    std::vector<PartExtent> m_shares;
    const Likeness& m_likeness;
    const Projection& m_projection;
};

/// Makes a side that is nearly some whole cells long exactly so, and puts one that nearly fills the cell into it.
void fillWholeCells(ShapeSizes& sizes, std::optional<Vec2> cellCentre)
{
    constexpr double close = 0.07;
    for (const int axis : {0, 1}) {
        double& low = sizes.at(FarX + axis);
        double& high = sizes.at(NearX + axis);
        const double cells = std::round(high - low);
        if (cells < 1 || std::abs(high - low - cells) > close)
            continue;
        double middle = (low + high) / 2;
        if (cellCentre && std::abs(middle - (*cellCentre)[axis]) < partStep)
            middle = (*cellCentre)[axis];
        low = middle - cells / 2;
        high = middle + cells / 2;
    }
}

/// Puts all faces on whole steps from `origin`, and drops the parts that this leaves empty.
SolidParts onWholeSteps(SolidParts parts, Vec2 origin)
{
    for (SolidPart& part : parts) {
        const auto snap = [&](PartAxis axis, double from, double step) {
            const auto [low, high] = extentOf(part, axis);
            // The small bias rounds a face that two parts share the same way for both.
            const auto snapped = [&](double at) { return from + std::round((at - from) / step + 1e-6) * step; };
            setExtent(part, axis, {snapped(low), snapped(high)});
        };
        snap(PartAxis::X, origin.x, partStep / 2);
        snap(PartAxis::Y, origin.y, partStep / 2);
        snap(PartAxis::Up, 0, 1);
    }
    std::erase_if(parts, [](const SolidPart& part) { return std::min(part.size.x, part.size.y) < partStep / 4; });
    return parts;
}

} // namespace

SolidParts fitShape(StartShape shape, const Picture& picture, const Projection& projection,
                    std::optional<Vec2> cellCentre, const WalkerNeeds& needs)
{
    const Likeness likeness(picture, projection);
    if (likeness.bounds().isEmpty())
        return {};
    ShapeTrial trial = ShapeFitter(shape, likeness, projection).best();
    constexpr int mostStairs = 16;
    trial.stairs =
        std::clamp(ceilToInt(trial.sizes[Tallness] / std::max(1.0, std::floor(needs.step))), trial.stairs, mostStairs);
    fillWholeCells(trial.sizes, cellCentre ? std::optional(projection.pixelToGround(*cellCentre)) : std::nullopt);
    return onWholeSteps(partsOfTrial(trial, needs), {trial.sizes[FarX], trial.sizes[FarY]});
}

} // namespace terrace
