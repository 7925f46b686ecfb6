#include "art/shapes/ground_plan.h"

#include "art/shapes/outline_fit.h"

#include <limits>

namespace terrace::shapes {
namespace {

constexpr int mostBlocksOfFoot = 5;
constexpr std::size_t mostStandingBlocks = 8;
constexpr int finestPlan = 40; ///< Squares along a side.
constexpr double straightEnough = 0.65;

/// Squares of the ground, each with what covering it is worth.
struct Plan {
    Point size{0, 0};
    std::vector<double> worth;

    double& at(int x, int y) { return worth[static_cast<std::size_t>(y) * size.x + x]; }
};

/// The rectangle that is worth most, and its worth.
std::pair<Rect, double> richestRect(Plan& plan)
{
    std::pair<Rect, double> best{{}, 0};
    for (int top = 0; top < plan.size.y; ++top) {
        std::vector<double> sums(plan.size.x);
        for (int bottom = top; bottom < plan.size.y; ++bottom) {
            double run = 0;
            for (int x = 0, left = 0; x < plan.size.x; ++x) {
                sums[x] += plan.at(x, bottom);
                if (run <= 0) {
                    run = 0;
                    left = x;
                }
                run += sums[x];
                if (run > best.second)
                    best = {{left, top, x + 1, bottom + 1}, run};
            }
        }
    }
    return best;
}

/// The lower outline of a foot, drawn straight across notches that are too narrow to walk into.
std::vector<double> frontOf(const Foot& foot, const Silhouette& art)
{
    const int widest = roundToInt(0.6 / art.grain().x);
    std::vector<double> front(art.count());
    for (int from = foot.first; from <= foot.last; ++from) {
        front[from] = std::max(front[from], art[from].bottom);
        const int to = std::min(foot.last, from + widest);
        for (int i = from + 1; i < to; ++i)
            front[i] = std::max(front[i],
                                std::lerp(art[from].bottom, art[to].bottom, static_cast<double>(i - from) / (to - from))
                                    - 0.15);
    }
    return front;
}

/// How far the upper outline keeps climbing from a column: at the end of a wall, that is its thickness.
double climbFrom(int index, int way, const Silhouette& art)
{
    int peak = index;
    for (int i = index; i >= 0 && i < art.count() && !art[i].isEmpty(); i += way) {
        const double away = std::abs(art[i].across - art[index].across);
        if (art[index].top - art[i].top < away - 0.08 - art.grain().y)
            break;
        if (art[i].top < art[peak].top)
            peak = i;
    }
    return std::abs(art[peak].across - art[index].across);
}

/// How tall a foot's walls are. A column's length is that and the depth of the top, which is at least a wall's
/// thickness.
double wallsOf(const Foot& foot, const Silhouette& art)
{
    const int inset = std::min((foot.last - foot.first) / 4, roundToInt(0.06 / art.grain().x));
    double thickness = 0.7;
    for (const auto& [end, way] : {std::pair(foot.first + inset, 1), std::pair(foot.last - inset, -1)}) {
        // A wall's end shows in one outline or the other, as the stretch up to the first corner.
        int corner = end;
        for (int i = end; i >= foot.first && i <= foot.last && art[i].bottom > art[corner].bottom - 0.1; i += way)
            corner = art[i].bottom > art[corner].bottom ? i : corner;
        thickness = std::min({thickness, climbFrom(end, way, art), std::abs(art[corner].across - art[end].across)});
    }
    std::vector<double> heights;
    for (int i = foot.first; i <= foot.last; ++i) {
        const double fromEnd = std::min(i - foot.first, foot.last - i) * art.grain().x;
        if (!art[i].isEmpty())
            heights.push_back(art[i].length() - 2 * std::min(thickness + inset * art.grain().x, fromEnd));
    }
    return quantile(heights, 0.08);
}

/// Whether a foot's outline is the two sides of one rectangle.
bool isSquare(const Foot& foot, const Block& reach, const std::vector<double>& front, const Silhouette& art)
{
    int onSides = 0;
    for (int i = foot.first; i <= foot.last; ++i)
        onSides += reach.frontAt(art[i].across) - front[i] < 0.35 ? 1 : 0;
    return onSides > 0.9 * (foot.last - foot.first);
}

/// The ground behind a foot's outline, without what would show above the art if it were as tall as the foot's walls.
/// A rectangle's back follows from its front; a round or slanting plan reaches farther.
Blocks blocksBehind(const Foot& foot, const Silhouette& art)
{
    const double walls = wallsOf(foot, art);
    const std::vector<double> front = frontOf(foot, art);
    const Block seen = reachOf(foot, art);
    Block reach = seen;
    const bool isStraight = straightnessOf(foot.first, foot.last, art) >= straightEnough;
    if (!isStraight && !isSquare(foot, seen, front, art))
        reach.low -= 0.15 * (seen.size().x + seen.size().y);

    const Point size = glm::clamp(rounded(reach.size() / art.grain().x), 1, finestPlan);
    const Vec2 square = reach.size() / Vec2(size);
    Plan plan{size, {}};
    int area = 0;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const Vec2 point = reach.low + (Vec2(x, y) + 0.5) * square;
            const int index = art.indexAt(point.x - point.y);
            const int i = std::clamp(index, foot.first, foot.last);
            const bool isFarther = point.x < seen.low.x || point.y < seen.low.y;
            const double back = art[i].top + walls + (isFarther ? 0.3 : isStraight ? -0.03 : -0.1);
            const bool isInside =
                point.x + point.y <= front[i] && point.x + point.y >= back && (i == index || !isFarther);
            plan.worth.push_back(isInside ? 1 : -2.5);
            area += isInside ? 1 : 0;
        }
    }
    Blocks blocks;
    for (int tried = 0; tried < mostBlocksOfFoot; ++tried) {
        const auto [rect, worth] = richestRect(plan);
        const bool isSliver = worth * square.x * square.y < 0.02 || worth < 0.03 * area;
        if (rect.isEmpty() || (isSliver && !blocks.empty()))
            break;
        const Block block{reach.low + Vec2(rect.topLeft()) * square,
                          reach.low + Vec2(rect.right, rect.bottom) * square};
        const bool isStrip =
            std::min(block.size().x, block.size().y) < 0.3 && block.shared(seen).area() < block.area() / 2;
        if (!isStrip)
            blocks.push_back(block);
        for (int y = rect.top; y < rect.bottom; ++y) {
            for (int x = rect.left; x < rect.right; ++x)
                plan.at(x, y) = std::min(plan.at(x, y), -1e-3);
        }
    }
    return blocks.empty() ? Blocks{seen} : blocks;
}

