#include "art/calibration/tile_outline.h"

#include "model/limits.h"

#include <array>

namespace terrace {
namespace {

constexpr int narrowestTile = 8;
constexpr double gentlestSlope = 0.2;

double quantile(std::vector<double> values, double share)
{
    const auto at = values.begin() + roundToInt(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, at);
    return *at;
}

/// Shadows are dark and see-through.
bool isTileArt(Pixel pixel, int faintest = 128)
{
    const int brightest = static_cast<int>(std::max({pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255}));
    return alphaOf(pixel) >= 224 || (alphaOf(pixel) >= faintest && brightest * 8 > alphaOf(pixel));
}

/// The first and one past the last row of art in each column; both 0 where there is none.
struct Columns {
    std::vector<int> top;
    std::vector<int> bottom;

    bool has(int x) const { return x >= 0 && x < std::ssize(bottom) && bottom[x] > 0; }
};

/// A faint rim is part of the tile if it reaches every side of the frame: the artist drew it to fit.
int faintestAlpha(const Picture& frame)
{
    constexpr int rim = 40;
    const Rect solid = frame.boundsOfAlpha(128);
    const bool fallsJustShort = solid.grown(2).contains(frame.rect()) && solid.height() < frame.height();
    return fallsJustShort && frame.boundsOfAlpha(rim) == frame.rect() ? rim : 128;
}

Columns columnsOf(const Picture& frame)
{
    const int faintest = faintestAlpha(frame);
    Columns columns{std::vector<int>(frame.width()), std::vector<int>(frame.width())};
    for (int y = 0; y < frame.height(); ++y) {
        for (int x = 0; x < frame.width(); ++x) {
            if (frame.row(y)[x] == 0 || !isTileArt(frame.row(y)[x], faintest))
                continue;
            if (columns.bottom[x] == 0)
                columns.top[x] = y;
            columns.bottom[x] = y + 1;
        }
    }
    return columns;
}

/// y = atMiddle - slope * distance from the middle
struct Arms {
    double slope = 0;
    double atMiddle = 0;
};

/// Points are (distance from the middle, y). Medians give a start that stray pixels can't move, and least squares
/// over the points near that line give the precision.
std::optional<Arms> fitArms(std::vector<Vec2> points, double tolerance)
{
    std::ranges::sort(points, {}, &Vec2::x);
    std::vector<double> values;
    for (std::size_t i = 0, j = points.size() / 2; j < points.size(); ++i, ++j) {
        if (points[j].x > points[i].x)
            values.push_back((points[i].y - points[j].y) / (points[j].x - points[i].x));
    }
    if (values.size() < 2)
        return std::nullopt;
    Arms arms{quantile(values, 0.5)};
    values.clear();
    for (const Vec2 point : points)
        values.push_back(point.y + arms.slope * point.x);
    arms.atMiddle = quantile(values, 0.5);

    for (int round = 0; round < 3; ++round) {
        double count = 0;
        Vec2 sum(0);
        Vec2 products(0);
        for (const Vec2 point : points) {
            if (std::abs(point.y + arms.slope * point.x - arms.atMiddle) <= 1.5 * tolerance) {
                ++count;
                sum += point;
                products += point * point.x;
            }
        }
        const double spread = count * products.x - sum.x * sum.x;
        if (spread < 1e-6)
            return std::nullopt;
        arms.slope = (sum.x * sum.y - count * products.y) / spread;
        arms.atMiddle = (sum.y + arms.slope * sum.x) / count;
    }
    return arms;
}

/// The middle about which the lower edge is symmetric, and its lowest row. A low quantile of the rows stands for the
/// lowest, so that a root or a drip that hangs down doesn't.
struct Tip {
    double middle;
    double halfWidth; ///< Of the level part, roughly.
    int bottom;
};

Tip tipOf(const Columns& columns, int first, int last)
{
    const std::vector<double> rows(columns.bottom.begin() + first, columns.bottom.begin() + last + 1);
    std::vector<double> middles;
    const auto spanAt = [&](double row) {
        const auto reaches = [&](double y) { return y >= row; };
        return Vec2(first + (std::ranges::find_if(rows, reaches) - rows.begin()),
                    last + 1 - (std::find_if(rows.rbegin(), rows.rend(), reaches) - rows.rbegin()));
    };
    for (const double share : {0.35, 0.45, 0.55, 0.65, 0.75}) {
        const Vec2 span = spanAt(quantile(rows, share));
        middles.push_back((span.x + span.y) / 2);
    }
    const double bottom = quantile(rows, 0.9);
    const Vec2 level = spanAt(bottom);
    return {quantile(middles, 0.5), (level.y - level.x) / 2, static_cast<int>(bottom)};
}

/// Takes the outline as far out as the lower edge keeps to the arms on both sides. Further out is a crown or a roof.
void findEnds(TileOutline& outline, const Columns& columns, const Arms& arms, double middle, double tolerance)
{
    std::array<double, 2> reach{};
    for (int x = 0; x < std::ssize(columns.bottom); ++x) {
        const double away = std::abs(x + 0.5 - middle);
        // Corners are often rounded off.
        const double above = arms.atMiddle - arms.slope * away - columns.bottom[x];
        if (columns.has(x) && above > -2 * tolerance && above < 2.5 * tolerance + arms.slope / 2)
            reach.at(x + 0.5 < middle ? 0 : 1) = std::max(reach.at(x + 0.5 < middle ? 0 : 1), away + 0.5);
    }
    if (std::abs(reach[0] - reach[1]) > 2 * tolerance + 1)
        reach.fill(std::min(reach[0], reach[1]));
    outline.left = std::max(0, roundToInt(middle - reach[0]));
    outline.right = std::min(static_cast<int>(columns.bottom.size()), roundToInt(middle + reach[1]));
}

/// A ball or a barrel comes near a hexagon, but nearer still to an ellipse.
bool isRounded(const TileOutline& outline, const Columns& columns, int first, int last)
{
    const double radius = (last + 1 - first) / 2.0;
    std::vector<Vec2> points;
    double straightError = 0;
    for (int x = outline.left; x < outline.right; ++x) {
        if (!columns.has(x))
            continue;
        points.emplace_back(-std::sqrt(1 - std::pow((x + 0.5 - first) / radius - 1, 2)), columns.bottom[x]);
        straightError += std::abs(columns.bottom[x] - outline.bottom + outline.riseAt(x));
    }
    const std::optional<Arms> curve = fitArms(points, radius);
    double curvedError = 0;
    for (const Vec2 point : points)
        curvedError += curve ? std::abs(point.y + curve->slope * point.x - curve->atMiddle) : radius;
    // Among very few pixels the two are hard to tell apart, and the tile has the benefit of the doubt.
    return curvedError < straightError * 1.15 && (curvedError < straightError * 0.9 || outline.width() >= 20);
}

void measureLowerEdge(TileOutline& outline, const Columns& columns, double tolerance)
{
    int straight = 0;
    outline.lowerEdge.clear();
    for (int x = outline.left; x < outline.right; ++x) {
        const double expected = outline.bottom - outline.riseAt(x);
        const bool keeps = columns.has(x) && std::abs(columns.bottom[x] - expected) <= tolerance;
        straight += keeps;
        outline.lowerEdge.push_back(keeps ? columns.bottom[x] : roundToInt(expected));
    }
    outline.straightness = static_cast<double>(straight) / outline.width();
}

void measureUpperEdge(TileOutline& outline, const Columns& columns, double tolerance)
{
    // Things only ever stick out upwards, so the outline is the lowest that a good part of the upper edge keeps to.
    std::vector<double> tips;
    for (int x = outline.left; x < outline.right; ++x) {
        if (columns.has(x))
            tips.push_back(columns.top[x] - outline.riseAt(x));
    }
    const double lowest = quantile(tips, 0.88);
    double sum = 0;
    int kept = 0;
    for (const double tip : tips) {
        if (std::abs(tip - lowest) <= 1.3 * tolerance) {
            sum += tip;
            ++kept;
        }
    }
    outline.upright = outline.bottom - sum / kept - 2 * outline.rise();
    outline.bareness = static_cast<double>(kept) / outline.width();
}

/// A mountain that overhangs its neighbours carries a flat hex's slanted edges on past the corners, and hides where
/// they are. Only the level edge is then sure, so this gives the usual hex, which is twice as wide as that edge.
/// Nothing if the corners show, or if the art doesn't bear that hex out.
std::optional<TileOutline> hexUnderOverhang(const Picture& frame, const TileOutline& outline, const Columns& columns,
                                            double middle, double tolerance)
{
    const bool cornersShow = outline.bareness >= 0.5 && outline.upright > -tolerance;
    if (cornersShow || outline.level <= 0)
        return std::nullopt;
    // The overhang took part in the first fit, and bent it.
    std::vector<Vec2> points;
    for (int x = outline.left; x < outline.right; ++x) {
        const double away = std::abs(x + 0.5 - middle);
        if (columns.has(x) && away > outline.level / 2 + 1 && away < outline.level - 1)
            points.emplace_back(away, columns.bottom[x]);
    }
    const std::optional<Arms> arms = fitArms(points, tolerance);
    if (!arms || arms->slope < gentlestSlope)
        return std::nullopt;

    TileOutline hex = outline;
    hex.slope = arms->slope;
    hex.level = 2 * (arms->atMiddle - outline.bottom) / arms->slope;
    hex.left = roundToInt(middle - hex.level);
    hex.right = roundToInt(middle + hex.level);
    if (hex.width() >= outline.width() || hex.width() * 4 < outline.width() * 3)
        return std::nullopt;
    measureLowerEdge(hex, columns, tolerance);
    if (!hex.isRuledBelow())
        return std::nullopt;
    measureUpperEdge(hex, columns, tolerance);
    if (hex.upright < -tolerance)
        return std::nullopt;
    hex.upright = findSideThickness(frame, hex).value_or(0);
    hex.bareness = 0;
    return hex;
}

/// A coast or a road may have a tile's lower edge, but is hollow; a slice of something taller is cut off on top.
bool isWholeTile(const Picture& frame, const TileOutline& outline, double tolerance)
{
    int inside = 0;
    int filled = 0;
    int onTopRow = 0;
    const int stride = 1 + outline.width() / 48;
    for (int x = outline.left; x < outline.right; ++x) {
        onTopRow += isTileArt(frame.at(x, 0));
        for (double y = outline.bottom - 2 * outline.rise() + outline.riseAt(x) - outline.upright + 1;
             x % stride == 0 && y < outline.bottom - outline.riseAt(x) - 1; y += stride) {
            ++inside;
            filled += alphaOf(frame.at(x, floorToInt(y))) >= 96;
        }
    }
    return filled >= inside * 0.85 && onTopRow <= outline.level + outline.width() * 0.2 + 2 * tolerance / outline.slope;
}

using Channels = std::array<double, 3>;

Channels channelsOf(Pixel pixel)
{
    const double scale = 255.0 / std::max(1, alphaOf(pixel));
    return {(pixel >> 16 & 255) * scale, (pixel >> 8 & 255) * scale, (pixel & 255) * scale};
}

struct EdgeEvidence {
    double contrast = 0;
    double agreement = 0; ///< The share of the columns whose colour changes the same way.
};

/// The change of colour across a line, in columns `from` to `to`. Texture changes both ways and cancels out.
template <typename RowAt>
EdgeEvidence edgeAlong(const Picture& frame, int from, int to, int gap, RowAt&& rowAt)
{
    constexpr int mostColumns = 48;
    std::vector<Channels> changes;
    for (int x = from; x < to; x += 1 + (to - from) / mostColumns) {
        const Pixel above = frame.at(x, rowAt(x) - 1 - gap);
        const Pixel below = frame.at(x, rowAt(x) + gap);
        if (!isTileArt(above) || !isTileArt(below))
            continue;
        const Channels a = channelsOf(above);
        const Channels b = channelsOf(below);
        changes.push_back({a[0] - b[0], a[1] - b[1], a[2] - b[2]});
    }
    if (changes.size() < 3)
        return {};
    Channels typical{};
    for (std::size_t channel = 0; channel < 3; ++channel) {
        std::vector<double> values(changes.size());
        std::ranges::transform(changes, values.begin(), [&](const Channels& change) { return change[channel]; });
        typical[channel] = quantile(std::move(values), 0.5);
    }
    const auto along = [&](const Channels& change) {
        return change[0] * typical[0] + change[1] * typical[1] + change[2] * typical[2];
    };
    const auto agreeing =
        std::ranges::count_if(changes, [&](const Channels& change) { return along(change) > along(typical) / 4; });
    return {std::sqrt(along(typical) / 3), static_cast<double>(agreeing) / static_cast<double>(changes.size())};
}

/// The contrast of an edge that runs along both halves of a tile; 0 if none does.
template <typename RowAt>
double edgeContrast(const Picture& frame, const TileOutline& outline, int gap, RowAt&& rowAt)
{
    constexpr double faintest = 4;
    const int middle = floorToInt(outline.middle());
    const EdgeEvidence left = edgeAlong(frame, outline.left, middle, gap, rowAt);
    const EdgeEvidence right = edgeAlong(frame, middle, outline.right, gap, rowAt);
    const bool both = std::min(left.agreement, right.agreement) >= 0.66 && left.agreement + right.agreement >= 1.6
        && std::min(left.contrast, right.contrast) >= faintest;
    // The face that is turned to the light may be as bright as the top.
    const auto alone = [](const EdgeEvidence& edge) { return edge.agreement >= 0.9 && edge.contrast >= 4 * faintest; };
    return both || (outline.width() >= 24 && (alone(left) || alone(right))) ? (left.contrast + right.contrast) / 2 : 0;
}

} // namespace

std::optional<TileOutline> measureOutline(const Picture& frame)
{
    const Columns columns = columnsOf(frame);
    const auto holdsArt = [](int bottom) { return bottom > 0; };
    const int first = static_cast<int>(std::ranges::find_if(columns.bottom, holdsArt) - columns.bottom.begin());
    const int last =
        static_cast<int>(columns.bottom.rend() - std::find_if(columns.bottom.rbegin(), columns.bottom.rend(), holdsArt))
        - 1;
    if (last - first + 1 < narrowestTile || last - first >= limits::tileSide)
        return std::nullopt;

    const double tolerance = 0.75 + (last - first) / 140.0;
    const Tip tip = tipOf(columns, first, last);
    std::vector<Vec2> points;
    for (int x = first; x <= last; ++x) {
        if (const double away = std::abs(x + 0.5 - tip.middle); columns.has(x) && away > tip.halfWidth)
            points.emplace_back(away, columns.bottom[x]);
    }
    const std::optional<Arms> arms = fitArms(points, tolerance);
    if (!arms || arms->slope < gentlestSlope || arms->slope > 4)
        return std::nullopt;

    TileOutline outline{.slope = arms->slope, .bottom = arms->atMiddle};
    findEnds(outline, columns, *arms, tip.middle, tolerance * std::max(1.0, arms->slope * 0.7));
    if (outline.width() < narrowestTile)
        return std::nullopt;
    if (const double level = 2 * (arms->atMiddle - tip.bottom) / arms->slope; level > outline.width() * 0.22 + 1.3) {
        outline.level = level;
        outline.bottom = tip.bottom;
    }

    const double slack = tolerance * std::max(1.0, outline.slope * 0.7);
    measureLowerEdge(outline, columns, slack);
    if (outline.straightness < 0.7 || outline.level > outline.width() * 0.75)
        return std::nullopt;
    measureUpperEdge(outline, columns, slack);
    outline = hexUnderOverhang(frame, outline, columns, tip.middle, slack).value_or(outline);
    const bool isTile = outline.upright > -2 - 3 * slack && !isRounded(outline, columns, first, last)
        && isWholeTile(frame, outline, slack);
    return isTile ? std::optional(outline) : std::nullopt;
}

std::optional<double> findSideThickness(const Picture& frame, const TileOutline& outline)
{
    const int gap = outline.width() / 100;
    const int highest = roundToInt(outline.upright + 1 + gap);
    const auto lowerEdgeAt = [&](int x) { return outline.lowerEdge[x - outline.left]; };
    std::vector<double> contrast(std::max(0, highest + 2));
    for (int up = 2; up <= highest; ++up)
        contrast[up] = edgeContrast(frame, outline, gap, [&](int x) { return lowerEdgeAt(x) - up; });

    // A border or a bevel runs as far below the upper edge, and is no side.
    const auto isBorder = [&](int up) {
        const auto inside = [&](int down) {
            return edgeContrast(frame, outline, gap, [&](int x) {
                return roundToInt(outline.top() + outline.bottom - lowerEdgeAt(x)) + down;
            });
        };
        return up < outline.upright / 2 && std::max({inside(up - 1), inside(up), inside(up + 1)}) > contrast[up] / 3;
    };
    const double strongest = contrast.empty() ? 0 : std::ranges::max(contrast);
    for (int up = highest; up >= 2; --up) {
        if (contrast[up] <= strongest / 8 || contrast[up] < contrast[up - 1] * 0.9 || isBorder(up))
            continue;
        int from = up;
        while (from > up - 2 * gap && from > 2 && contrast[from - 1] >= contrast[up] * 0.6)
            --from;
        return (from + up) / 2.0;
    }
    return std::nullopt;
}

bool hasDrawnBorder(const Picture& frame, const TileOutline& outline)
{
    constexpr double plain = 8;
    const auto lowerEdgeAt = [&](int x) { return outline.lowerEdge[x - outline.left]; };
    for (int x = outline.left; x < outline.right; ++x) {
        if (const int alpha = alphaOf(frame.at(x, lowerEdgeAt(x) - 1)); alpha > 0 && alpha < 255)
            return false;
    }
    return edgeContrast(frame, outline, 0, [&](int x) { return lowerEdgeAt(x) - 1; }) > plain
        && edgeContrast(frame, outline, 0,
                        [&](int x) { return roundToInt(outline.top() + outline.bottom - lowerEdgeAt(x)) + 1; })
        > plain;
}

} // namespace terrace
