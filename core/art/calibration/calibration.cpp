#include "art/calibration/calibration.h"

#include "art/calibration/guide_lines.h"
#include "art/calibration/tile_outline.h"
#include "art/calibration/trial_patch.h"
#include "model/limits.h"
#include "model/progress.h"

namespace terrace {
namespace {

/// What one frame says about the grid.
struct FrameMeasure {
    int frame = 0;
    Point frameSize{0, 0};
    TileOutline outline{};
    std::optional<double> thickness{};
    bool bordered = false;

    bool isFlatHex() const { return outline.level > 0; }
    double weight() const
    {
        return std::pow(outline.straightness, 4) * ((outline.isRuledBelow() ? 0.35 : 0.15) + outline.bareness);
    }
    /// The side of the pointy hex that its top face is; about 0 for a diamond.
    double pointySide() const { return outline.upright - thickness.value_or(0); }
    bool isDiamond() const { return !isFlatHex() && pointySide() < std::max(2.0, outline.rise() * 0.5); }
};

using FrameGroup = std::vector<const FrameMeasure*>;

template <typename Value, typename Weight>
double weightedQuantile(const FrameGroup& group, double share, Value&& value, Weight&& weight)
{
    std::vector<std::pair<double, double>> votes;
    double left = 0;
    for (const FrameMeasure* measure : group) {
        votes.emplace_back(value(*measure), weight(*measure));
        left += votes.back().second * share;
    }
    std::ranges::sort(votes);
    for (const auto& [vote, size] : votes) {
        left -= size;
        if (left <= 0 && size > 0)
            return vote;
    }
    return votes.back().first;
}

template <typename Value>
double typical(const FrameGroup& group, Value&& value)
{
    return weightedQuantile(group, 0.5, value, [](const FrameMeasure& measure) { return measure.weight(); });
}

bool haveTheSameBase(const FrameMeasure& a, const FrameMeasure& b)
{
    const double slack = 2 + a.outline.width() * 0.04;
    return a.isFlatHex() == b.isFlatHex() && std::abs(a.outline.width() - b.outline.width()) <= slack
        && std::abs(a.outline.rise() - b.outline.rise()) <= slack / 2 + a.outline.rise() * 0.05;
}

/// Width counts, because pebbles and stumps can end in a V too.
double weightOf(const FrameGroup& group)
{
    double sum = 0;
    for (const FrameMeasure* measure : group)
        sum += measure->weight() * measure->outline.width();
    return sum;
}

/// Groups the frames by their lower edge, the weightiest group first.
std::vector<FrameGroup> groupByBase(const std::vector<FrameMeasure>& measures)
{
    FrameGroup left;
    for (const FrameMeasure& measure : measures)
        left.push_back(&measure);
    std::vector<FrameGroup> groups;
    while (!left.empty() && groups.size() < 3) {
        FrameGroup best;
        for (std::size_t i = 0; i < left.size(); i += 1 + left.size() / 64) {
            FrameGroup like;
            std::ranges::copy_if(left, std::back_inserter(like),
                                 [&](const FrameMeasure* other) { return haveTheSameBase(*left[i], *other); });
            if (weightOf(like) > weightOf(best))
                best = std::move(like);
        }
        std::erase_if(left, [&](const FrameMeasure* measure) { return std::ranges::binary_search(best, measure); });
        groups.push_back(std::move(best));
    }
    return groups;
}

/// 1 for a hex that is regular or evenly squashed, whose side is twice its rise; less the further it is from that.
double hexLikeness(double side, double rise)
{
    return std::exp(-std::pow(std::log(std::max(side, 0.1) / (2 * rise)) / 0.6, 2) / 2);
}

/// Sharp left and right corners cover less than half of their last pixel, which is then lost.
int widthWithCorners(const FrameGroup& group)
{
    const int width = roundToInt(typical(group, [](const FrameMeasure& m) { return m.outline.width(); }));
    const int frame = roundToInt(typical(group, [](const FrameMeasure& m) { return m.frameSize.x; }));
    const double slope = typical(group, [](const FrameMeasure& m) { return m.outline.slope; });
    const double upright = weightedQuantile(
        group, 0.25, [](const FrameMeasure& m) { return m.outline.upright; },
        [](const FrameMeasure& m) { return m.weight(); });
    if (frame == width + 2 && frame % 8 == 0 && !group.front()->isFlatHex())
        return frame;
    const double lost = upright / slope;
    if (lost < 1 || lost > 2.7 + width / 100.0 || upright > 1.8 + width / 200.0 || frame <= width)
        return width;
    const int full = width + 2 * std::max(1, roundToInt(lost / 2 - 0.25));
    return frame <= full ? frame : width % 4 == 0 && lost < 2.4 ? width : full;
}

/// Up to this, art below the top face is a rim or a soft edge, and no side.
double widestRim(int tileWidth)
{
    return 1.75 + tileWidth / 100.0;
}

/// Sets the pivot and the thickness from the thinnest of the tiles: taller ones are blocks on the same base.
GridGuess standOn(const Grid& grid, const FrameGroup& group, double confidence)
{
    const auto thickness = [&](const FrameMeasure& m) { return m.outline.bottom - m.outline.top() - grid.tileHeight; };
    const double thinnest = weightedQuantile(group, 0.2, thickness, [](const FrameMeasure& m) { return m.weight(); });
    GridGuess guess{grid, {}, thinnest < widestRim(grid.tileWidth) ? 0 : roundToInt(thinnest), confidence};
    // Ground has its top face on the cell. A cube stands on it.
    const bool isCube = grid.isDiamond() && guess.thickness > grid.tileWidth * 0.35;
    const double spare = guess.thickness == 0 ? thinnest / 2 : isCube ? 0 : guess.thickness;
    const Vec2 middle(typical(group, [](const FrameMeasure& m) { return m.outline.middle(); }),
                      typical(group, [](const FrameMeasure& m) { return m.outline.bottom; }) - spare
                          - grid.tileHeight / 2.0);
    const Vec2 half = Vec2(grid.tileWidth, grid.tileHeight) / 2.0;
    guess.pivot = Vec2(rounded(middle - half - 0.01)) + half;
    return guess;
}

Grid diamondGrid(const FrameGroup& group)
{
    const int width = widthWithCorners(group);
    const double height = std::min(width * typical(group, [](const FrameMeasure& m) { return m.outline.slope; }),
                                   typical(group, [](const FrameMeasure& m) { return m.frameSize.y; }));
    const bool twoToOne = width % 2 == 0 && std::abs(height - width / 2.0) <= 0.85 + width / 400.0;
    return {.tileWidth = width, .tileHeight = std::max(1, twoToOne ? width / 2 : roundToInt(height))};
}

Grid flatGrid(const FrameGroup& group)
{
    const int width = widthWithCorners(group);
    const double level = typical(group, [](const FrameMeasure& m) { return m.outline.level; });
    const double slope = typical(group, [](const FrameMeasure& m) { return m.outline.slope; });
    // The slope gives the height only roughly, so take a tile's own where one has no side.
    const double bySlope = slope * (width - level);
    const double whole = weightedQuantile(
        group, 0.2, [](const FrameMeasure& m) { return m.outline.bottom - m.outline.top(); },
        [](const FrameMeasure& m) { return m.weight(); });
    const double side = typical(group, [](const FrameMeasure& m) {
        return m.thickness ? m.outline.bottom - m.outline.top() - *m.thickness : 0;
    });
    const double slack = 2 + slope + width / 50.0;
    const double height = std::abs(side - bySlope) <= slack + 1 && whole - side > std::max(2.5, widestRim(width)) ? side
        : std::abs(whole - bySlope) <= slack ? whole
                                             : bySlope;

    // A large tile whose soft rim ends just short of its frame on both axes was drawn to fill it.
    Point size(width, std::max(1, roundToInt(height)));
    const Point frame = group.front()->frameSize;
    if (std::max(std::abs(frame.x - size.x), std::abs(frame.y - size.y)) <= width / 80)
        size = frame;
    const int inset = roundToInt((size.x - level) / 2);
    return {GridShape::Hexagonal, size.x, size.y, size.x - 2 * inset, Shifted::Columns};
}

Grid pointyGrid(const FrameGroup& group, double side)
{
    const double rise = typical(group, [](const FrameMeasure& m) { return m.outline.rise(); });
    const int step = roundToInt(rise + side);
    const int inset = std::clamp(roundToInt(rise - 0.2), 1, std::max(1, step - 1));
    return {GridShape::Hexagonal, roundToInt(typical(group, [](const FrameMeasure& m) { return m.outline.width(); })),
            step + inset, step - inset};
}

/// An outlined tile of odd width is drawn to share its line with its neighbours, which makes the step even.
bool sharesItsBorder(const FrameGroup& group, const Grid& grid)
{
    return grid.tileWidth % 2 == 1 && grid.tileWidth > 2 && grid.tileHeight > 2
        && weightedQuantile(
               group, 0.67, [](const FrameMeasure& m) { return m.bordered ? 1 : 0; },
               [](const FrameMeasure& m) { return m.weight(); })
        > 0;
}

void addGuess(std::vector<GridGuess>& guesses, const Grid& grid, const FrameGroup& group, double confidence)
{
    const bool shared = sharesItsBorder(group, grid);
    if (shared) {
        Grid smaller = grid;
        --smaller.tileWidth;
        smaller.tileHeight = grid.isDiamond() && std::abs(grid.tileHeight * 2 - grid.tileWidth) <= 1
            ? smaller.tileWidth / 2
            : grid.tileHeight - 1;
        smaller.hexSide = std::max(0, grid.hexSide - 1);
        guesses.push_back(standOn(smaller, group, confidence * 0.8));
    }
    guesses.push_back(standOn(grid, group, shared ? confidence * 0.2 : confidence));
}

/// A V is the end of a diamond or of a pointy hex. The edge between top face and side tells which.
void addGuessesForV(std::vector<GridGuess>& guesses, const FrameGroup& group, double confidence)
{
    const double rise = typical(group, [](const FrameMeasure& m) { return m.outline.rise(); });
    const auto hexWeight = [&](const FrameMeasure& m) {
        return m.isDiamond() ? 0 : m.weight() * hexLikeness(m.pointySide(), rise) * (m.thickness ? 1 : 0.7);
    };
    double diamonds = 0;
    double hexes = 0;
    double unclear = 0;
    for (const FrameMeasure* measure : group) {
        diamonds += measure->isDiamond() ? measure->weight() : 0;
        hexes += hexWeight(*measure);
        unclear += measure->isDiamond() ? 0 : measure->weight() * (1 - hexLikeness(measure->pointySide(), rise)) * 0.3;
    }
    const double total = diamonds + hexes + unclear;
    const double upright = typical(group, [](const FrameMeasure& m) { return m.outline.upright; });
    constexpr double mention = 0.06; ///< The confidence of what only the outline allows.

    addGuess(guesses, diamondGrid(group), group, confidence * std::max(mention, (diamonds + unclear / 2) / total));
    const double side = hexes > 0 ? weightedQuantile(
                            group, 0.5, [](const FrameMeasure& m) { return m.pointySide(); }, hexWeight)
                                  : 0;
    if (hexes > 0)
        addGuess(guesses, pointyGrid(group, side), group, confidence * std::max(mention, hexes / total));
    if (upright > std::max(side + 2, rise))
        addGuess(guesses, pointyGrid(group, upright), group, confidence * mention * 0.9);
}

/// One outline could be chance: a small one more than a large one, and one with a ragged top more than a bare one.
/// Many prove nothing if all are ragged, like the feet of a walking figure, or a few specks in a large sheet.
double confidenceOf(const FrameGroup& group, std::size_t drawnFrames)
{
    double chance = 1;
    double barest = 0;
    for (const FrameMeasure* measure : group) {
        chance *= 1 - std::min(0.93, measure->weight() * std::min(1.0, measure->outline.width() / 40.0));
        barest = std::max(barest, measure->outline.bareness + (measure->outline.isRuledBelow() ? 0.25 : 0));
    }
    const double width = typical(group, [](const FrameMeasure& m) { return m.outline.width(); });
    const double ofFrame = width / typical(group, [](const FrameMeasure& m) { return m.frameSize.x; });
    const double share = static_cast<double>(group.size()) / static_cast<double>(std::max<std::size_t>(1, drawnFrames));
    const double presence =
        std::min(1.0, share * width / 3) * (drawnFrames > 1 ? std::clamp(ofFrame * 5 - 1.5, 0.0, 1.0) : 1);
    return std::min({0.99, 1 - chance, 0.1 + barest}) * presence;
}

void noteGroundFrames(Calibration& result, FrameGroup group)
{
    const GridGuess& best = result.guesses.front();
    const Vec2 base(typical(group, [](const FrameMeasure& m) { return m.outline.middle(); }),
                    typical(group, [](const FrameMeasure& m) { return m.outline.bottom; }));
    const auto plainness = [&](const FrameMeasure* m) {
        const double extra = std::abs(m->outline.bottom - m->outline.top() - best.grid.tileHeight - best.thickness);
        return m->weight() / (1 + extra / 4);
    };
    std::ranges::stable_sort(group, std::greater(), plainness);
    for (const FrameMeasure* measure : group) {
        const Vec2 shift = Vec2(measure->outline.middle(), measure->outline.bottom) - base;
        result.groundFrames.push_back(measure->frame);
        result.pivots[measure->frame] = best.pivot
            + Vec2(std::abs(shift.x) < 1.5 ? 0 : std::round(shift.x),
                   std::abs(shift.y) < 1.5 ? 0 : std::round(shift.y));
    }
}

std::vector<FrameMeasure> measureFrames(std::span<const Picture> frames, Progress* progress)
{
    std::vector<std::optional<FrameMeasure>> found(frames.size());
    parallelFor(static_cast<int>(frames.size()), [&](int i) {
        report(progress, i / static_cast<double>(frames.size()));
        if (const std::optional<TileOutline> outline = measureOutline(frames[i]))
            found[i] = {i, frames[i].size(), *outline, findSideThickness(frames[i], *outline),
                        hasDrawnBorder(frames[i], *outline)};
    });
    std::vector<FrameMeasure> measures;
    for (const std::optional<FrameMeasure>& measure : found) {
        if (measure)
            measures.push_back(*measure);
    }
    return measures;
}

/// The right cut of a sheet yields the most whole tiles.
double yieldOf(const std::vector<FrameMeasure>& measures)
{
    const std::vector<FrameGroup> groups = groupByBase(measures);
    return groups.empty() ? 0 : weightOf(groups.front());
}

Calibration guessGrids(std::span<const Picture> frames, const std::vector<FrameMeasure>& measures)
{
    Calibration result{.pivots = std::vector<std::optional<Vec2>>(frames.size())};
    const std::vector<FrameGroup> groups = groupByBase(measures);
    const auto drawn =
        std::ranges::count_if(frames, [](const Picture& frame) { return !frame.boundsOfAlpha(16).isEmpty(); });
    double all = 0;
    for (const FrameGroup& group : groups)
        all += weightOf(group) * weightOf(group);
    for (const FrameGroup& group : groups) {
        const double confidence = confidenceOf(group, drawn) * weightOf(group) * weightOf(group) / all;
        if (group.front()->isFlatHex())
            addGuess(result.guesses, flatGrid(group), group, confidence);
        else
            addGuessesForV(result.guesses, group, confidence);
        if (&group == &groups.front()) {
            std::ranges::stable_sort(result.guesses, std::greater(), &GridGuess::confidence);
            noteGroundFrames(result, group);
        }
    }

    constexpr double leastToName = 0.2;
    constexpr double leastToMention = 0.02;
    if (result.guesses.empty() || result.guesses.front().confidence < leastToName
        || result.guesses.front().grid.tileHeight > limits::tileSide) {
        return {.doubt = drawn == 0 ? Doubt::Blank : Doubt::NoTileOutline,
                .pivots = std::vector<std::optional<Vec2>>(frames.size())};
    }
    std::ranges::stable_sort(std::span(result.guesses).subspan(1), std::greater(), &GridGuess::confidence);
    std::erase_if(result.guesses, [&](const GridGuess& guess) {
        return guess.confidence < leastToMention || guess.grid.tileHeight > limits::tileSide;
    });
    return result;
}

/// However well the outlines agree, a grid is only as sure as its patch is seamless. The guesses keep their order.
void tryByTiling(Calibration& result, std::span<const Picture> frames)
{
    if (result.guesses.empty())
        return;
    constexpr double withAnyFault = 0.9;
    constexpr double atWorst = 0.55;
    const int sample = result.groundFrames.front();
    const Vec2 shift = result.pivots[sample].value_or(Vec2(0)) - result.guesses.front().pivot;
    double ceiling = 1;
    for (GridGuess& guess : result.guesses) {
        const TrialPatch patch = layTrialPatch(frames[sample], {guess.grid, guess.pivot + shift, guess.thickness});
        const Vec2 step = guess.grid.step();
        const double faults = (patch.gaps + patch.overlaps) / (step.x * step.y * (guess.grid.isDiamond() ? 2 : 1));
        if (faults > 0)
            guess.confidence *= std::max(atWorst, withAnyFault - 2 * faults);
        ceiling = guess.confidence = std::min(guess.confidence, ceiling);
    }
}

/// Measures the cut that yields the most. The earlier layouts are likelier, and hold unless another is clearly better.
Calibration calibrateBestCut(const Picture& cleared, const std::vector<SheetLayout>& layouts, Progress* progress)
{
    Calibration result;
    std::vector<Picture> bestFrames;
    double bestYield = -1;
    for (const SheetLayout& layout : layouts) {
        std::vector<Picture> frames = cutFrames(cleared, layout);
        const std::vector<FrameMeasure> measures = measureFrames(frames, progress);
        if (const double yield = yieldOf(measures); yield > bestYield * 1.15) {
            bestYield = yield;
            result = guessGrids(frames, measures);
            result.sheet = layout;
            bestFrames = std::move(frames);
        }
    }
    tryByTiling(result, bestFrames);
    return result;
}

Calibration calibratePlainSheet(const Picture& picture, std::optional<Point> frame, Progress* progress)
{
    const std::optional<Colour> key = findColourKey(picture);
    const Picture cleared = withoutColour(picture, key);
    Calibration result = calibrateBestCut(cleared, likelyLayouts(cleared, frame), progress);
    result.sheet.colourKey = key;
    return result;
}

Calibration calibrateRuledSheet(const Picture& picture, const GuideLines& guides, std::optional<Point> frame,
                                Progress* progress)
{
    const std::optional<Colour> key = guides.layout ? findColourKey(picture, *guides.layout) : std::nullopt;
    const Picture cleared = withoutColour(guides.erased, key);
    const bool followsLines = guides.layout && (!frame || frame == guides.layout->frame);
    Calibration result =
        calibrateBestCut(cleared, followsLines ? std::vector{*guides.layout} : likelyLayouts(cleared, frame), progress);

    // Lines that the cut doesn't leave out, such as those that divide one frame further, are made clear.
    const auto holdsALine = [&](const Picture& cut) {
        const std::span pixels(cut.row(0), static_cast<std::size_t>(cut.rect().area()));
        return std::ranges::find(pixels, guides.colour) != pixels.end();
    };
    const bool needsKey =
        !key && guides.haveTheirOwnColour && std::ranges::any_of(cutFrames(picture, result.sheet), holdsALine);
    result.sheet.colourKey = needsKey ? Colour{guides.colour} : key;
    return result;
}

} // namespace

Calibration calibrate(const Picture& picture, std::optional<Point> frame, Progress* progress)
{
    const std::optional<GuideLines> guides = findGuideLines(picture);
    Calibration result =
        guides ? calibrateRuledSheet(picture, *guides, frame, progress) : calibratePlainSheet(picture, frame, progress);
    if (result.doubt == Doubt::None)
        return result;
    // What looked like guide lines may be a part of the art, such as a box around the whole sheet.
    if (guides) {
        if (Calibration plain = calibratePlainSheet(picture, frame, progress); plain.doubt == Doubt::None)
            return plain;
    }
    if (!hasNoClearPixel(picture))
        return result;
    const bool isCutByLines = guides && guides->layout && guides->layout->frame == result.sheet.frame;
    return {.sheet = isCutByLines ? *guides->layout : SheetLayout{frame.value_or(picture.size())},
            .doubt = Doubt::NoBackground};
}

Calibration calibrate(std::span<const Picture> frames, Progress* progress)
{
    const std::optional<Colour> key =
        !frames.empty() && std::ranges::all_of(frames, hasNoClearPixel) ? findColourKey(frames.front()) : std::nullopt;
    std::vector<Picture> cleared;
    for (std::size_t i = 0; key && i < frames.size(); ++i)
        cleared.push_back(withoutColour(frames[i], key));
    const std::span<const Picture> art = key ? cleared : frames;
    Calibration result = guessGrids(art, measureFrames(art, progress));
    tryByTiling(result, art);
    if (result.doubt == Doubt::None)
        result.sheet.colourKey = key;
    else if (!frames.empty() && std::ranges::all_of(frames, hasNoClearPixel))
        result.doubt = Doubt::NoBackground;
    return result;
}

Vec2 exactStep(const Grid& grid)
{
    if (!grid.isHex())
        return grid.step();
    const Vec2 size(grid.tileWidth, grid.tileHeight);
    return grid.shifted == Shifted::Rows ? Vec2(size.x, (size.y + grid.hexSide) / 2)
                                         : Vec2((size.x + grid.hexSide) / 2, size.y);
}

} // namespace terrace