/// A wall whose near end is hidden by a neighbour shows one face only. It goes on until it meets that neighbour.
std::optional<Block> hiddenWing(const Foot& foot, const Foot& neighbour, const Silhouette& art)
{
    const bool isLeft = foot.last < neighbour.first;
    const int along = isLeft ? 0 : 1;
    const int inner = isLeft ? foot.last : foot.first;
    const int beside = isLeft ? neighbour.first : neighbour.last;
    Block wing = reachOf(foot, art);
    const Block other = reachOf(neighbour, art);
    const bool showsItsEnd = wing.size()[1 - along] > std::max(0.12, 0.3 * wing.size()[along]);
    if (std::abs(inner - beside) > 4 || art[beside].bottom <= art[inner].bottom || showsItsEnd)
        return std::nullopt;
    const double thickness = std::max(0.06, climbFrom(isLeft ? foot.first : foot.last, isLeft ? 1 : -1, art));
    wing.low[1 - along] = std::min(wing.low[1 - along], wing.high[1 - along] - thickness);
    wing.high[along] = std::max(wing.high[along], other.low[along]);
    return wing;
}

/// A quantile of the heights at which a block would just fill its columns. Its sides, where a plinth may stick
/// out, are left aside.
double heightOf(const Block& block, double share, const Silhouette& art)
{
    const double margin = std::min(0.1, (block.right() - block.left()) / 4);
    std::vector<double> heights;
    for (const Silhouette::Column& column : art.columns()) {
        if (!column.isEmpty() && column.across >= block.left() + margin && column.across <= block.right() - margin)
            heights.push_back(block.backAt(column.across) - column.top);
    }
    return std::max(art.grain().y, quantile(heights, share));
}

/// A wall that leaves the back of `wall` at a right angle, as in a corner or a T. Only its top shows: a bump in the
/// upper outline, with the grid's slopes.
std::optional<Block> wingBehind(const Block& wall, const Silhouette& art)
{
    const int along = wall.size().x < wall.size().y ? 0 : 1; // The wing's own axis.
    const double height = heightOf(wall, 0.05, art);
    if (wall.size()[along] > 0.6 * wall.size()[1 - along] || height < 1)
        return std::nullopt;
    const auto backOf = [&](int i) { return art[i].ground() + (height - art[i].length()) / 2; };
    const int way = along == 0 ? 1 : -1;
    int peak = std::clamp(art.indexAt(way > 0 ? wall.right() : wall.left()), 0, art.count() - 1);
    for (int i = peak; i >= 0 && i < art.count(); i -= way) {
        if (!art[i].isEmpty() && backOf(i)[along] < backOf(peak)[along])
            peak = i;
    }
    // That is somewhere on the wing's end. Its far corner is where the outline stops climbing.
    peak = std::clamp(peak + way * roundToInt(climbFrom(peak, way, art) / art.grain().x), 0, art.count() - 1);
    Block wing{backOf(peak), backOf(peak) + wall.size()[along], 0, height};
    wing.high[along] = wall.low[along];
    const int columns = roundToInt(wing.size()[along] / art.grain().x);
    int onEdge = 0;
    for (int i = peak; std::abs(i - peak) < columns && i >= 0 && i < art.count(); i += way)
        onEdge += std::abs(backOf(i)[1 - along] - wing.low[1 - along]) < 0.06 ? 1 : 0;
    const bool meetsWall = wing.shared(wall).size()[1 - along] > wall.size()[along] / 2;
    if (wing.size()[along] < 0.25 || onEdge < 0.85 * columns || !meetsWall || coverOf(wing, art) < 0.9)
        return std::nullopt;
    // Near the wall's end it is a corner, and flush with it. What the wing moves back, it loses in height.
    for (const double off : {wall.low[1 - along] - wing.low[1 - along], wall.high[1 - along] - wing.high[1 - along]}) {
        if (std::abs(off) < 0.08) {
            wing.low[1 - along] += off;
            wing.high[1 - along] += off;
            wing.top += 2 * std::min(off, 0.0);
            break;
        }
    }
    return wing;
}

