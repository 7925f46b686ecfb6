#include "art/calibration/sheet_layout.h"

#include "model/tileset.h"

#include <array>
#include <bit>
#include <map>

namespace terrace {
namespace {

constexpr int smallestPitch = 8;
constexpr int widestBorder = 32;
constexpr int solidAlpha = 128;

/// The lower edges of the art, as bits in lines that run across one axis. Ground tiles repeat these whatever
/// stands on them, and even where they touch.
class EdgeLines {
public:
    EdgeLines(const Picture& sheet, int axis)
        : m_count(sheet.size()[axis])
        , m_words((sheet.size()[1 - axis] + 63) / 64)
        , m_bits(static_cast<std::size_t>(m_count) * m_words)
    {
        for (int y = 0; y < sheet.height(); ++y) {
            for (int x = 0; x < sheet.width(); ++x) {
                if (alphaOf(sheet.row(y)[x]) >= solidAlpha && alphaOf(sheet.at(x, y + 1)) < solidAlpha) {
                    const Point at(x, y);
                    m_bits[static_cast<std::size_t>(at[axis]) * m_words + at[1 - axis] / 64] |= std::uint64_t{1}
                        << at[1 - axis] % 64;
                }
            }
        }
        for (std::size_t i = 0; i < m_bits.size(); ++i) {
            if (m_bits[i] != 0)
                m_used.push_back(i);
        }
    }

    /// The edge pixels that meet another when everything is moved by `shift` lines.
    int matches(int shift) const
    {
        const std::size_t offset = static_cast<std::size_t>(shift) * m_words;
        int count = 0;
        for (const std::size_t i : m_used) {
            if (i + offset >= m_bits.size())
                break;
            if (const std::uint64_t both = m_bits[i] & m_bits[i + offset])
                count += std::popcount(both);
        }
        return count;
    }

private:
    int m_count;
    std::size_t m_words;
    std::vector<std::uint64_t> m_bits;
    std::vector<std::size_t> m_used;
};

/// How the art lies along one axis.
struct Profile {
    std::vector<bool> used; ///< Whether a line holds art.
    std::vector<bool> joined; ///< Whether art runs on into a line from the one before.

