#include "art/shapes/feet.h"

#include "art/shapes/outline_fit.h"

namespace terrace::shapes {
namespace {

/// The leap beside a stretch that has nothing next to it.
constexpr double openAir = 1e6;

/// A piece of the lower outline with no leap in it.
struct Stretch {
    Foot columns;
    double leapLeft = openAir; ///< How far the outline goes up beyond this end; negative where it goes down.
    double leapRight = openAir;
    double lowest = 0;
    bool stands = false;
};

/// A smaller leap up to a column is a moulding or a pebble: no room to speak of under the mass above it.
double smallLeap(int index, const Silhouette& art)
{
    return std::max({0.22, 3.5 * art.grain().y, 0.04 * art.filledAbove(index, art[index].bottom)});
}

std::vector<Stretch> stretchesOf(const Silhouette& art)
{
    const double steep = std::max(2.2 * art.grain().x, 1.5 * art.grain().y);
    std::vector<Stretch> stretches;
    for (int first = 0, last = 0; first < art.count(); first = ++last) {
        if (art[first].isEmpty())
            continue;
        while (last + 1 < art.count() && !art[last + 1].isEmpty()
               && std::abs(art[last + 1].bottom - art[last].bottom) <= steep)
            ++last;
        const auto isBelow = [&](int index) {
            return index >= 0 && index < art.count() && art[index].bottom > art[first].bottom;
        };
        // A column or two on the way down is part of a leap, but at the bottom it is a thin leg.
        if (last - first < 2 && (isBelow(first - 1) || isBelow(last + 1)))
            continue;
        Stretch stretch{{first, last}};
        if (!stretches.empty()) {
            Stretch& before = stretches.back();
            const auto between = std::span(art.columns()).subspan(before.columns.last, first - before.columns.last);
            if (std::ranges::none_of(between, &Silhouette::Column::isEmpty)) {
                const double leap = between.front().bottom - art[first].bottom;
                const double highest = std::ranges::min(between, {}, &Silhouette::Column::bottom).bottom;
                const double notch = std::min(between.front().bottom, art[first].bottom) - highest;
                const double small = smallLeap(leap > 0 ? first : before.columns.last, art);
                if (std::abs(leap) <= small && notch <= small) {
                    before.columns.last = last;
                    continue;
                }
                before.leapRight = notch > small ? between.front().bottom - highest : leap;
                stretch.leapLeft = notch > small ? art[first].bottom - highest : -leap;
            }
        }
        stretches.push_back(stretch);
    }
    for (Stretch& stretch : stretches) {
        for (int i = stretch.columns.first; i <= stretch.columns.last; ++i)
            stretch.lowest = std::max(stretch.lowest, art[i].bottom);
    }
    return stretches;
}

double tallnessOf(const Stretch& stretch, const Silhouette& art)
{
    std::vector<double> lengths;
    for (int i = stretch.columns.first; i <= stretch.columns.last; ++i)
        lengths.push_back(art.filledAbove(i, art[i].bottom));
    return quantile(lengths, 0.3);
}

/// Whether two footprints lie in one row along either axis.
bool areInLine(const Block& a, const Block& b)
{
    const Vec2 shared = a.shared(b).size();
    return std::max(shared.x, shared.y) > -0.06;
}

/// Whether a stretch stands as its neighbour towards the lowest point does. `towards` is 1 if that is on its right.
bool standsLike(const Stretch& stretch, const Stretch& standing, int towards, const Silhouette& art)
{
    const double inner = towards > 0 ? stretch.leapRight : stretch.leapLeft;
    const double outer = towards > 0 ? stretch.leapLeft : stretch.leapRight;
    const double clearance = towards > 0 ? standing.leapLeft : standing.leapRight;
    if (inner == openAir) // Apart from the rest: a thing of its own, unless it floats high above.
        return standing.lowest - stretch.lowest <= 0.5
            + 1.5 * std::abs(art[stretch.columns.first].across - art[standing.columns.first].across)
            + reachOf(standing.columns, art).size().x + reachOf(standing.columns, art).size().y;
    if (inner > 0) { // A leg is as long as the others, or in line with them. A lantern is neither.
        const bool isInLine = areInLine(reachOf(stretch.columns, art), reachOf(standing.columns, art));
        return inner >= clearance * (isInLine ? 0.25 : 0.55);
    }
    if (outer < 0) // It spans an opening.
        return false;
    // It comes out from behind its neighbour. A wing ends in an edge about as tall as that; eaves and crowns taper.
    const int columns = stretch.columns.last - stretch.columns.first;
    const int inset = std::min(columns, roundToInt(0.06 / art.grain().x));
    const int end = towards > 0 ? stretch.columns.first + inset : stretch.columns.last - inset;
    const double edge = std::min(outer, art.filledAbove(end, art[end].bottom));
    const Block reach = reachOf(standing.columns, art);
    const double tall = tallnessOf(standing, art);
    if (clearance < 0.25 * (reach.right() - reach.left()))
        return true;
    return columns * art.grain().x >= 0.1 && edge >= 0.45 * tall && clearance < 0.5 * tall;
}

/// Whether straight edges span most of the art's width from one foot to the next, as a low table's do.
bool standsOnLegs(const std::vector<Foot>& feet, const Silhouette& art)
{
    double spanned = 0;
    for (std::size_t i = 1; i < feet.size(); ++i)
        spanned += (feet[i].first - feet[i - 1].last) * straightnessOf(feet[i - 1].last + 1, feet[i].first - 1, art);
    return spanned > 0.35 * art.count();
}

} // namespace

Block reachOf(const Foot& foot, const Silhouette& art)
{
    Block reach{art[foot.first].ground(), art[foot.first].ground()};
    for (int i = foot.first; i <= foot.last; ++i) {
        if (!art[i].isEmpty())
            reach = reach.united({art[i].ground(), art[i].ground()});
    }
    // Pixels are squares, whose corners reach past the line that they draw.
    reach.high -= art.grain().y / 4;
    reach.low = glm::min(reach.low - art.grain().x / 2, reach.high - art.grain().x);
    return reach;
}

std::optional<Foot> trunkOf(const Silhouette& art)
{
    const double least = std::max(0.15, 2.5 * art.grain().y);
    const auto holds = [&](int i) { return i >= 0 && i < art.count() && !art[i].isEmpty(); };
    const auto lowest =
        std::ranges::max_element(art.columns(), {}, &Silhouette::Column::bottom) - art.columns().begin();
    Foot trunk{static_cast<int>(lowest), static_cast<int>(lowest)};
    for (const int way : {-1, 1}) {
        int& end = way < 0 ? trunk.first : trunk.last;
        while (holds(end + way) && art[end].bottom - art[end + way].bottom < least)
            end += way;
        const int beside = way < 0 ? end : art.count() - 1 - end;
        if (beside < 0.3 * art.count() || !holds(end + way))
            return std::nullopt;
        const double legLength = std::max(0.3, (art[end].bottom - art[end + way].bottom) / 2);
        double highest = art[end].bottom;
        for (int i = end + way; i >= 0 && i < art.count(); i += way) {
            if (holds(i) && art[i].bottom - highest > std::max(legLength, 0.2 * art[i].length()))
                return std::nullopt;
            highest = holds(i) ? std::min(highest, art[i].bottom) : highest;
        }
    }
    const int beyond = std::max(2, art.count() / 40);
    const double shown = std::max(art[trunk.first].bottom - art[std::max(0, trunk.first - beyond)].bottom,
                                  art[trunk.last].bottom - art[std::min(art.count() - 1, trunk.last + beyond)].bottom);
    if (shown < 0.5 * (art[trunk.last].across - art[trunk.first].across))
        return std::nullopt;
    // What is built keeps the grid's slopes, and what has grown doesn't.
    const int window = std::max(6, art.count() / 16);
    const Block base = reachOf(trunk, art);
    int straight = 0;
    int inLine = 0;
    for (int i = window; i < art.count(); ++i) {
        const double slope = (art[i].bottom - art[i - window].bottom) / (window * art.grain().x);
        straight += std::abs(slope - (i <= trunk.last ? 1 : -1)) < 0.2 ? 1 : 0;
        inLine += std::abs(base.frontAt(art[i].across) - art[i].bottom) < 0.4 ? 1 : 0;
    }
    return straight + inLine < 0.9 * art.count() && art[trunk.first].length() > 2 ? std::optional(trunk) : std::nullopt;
}

bool isMass(const std::vector<Foot>& feet, const Silhouette& art)
{
    if (isWall(art) || std::ranges::any_of(art.columns(), &Silhouette::Column::isEmpty))
        return false;
    if (standsOnLegs(feet, art))
        return false;
    // The ground is taken to run straight between the lowest points, like a string drawn tight under the art.
    std::vector<int> string;
    const auto stringAt = [&](int from, int to, int i) {
        return std::lerp(art[from].bottom, art[to].bottom, static_cast<double>(i - from) / (to - from));
    };
    for (int i = 0; i < art.count(); ++i) {
        if (art[i].isEmpty())
            continue;
        while (string.size() > 1 && art[string.back()].bottom <= stringAt(string[string.size() - 2], i, string.back()))
            string.pop_back();
        string.push_back(i);
    }
    double room = 0;
    double hanging = 0;
    for (std::size_t span = 1; span < string.size(); ++span) {
        for (int i = string[span - 1]; i < string[span]; ++i) {
            const auto holdsColumn = [&](const Foot& foot) { return i >= foot.first && i <= foot.last; };
            if (!art[i].isEmpty() && std::ranges::none_of(feet, holdsColumn)) {
                room += stringAt(string[span - 1], string[span], i) - art[i].bottom;
                hanging += art.filledAbove(i, art[i].bottom);
            }
        }
    }
    return room < std::max(0.03 * art.filled(), 0.3 * hanging);
}

Foot footOfMass(const Silhouette& art)
{
    Foot foot{0, art.count() - 1};
    const Block reach = reachOf(foot, art);
    const auto hangs = [&](int i) {
        return reach.frontAt(art[i].across) - art[i].bottom > 0.5 * art.filledAbove(i, art[i].bottom);
    };
    while (foot.first < foot.last && hangs(foot.first))
        ++foot.first;
    while (foot.first < foot.last && hangs(foot.last))
        --foot.last;
    return foot;
}

std::vector<Foot> findFeet(const Silhouette& art)
{
    std::vector<Stretch> stretches = stretchesOf(art);
    const auto lowest = std::ranges::max_element(stretches, {}, &Stretch::lowest) - stretches.begin();
    stretches[lowest].stands = true;
    for (const int way : {-1, 1}) {
        for (auto i = lowest + way, standing = lowest; i >= 0 && i < std::ssize(stretches); i += way) {
            stretches[i].stands = standsLike(stretches[i], stretches[standing], -way, art);
            if (stretches[i].stands)
                standing = i;
        }
    }
    std::vector<Foot> feet;
    for (const Stretch& stretch : stretches) {
        if (stretch.stands)
            feet.push_back(stretch.columns);
    }
    return feet;
}

} // namespace terrace::shapes
