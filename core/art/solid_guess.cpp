#include "art/solid_guess.h"

#include "art/shapes/parts_guess.h"
#include "art/substance.h"

#include <limits>

namespace terrace {
namespace {

constexpr double thinnestFootprint = 0.125;

/// The lower edge of each column that holds anything.
std::vector<Vec2> lowerOutline(const Picture& picture, const Body& body)
{
    std::vector<Vec2> outline;
    for (int x = body.bounds.left; x < body.bounds.right; ++x) {
        int y = body.bounds.bottom;
        while (y > body.bounds.top && !isSubstance(picture.row(y - 1)[x], body))
            --y;
        if (y > body.bounds.top)
            outline.emplace_back(x + 0.5, y);
    }
    return outline;
}

/// A side that is nearly whole cells is meant to be; the rest is drawn in eighths, if in anything.
double snappedSide(double cells, double pixelsInCell)
{
    const double whole = std::round(cells);
    if (whole > 0 && std::abs(cells - whole) <= std::clamp(1.5 / pixelsInCell, 0.06, 0.2))
        return whole;
    const double eighths = std::round(cells * 8) / 8;
    return std::max(thinnestFootprint, std::abs(cells - eighths) * pixelsInCell <= 1 ? eighths : cells);
}

ArtSolid baseOnDiamonds(const std::vector<Vec2>& outline, Vec2 step)
{
    // Slide a line of the grid's slope up to the art from each side: they cross below its front corner.
    const double slope = step.y / step.x;
    double leftEdge = std::numeric_limits<double>::lowest();
    double rightEdge = leftEdge;
    double lowest = 0;
    for (const Vec2 point : outline) {
        leftEdge = std::max(leftEdge, point.y - slope * point.x);
        rightEdge = std::max(rightEdge, point.y + slope * point.x);
        lowest = std::max(lowest, point.y);
    }
    const Vec2 corner((rightEdge - leftEdge) / (2 * slope), (leftEdge + rightEdge) / 2);

    // The base reaches as far as the outline keeps near those lines. A crown or a roof is well above them.
    double left = corner.x;
    double right = corner.x;
    for (const Vec2 point : outline) {
        const double away = std::abs(point.x - corner.x);
        if (corner.y - slope * away - point.y <= 1.6 + step.y / 24 + slope * away / 6) {
            left = std::min(left, point.x - 0.5);
            right = std::max(right, point.x + 0.5);
        }
    }
    const Vec2 footprint(snappedSide((corner.x - left) / step.x, step.x),
                         snappedSide((right - corner.x) / step.x, step.x));
    return {footprint, 0, {(left + right) / 2, lowest - (footprint.x + footprint.y) * step.y / 2}};
}

ArtSolid baseOnRows(const std::vector<Vec2>& outline, const Body& body, const Projection& projection)
{
    // Widen the base until the lower half of a cell-shaped footprint of that width holds nothing more.
    const Vec2 cell = projection.cellSize();
    const double lowest = std::ranges::max(outline, {}, &Vec2::y).y;
    double left = 0;
    double right = 0;
    for (double band = 2, searched = 0; band > searched;) {
        left = body.bounds.right;
        right = body.bounds.left;
        for (const Vec2 point : outline) {
            if (lowest - point.y <= band) {
                left = std::min(left, point.x - 0.5);
                right = std::max(right, point.x + 0.5);
            }
        }
        searched = band;
        band = (right - left) * cell.y / cell.x / 2 + 1;
    }
    const double across = snappedSide((right - left) / cell.x, cell.x);
    const double deep = std::min(across, std::max(thinnestFootprint, (lowest - body.bounds.top) / cell.y));
    return {{across, deep}, 0, {(left + right) / 2, lowest - deep * cell.y / 2}};
}

double outlineHeight(Vec2 footprint, const Grid& grid)
{
    return grid.isDiamond() ? Projection(grid).outlineSize(footprint).y : footprint.y * grid.cellSize().y;
}

/// What is left of the art above the back of the footprint.
double heightAbove(const ArtSolid& solid, const Body& body, const Grid& grid)
{
    const double height = solid.pivot.y - outlineHeight(solid.footprint, grid) / 2 - body.bounds.top;
    return body.bounds.isEmpty() || height < 1.5 ? 0 : std::round(height);
}

/// Whether the art has the outline of the box, to within a pixel or two, and no holes.
bool isPlainBox(const ArtSolid& solid, const Picture& picture, const Body& body, const Grid& grid)
{
    if (!grid.isDiamond())
        return false;
    const Vec2 step = grid.step();
    const Vec2 size = solid.footprint;
    const double slack = 1.5 + step.y / 32;
    int strayColumns = 0;
    for (int x = body.bounds.left; x < body.bounds.right; ++x) {
        const double across = (x + 0.5 - solid.pivot.x) / step.x;
        const double top = solid.pivot.y + step.y * std::max(-size.x - across, across - size.y) - solid.height;
        const double bottom = solid.pivot.y + step.y * std::min(size.x - across, size.y + across);
        bool strays = false;
        for (int y = body.bounds.top; y < body.bounds.bottom && !strays; ++y) {
            const double inside = std::min(y + 0.5 - top, bottom - y - 0.5);
            strays = std::abs(inside) > slack && (inside > 0) != isSubstance(picture.row(y)[x], body);
        }
        strayColumns += strays ? 1 : 0;
    }
    return strayColumns <= body.bounds.width() / 24;
}

/// Parts that come with no footprint or height are given the box around them.
SolidSpec withBoxOfParts(SolidSpec spec)
{
    if (spec.parts.empty())
        return spec;
    Vec2 reach(0);
    double height = 0;
    for (const SolidPart& part : spec.parts) {
        reach = {std::max(reach.x, part.corner.x + part.size.x), std::max(reach.y, part.corner.y + part.size.y)};
        height = std::max(height, part.z + part.height);
    }
    spec.footprintX = spec.footprintX.value_or(reach.x);
    spec.footprintY = spec.footprintY.value_or(reach.y);
    spec.height = spec.height.value_or(height);
    return spec;
}

} // namespace

ArtSolid guessSolid(const Picture& picture, const Grid& grid)
{
    const Body body = bodyOf(picture);
    const std::vector<Vec2> outline = lowerOutline(picture, body);
    if (outline.empty())
        return {{1, 1}, 0, restingPivot(picture.size(), {1, 1}, grid)};
    ArtSolid solid =
        grid.isDiamond() ? baseOnDiamonds(outline, grid.step()) : baseOnRows(outline, body, Projection(grid));
    solid.height = heightAbove(solid, body, grid);
    solid.certainty = isPlainBox(solid, picture, body, grid) ? Certainty::PlainBox : Certainty::Guessed;
    return solid;
}

ArtSolid resolveSolid(const SolidSpec& stated, const Picture& picture, const Grid& grid)
{
    const SolidSpec spec = withBoxOfParts(stated);
    if (!spec.footprintX && !spec.footprintY && !spec.height) {
        // A pivot moves the guessed parts, unless it lies so far off that it means another solid.
        ArtSolid guess = guessParts(picture, grid);
        const Vec2 pivot(spec.pivotX.value_or(guess.pivot.x), spec.pivotY.value_or(guess.pivot.y));
        const bool fits = !guess.parts.empty() && lengthOf(pivot - guess.pivot) <= grid.cellSize().y / 4;
        guess.pivot = pivot;
        if (fits || (!spec.pivotX && !spec.pivotY))
            return guess;
    }
    ArtSolid solid = spec.footprintX && spec.footprintY ? ArtSolid() : guessSolid(picture, grid);
    solid.footprint = {spec.footprintX.value_or(solid.footprint.x), spec.footprintY.value_or(solid.footprint.y)};
    if (spec.footprintX || spec.footprintY)
        solid.pivot = restingPivot(picture.size(), solid.footprint, grid);
    solid.pivot = {spec.pivotX.value_or(solid.pivot.x), spec.pivotY.value_or(solid.pivot.y)};
    solid.height = spec.height ? *spec.height : heightAbove(solid, bodyOf(picture), grid);
    if (spec.footprintX || spec.footprintY || spec.height)
        solid.certainty = Certainty::Stated;
    solid.parts = spec.parts;
    return solid;
}

SolidSpec merged(const SolidSpec& base, const SolidSpec& over)
{
    const auto pick = [&](auto member) { return over.*member ? over.*member : base.*member; };
    return {pick(&SolidSpec::footprintX),
            pick(&SolidSpec::footprintY),
            pick(&SolidSpec::height),
            pick(&SolidSpec::pivotX),
            pick(&SolidSpec::pivotY),
            over.parts.empty() && !over.footprintX && !over.footprintY && !over.height ? base.parts : over.parts};
}

Vec2 restingPivot(Point pictureSize, Vec2 footprint, const Grid& grid)
{
    return {pictureSize.x / 2.0, pictureSize.y - outlineHeight(footprint, grid) / 2};
}

} // namespace terrace
