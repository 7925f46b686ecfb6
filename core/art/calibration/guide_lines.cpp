#include "art/calibration/guide_lines.h"

#include <array>
#include <map>

namespace terrace {
namespace {

constexpr int shortestRule = 8;

/// Calls `visit(axis, line, colour, length)` for each long run of one colour that isn't clear. A line is a column
/// for axis 0, and a row for axis 1.
template <typename Visit>
void forEachLongRun(const Picture& sheet, Visit&& visit)
{
    std::vector<int> down(sheet.width());
    for (int y = 0; y < sheet.height(); ++y) {
        for (int x = 0, across = 0; x < sheet.width(); ++x) {
            const Pixel colour = sheet.row(y)[x];
            if (colour == 0)
                continue;
            const auto extend = [&](int& length, Pixel next, int axis, int line) {
                if (++length >= shortestRule && next != colour)
                    visit(axis, line, colour, length);
                length = next == colour ? length : 0;
            };
            extend(down[x], sheet.at(x, y + 1), 0, x);
            extend(across, sheet.at(x + 1, y), 1, y);
        }
    }
}

/// The few colours with the longest runs, the longest first. A background is among them, and so are guide lines.
std::vector<Pixel> coloursOfLongRuns(const Picture& sheet)
{
    constexpr std::size_t most = 3;
    std::map<Pixel, int> longest;
    forEachLongRun(sheet, [&](int axis, int, Pixel colour, int length) {
        if (length * 4 >= sheet.size()[1 - axis])
            longest[colour] = std::max(longest[colour], length);
    });
    std::vector<Pixel> colours;
    colours.reserve(longest.size());
    for (const auto& [colour, length] : longest)
        colours.push_back(colour);
    std::ranges::stable_sort(colours, std::greater(), [&](Pixel colour) { return longest[colour]; });
    colours.resize(std::min(colours.size(), most));
    return colours;
}

/// How one colour rules a sheet along one axis.
struct Ruling {
    std::vector<bool> ruled; ///< For each line.
    int longestRun = 0;
    int frame = 0;
    int frames = 0; ///< How many spaces between the lines are of that size.
    int start = 0; ///< Of the first of them.
    int spacing = 0; ///< 0 for one frame.
};

/// Marks the bands of lines that hold much of the colour, and whose neighbours hold little. A background fades out
/// along a tile's slanted edge, and so makes no such band.
std::vector<bool> sharpBands(const std::vector<int>& amounts)
{
    const int size = static_cast<int>(amounts.size());
    const int most = std::ranges::max(amounts);
    const auto amountAt = [&](int line) { return line < 0 || line >= size ? 0 : amounts[line]; };
    std::vector<bool> ruled(size);
    for (int from = 0, to = 0; from < size; from = to + 1) {
        for (to = from; amountAt(to) * 2 > most;)
            ++to;
        if (to > from && amountAt(from - 1) * 2 < amounts[from] && amountAt(to) * 2 < amounts[to - 1])
            std::fill(ruled.begin() + from, ruled.begin() + to, true);
    }
    return ruled;
}

/// The frames are the spaces of the size that takes up most of the sheet.
void measureSpaces(Ruling& ruling)
{
    std::map<int, std::vector<int>> startsBySize;
    const int size = static_cast<int>(ruling.ruled.size());
    for (int from = 0, to = 0; from < size; from = to + 1) {
        for (to = from; to < size && !ruling.ruled[to];)
            ++to;
        if (to - from >= shortestRule)
            startsBySize[to - from].push_back(from);
    }
    // One large space is the unused rest of the sheet if smaller ones repeat.
    std::pair best{false, 0};
    for (const auto& [frame, starts] : startsBySize) {
        const int count = static_cast<int>(starts.size());
        if (const std::pair standing{count > 1, frame * count}; standing > best) {
            best = standing;
            ruling.frame = frame;
            ruling.frames = count;
            ruling.start = starts.front();
            int pitch = count > 1 ? size : frame;
            for (int i = 1; i < count; ++i)
                pitch = std::min(pitch, starts[i] - starts[i - 1]);
            ruling.spacing = pitch - frame;
        }
    }
}

std::array<Ruling, 2> rulingsOf(const Picture& sheet, Pixel guide)
{
    std::array<Ruling, 2> rulings;
    std::array amounts{std::vector<int>(sheet.width()), std::vector<int>(sheet.height())};
    std::array longest = amounts;
    forEachLongRun(sheet, [&](int axis, int line, Pixel colour, int length) {
        if (colour == guide) {
            amounts.at(axis)[line] += length;
            longest.at(axis)[line] = std::max(longest.at(axis)[line], length);
        }
    });
    for (const int axis : {0, 1}) {
        Ruling& ruling = rulings.at(axis);
        ruling.ruled = sharpBands(amounts.at(axis));
        for (int line = 0; line < sheet.size()[axis]; ++line) {
            if (ruling.ruled[line])
                ruling.longestRun = std::max(ruling.longestRun, longest.at(axis)[line]);
        }
        measureSpaces(ruling);
    }
    return rulings;
}

/// A guide is thin, and runs the whole side of a frame, as the outline of a cube or a hexagon doesn't.
bool areGuides(const std::array<Ruling, 2>& rulings)
{
    const auto holds = [&](int axis) {
        const Ruling& ruling = rulings.at(axis);
        return ruling.frame > 0 && ruling.spacing * 2 <= ruling.frame
            && std::ranges::count(ruling.ruled, true) * 2 <= ruling.frame * ruling.frames
            && (ruling.longestRun >= rulings.at(1 - axis).frame || (ruling.longestRun == 0 && ruling.frames == 1));
    };
    const bool isBoxed = rulings[0].longestRun > 0 && rulings[1].longestRun > 0;
    return holds(0) && holds(1) && (isBoxed || rulings[0].frames * rulings[1].frames > 1);
}

std::optional<SheetLayout> layoutBetween(const std::array<Ruling, 2>& rulings)
{
    const auto& [across, down] = rulings;
    const int spacing = std::max(across.spacing, down.spacing);
    const int margin = across.start % (across.frame + spacing);
    const bool agree = margin == down.start % (down.frame + spacing)
        && (across.spacing == down.spacing || std::min(across.frames, down.frames) == 1);
    return agree ? std::optional(SheetLayout{{across.frame, down.frame}, margin, spacing}) : std::nullopt;
}

/// Whether a pixel is part of a straight line that is no thicker than `thickness`.
bool isOnAThinLine(const Picture& sheet, Point at, int thickness)
{
    const auto run = [&](Point step, int enough) {
        int length = 1;
        for (const Point way : {step, -step}) {
            for (Point next = at + way; length < enough && sheet.at(next.x, next.y) == sheet.at(at.x, at.y);
                 next += way)
                ++length;
        }
        return length >= enough;
    };
    return (run({1, 0}, shortestRule) || run({0, 1}, shortestRule)) && !run({1, 1}, 2 * thickness + 1);
}

/// The background of a sheet of hexagons has straight edges too, but it also fills the corners of the frames.
bool isBackground(const Picture& sheet, Pixel colour, const std::array<Ruling, 2>& rulings)
{
    std::int64_t between = 0;
    std::int64_t filled = 0;
    for (int y = 0; y < sheet.height(); ++y) {
        for (int x = 0; x < sheet.width(); ++x) {
            if (!rulings[0].ruled[x] && !rulings[1].ruled[y]) {
                ++between;
                filled += sheet.row(y)[x] == colour;
            }
        }
    }
    return filled * 12 > between;
}

GuideLines eraseGuides(const Picture& sheet, Pixel colour, const std::array<Ruling, 2>& rulings)
{
    GuideLines guides{colour, layoutBetween(rulings), false, sheet};
    int onOtherLines = 0;
    int inArt = 0;
    const int thickness = std::max({1, rulings[0].spacing, rulings[1].spacing});
    for (int y = 0; y < sheet.height(); ++y) {
        for (int x = 0; x < sheet.width(); ++x) {
            if (sheet.row(y)[x] != colour)
                continue;
            if (rulings[0].ruled[x] || rulings[1].ruled[y])
                guides.erased.row(y)[x] = 0;
            else
                ++(isOnAThinLine(sheet, {x, y}, thickness) ? onOtherLines : inArt);
        }
    }
    guides.haveTheirOwnColour = alphaOf(colour) == 255 && inArt * 10 <= onOtherLines;
    return guides;
}

} // namespace

std::optional<GuideLines> findGuideLines(const Picture& sheet)
{
    for (const Pixel colour : coloursOfLongRuns(sheet)) {
        if (const std::array rulings = rulingsOf(sheet, colour);
            areGuides(rulings) && !isBackground(sheet, colour, rulings))
            return eraseGuides(sheet, colour, rulings);
    }
    return std::nullopt;
}

} // namespace terrace