    int size() const { return static_cast<int>(used.size()); }
    /// One past the last line that holds art.
    int artEnd() const { return static_cast<int>(used.rend() - std::find(used.rbegin(), used.rend(), true)); }
};

Profile profileOf(const Picture& sheet, int axis)
{
    Profile profile{std::vector<bool>(sheet.size()[axis]), std::vector<bool>(sheet.size()[axis])};
    for (int y = 0; y < sheet.height(); ++y) {
        for (int x = 0; x < sheet.width(); ++x) {
            if (alphaOf(sheet.row(y)[x]) < solidAlpha)
                continue;
            const int line = axis == 0 ? x : y;
            profile.used[line] = true;
            if (!profile.joined[line] && alphaOf(sheet.at(x - 1 + axis, y - axis)) >= solidAlpha)
                profile.joined[line] = true;
        }
    }
    return profile;
}

/// The shortest shift that lays the edges on themselves; 0 if none does.
int periodOf(const Picture& sheet, int axis)
{
    const EdgeLines edges(sheet, axis);
    const int longest = std::min(sheet.size()[axis] - smallestPitch / 2, 1400);
    std::vector<int> matches(std::max(0, longest + 2));
    for (int shift = 0; shift < std::ssize(matches); ++shift)
        matches[shift] = edges.matches(shift);

    // A peak counts by how far it stands out, since a level edge meets itself at every small shift.
    std::vector<int> prominence(matches.size());
    int trough = matches.empty() ? 0 : matches[0];
    for (int shift = 1; shift <= longest; ++shift) {
        trough = std::min(trough, matches[shift]);
        if (shift >= smallestPitch && matches[shift] >= matches[shift - 1] && matches[shift] > matches[shift + 1])
            prominence[shift] = matches[shift] - std::max({trough, matches[shift - smallestPitch / 2]});
    }
    const int best = prominence.empty() ? 0 : std::ranges::max(prominence);
    if (best < smallestPitch / 2 || best * 25 < matches[0])
        return 0;
    for (int shift = smallestPitch; shift <= longest; ++shift) {
        // Fewer than this are a chance meeting, or a part of one tile that repeats inside it.
        if (prominence[shift] * 5 >= best * 3 && (axis == 1 || prominence[shift] * 4 >= shift))
            return shift;
    }
    return 0;
}

/// Whether frames of `pitch` can begin somewhere so that no cut runs through art, and none of the `parts` frames
/// that make up one longer period is always empty.
bool cutsCleanly(const Profile& profile, int pitch, int parts)
{
    for (int start = 0; start < std::min(pitch, widestBorder); ++start) {
        bool clean = true;
        std::vector<bool> filled(parts);
        for (int line = 0; clean && line < profile.size(); ++line) {
            clean = line < start ? !profile.used[line] : (line - start) % pitch != 0 || !profile.joined[line];
            if (clean && profile.used[line])
                filled[(line - start) / pitch % parts] = true;
        }
        if (clean && std::ranges::count(filled, true) == parts)
            return true;
    }
    return false;
}

/// Tiles that were placed by hand repeat only to within a pixel. Where art begins at the sheet's edge, a pitch that
/// divides it exactly is better than one that is a pixel less and leaves a sliver.
int evenedOut(int period, const Profile& profile)
{
    const int end = profile.artEnd();
    const bool leavesSliver = period > 0 && end % (period + 1) == 0 && end % period * 8 < period && end % period > 0;
    return leavesSliver && profile.used[0] ? period + 1 : period;
}

/// Lines from one frame to the next; 0 where there is one frame. Ground tiles may be rare among props, so their
/// period is divided as finely as the gaps allow.
int pitchOf(const Picture& sheet, const Profile& profile, int axis)
{
    const int period = evenedOut(periodOf(sheet, axis), profile);
    const int whole = period > 0 ? period : profile.size();
    for (int parts = std::min(whole / smallestPitch, 32); parts > 1; --parts) {
        if (whole % parts == 0 && cutsCleanly(profile, whole / parts, parts))
            return whole / parts;
    }
    return period;
}

struct AxisFit {
    int frame = 0;
    int lost = 0; ///< Grows with the art that falls outside the frames.
    bool exact = false; ///< The frames and borders add up to the sheet.
    bool centred = false; ///< The margin is the same at both ends.
    int cuts = 0; ///< How many of the frames' edges run through art.
};

AxisFit fitAxis(const Profile& profile, int frame, int margin, int spacing)
{
    const int pitch = frame + spacing;
    if (frame <= 0)
        return {frame, profile.size()};
    const int end = margin + (profile.size() - margin + spacing) / pitch * pitch - spacing;
    const int rest = profile.size() - end;
    AxisFit fit{frame, 0, rest == margin || rest == spacing || rest == 0, rest == margin};
    // Clipping every frame is far worse than leaving out a last one that the sheet's edge cuts short.
    constexpr int clipping = 50;
    for (int line = 0; line < profile.size(); ++line) {
        if (profile.used[line])
            fit.lost += line < margin || (line - margin) % pitch >= frame ? clipping : line >= end ? 1 : 0;
    }
    for (int start = margin; start < end; start += pitch) {
        const int next = start + frame;
        fit.cuts += profile.joined[start] + (next < profile.size() && profile.joined[next]);
    }
    return fit;
}

/// The shortest pitch whose cuts all fall between pieces of art, with art in every frame; 0 if there is none.
int pitchOfGaps(const Profile& profile)
{
    const int lastUsed = profile.artEnd();
    for (int parts = std::min(profile.size() / smallestPitch, 64); parts > 1; --parts) {
        // Margins and spacing make the pitch a little more or less than an equal share.
        for (const int off : {0, 1, -1, 2, -2, 3, -3, 4}) {
            const int pitch = profile.size() / parts + off;
            if (pitch >= smallestPitch && pitch * parts + widestBorder / 4 >= lastUsed
                && cutsCleanly(profile, pitch, parts))
                return pitch;
        }
    }
    return 0;
}

/// What else a choice of margin and spacing must keep to.
struct BorderRules {
    std::optional<int> spacing{};
    bool avoidsCuts = false; ///< Tiles that touch are always cut through, so this is no rule for every sheet.
};

/// The margin and spacing that go with a pitch, or with a frame size that is known.
SheetLayout withBorders(const std::array<Profile, 2>& profiles, Point pitch, std::optional<Point> frame,
                        const BorderRules& rules = {})
{
    if (!frame && pitch == Point(0))
        return {{profiles[0].size(), profiles[1].size()}};

    // Lose no art; then cut through none; then add up to the sheet; then have no borders, or else the roundest frame,
    // or else the thinnest borders.
    SheetLayout best;
    std::array<int, 6> bestCost{coordinateLimit};
    for (int margin = 0; margin <= widestBorder; ++margin) {
        for (int spacing = rules.spacing.value_or(0); spacing <= rules.spacing.value_or(widestBorder); ++spacing) {
            const auto fit = [&](int axis) {
                const int measured = pitch[axis] > 0 ? pitch[axis] - spacing : profiles.at(axis).size() - 2 * margin;
                return fitAxis(profiles.at(axis), frame ? (*frame)[axis] : measured, margin, spacing);
            };
            const AxisFit across = fit(0);
            const AxisFit down = fit(1);
            const int roundness =
                margin + spacing == 0 ? 32 : std::countr_zero(static_cast<unsigned>(across.frame | 64));
            const int misfit = !across.exact || !down.exact ? 2 : rules.spacing && !(across.centred && down.centred);
            const int cuts = across.cuts + down.cuts;
            const std::array cost{rules.avoidsCuts ? cuts : 0,
                                  across.lost + down.lost,
                                  std::min(cuts, 1),
                                  misfit,
                                  -roundness,
                                  margin + spacing};
            if (cost < bestCost && across.frame > 0 && down.frame > 0) {
                bestCost = cost;
                best = {{across.frame, down.frame}, margin, spacing};
            }
        }
    }
    return best;
}

/// The spacing at which frames of a known size repeat as the art does. Not every frame need hold ground, so the
/// period may span several.
std::optional<int> spacingOf(const Picture& sheet, Point frame, int axis)
{
    const int period = periodOf(sheet, axis);
    const int frames = period / frame[axis];
    if (frames == 0 || period % frames != 0 || period / frames - frame[axis] > widestBorder)
        return std::nullopt;
    return period / frames - frame[axis];
}

/// Art lies in the middle of its frames more surely across than down, so a spacing that is seen across comes first.
std::vector<SheetLayout> layoutsOfFrame(const Picture& sheet, const std::array<Profile, 2>& profiles, Point frame)
{
    std::vector<SheetLayout> layouts;
    const auto add = [&](const BorderRules& rules) {
        if (const SheetLayout layout = withBorders(profiles, {0, 0}, frame, rules);
            std::ranges::count(layouts, layout) == 0)
            layouts.push_back(layout);
    };
    add({.spacing = spacingOf(sheet, frame, 0)});
    add({});
    add({.spacing = spacingOf(sheet, frame, 1)});
    add({.avoidsCuts = true});
    return layouts;
}

} // namespace

bool hasNoClearPixel(const Picture& picture)
{
    return !picture.isEmpty() && std::all_of(picture.row(0), picture.row(0) + picture.rect().area(), [](Pixel pixel) {
        return alphaOf(pixel) >= solidAlpha;
    });
}

std::optional<Colour> findColourKey(const Picture& picture)
{
    if (!hasNoClearPixel(picture))
        return std::nullopt;
    const Point last = picture.size() - 1;
    const std::array corners{picture.at(0, 0), picture.at(last.x, 0), picture.at(0, last.y),
                             picture.at(last.x, last.y)};
    for (const Pixel corner : corners) {
        if (std::ranges::count(corners, corner) >= 3)
            return Colour{corner};
    }
    return std::nullopt;
}

std::optional<Colour> findColourKey(const Picture& picture, const SheetLayout& layout)
{
    if (!hasNoClearPixel(picture))
        return std::nullopt;
    std::map<Pixel, int> votes;
    int corners = 0;
    const Point last = layout.frame - 1;
    for (const Picture& frame : cutFrames(picture, layout)) {
        for (const Point corner : {Point(0, 0), Point(last.x, 0), Point(0, last.y), last}) {
            ++votes[frame.at(corner.x, corner.y)];
            ++corners;
        }
    }
    const auto most = std::ranges::find_if(votes, [&](const auto& vote) { return vote.second * 2 > corners; });
    return most == votes.end() ? std::nullopt : std::optional(Colour{most->first});
}

Picture withoutColour(Picture picture, std::optional<Colour> key)
{
    if (key && !picture.isEmpty())
        std::replace(picture.row(0), picture.row(0) + picture.rect().area(), key->argb | 0xFF000000, Pixel{0});
    return picture;
}

std::vector<SheetLayout> likelyLayouts(const Picture& sheet, std::optional<Point> frame)
{
    const std::array profiles{profileOf(sheet, 0), profileOf(sheet, 1)};
    if (frame)
        return layoutsOfFrame(sheet, profiles, *frame);
    const auto pitches = [&](int axis) {
        return std::array{pitchOf(sheet, profiles.at(axis), axis), pitchOfGaps(profiles.at(axis)), 0};
    };
    const std::array rows = pitches(1);
    std::vector<SheetLayout> layouts;
    for (const int across : pitches(0)) {
        for (const int down : rows) {
            if (const SheetLayout layout = withBorders(profiles, {across, down}, {});
                std::ranges::count(layouts, layout) == 0)
                layouts.push_back(layout);
        }
    }
    return layouts;
}

std::vector<Picture> cutFrames(const Picture& sheet, const SheetLayout& layout)
{
    Tileset cutter{
        .tileWidth = layout.frame.x, .tileHeight = layout.frame.y, .margin = layout.margin, .spacing = layout.spacing};
    const Point count = cutter.sheetLayout(sheet.size());
    cutter.columns = count.x;
    std::vector<Picture> frames;
    if (std::int64_t{count.x} * count.y > TileRef::maxTileId)
        return frames;
    frames.reserve(static_cast<std::size_t>(count.x) * count.y);
    for (int id = 0; id < count.x * count.y; ++id)
        frames.push_back(withoutColour(sheet.copy(cutter.frameOf(id)), layout.colourKey));
    return frames;
}

} // namespace terrace