/// Lengthens a wall backwards, behind the one that it crosses, if the upper outline shows its far end there.
void runThrough(Block& wall, double height, const Silhouette& art)
{
    const int along = wall.size().x > wall.size().y ? 0 : 1;
    const auto roomAbove = [&](const Block& block) {
        const int i = art.indexAt(block.low.x - block.low.y);
        return i >= 0 && i < art.count() && !art[i].isEmpty() ? block.low.x + block.low.y - height - art[i].top : -1;
    };
    Block longer = wall;
    double flush = 0; // How far its back edge has run along the outline.
    while (roomAbove(longer) > -0.15) {
        flush += roomAbove(longer) < 0.4 ? art.grain().x : 0;
        longer.low[along] -= art.grain().x;
    }
    longer.low[along] += 0.075;
    longer.top = height;
    if (flush > 0.3 && longer.size()[along] > wall.size()[along] + wall.size()[1 - along] + 0.1
        && coverOf(longer, art) > 0.9)
        wall = longer;
}

/// Joins the blocks that lose least by it, such as the bars of a gate, until few are left.
void joinNeighbours(Blocks& blocks)
{
    while (blocks.size() > 1) {
        double least = std::numeric_limits<double>::max();
        std::pair<std::size_t, std::size_t> pair;
        for (std::size_t a = 0; a < blocks.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                const Block shared = blocks[a].shared(blocks[b]);
                const double waste =
                    blocks[a].united(blocks[b]).area() - blocks[a].area() - blocks[b].area() + shared.area();
                const double gap = std::max({0.0, -shared.size().x, -shared.size().y});
                if (const double loss = waste + gap * gap; loss < least) {
                    least = loss;
                    pair = {a, b};
                }
            }
        }
        if (least > 0.04 && blocks.size() <= mostStandingBlocks)
            return;
        blocks[pair.second] = blocks[pair.second].united(blocks[pair.first]);
        blocks.erase(blocks.begin() + static_cast<std::ptrdiff_t>(pair.first));
    }
}

} // namespace

Blocks standingBlocks(const std::vector<Foot>& feet, const Silhouette& art)
{
    Blocks blocks;
    for (std::size_t i = 0; i < feet.size(); ++i) {
        std::optional<Block> wing = i + 1 < feet.size() ? hiddenWing(feet[i], feet[i + 1], art) : std::nullopt;
        if (!wing && i > 0)
            wing = hiddenWing(feet[i], feet[i - 1], art);
        for (const Block& block : wing ? Blocks{*wing} : blocksBehind(feet[i], art))
            blocks.push_back(block);
    }
    joinNeighbours(blocks);
    for (Block& block : blocks) {
        // Art above a block would sort as if it lay far behind, so under an uneven top it reaches high.
        const double usual = heightOf(block, 0.4, art);
        const double high = heightOf(block, 0.8, art);
        block.top = high - usual < 0.25 || isWall(art) ? usual : high;
    }
    // Only where little hangs is the upper outline that of the walls.
    const Foot& foot = feet.front();
    if (foot.last - foot.first < 0.8 * art.count())
        return blocks;
    if (blocks.size() > 1 && straightnessOf(foot.first, foot.last, art) >= straightEnough) {
        for (Block& block : blocks)
            runThrough(block, wallsOf(foot, art), art);
    }
    for (std::size_t i = 0, seen = blocks.size(); i < seen; ++i) {
        const std::optional<Block> wing = wingBehind(blocks[i], art);
        const auto holdsWing = [&](const Block& block) { return block.shared(*wing).area() > wing->area() / 4; };
        if (wing && std::ranges::none_of(blocks, holdsWing)) {
            blocks[i].top = wing->top;
            blocks.push_back(*wing);
        }
    }
    return blocks;
}

} // namespace terrace::shapes
