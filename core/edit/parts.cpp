#include "edit/parts.h"

#include "model/limits.h"

#include <glm/common.hpp>

#include <array>

namespace terrace {
namespace {

/// Rounds away the noise of arithmetic, which would show in files.
double tidied(double value)
{
    return std::round(value * 1e5) / 1e5;
}

Vec2 tidied(Vec2 point)
{
    return {tidied(point.x), tidied(point.y)};
}

double stepAlong(PartAxis axis)
{
    return axis == PartAxis::Up ? 1 : partStep;
}

double inSteps(double value, PartAxis axis)
{
    return std::round(value / stepAlong(axis)) * stepAlong(axis);
}

double along(Vec2 ground, PartAxis axis)
{
    return axis == PartAxis::X ? ground.x : ground.y;
}

Solid boxAround(const SolidParts& parts)
{
    Solid box = solidOf(parts.front());
    for (const SolidPart& part : parts)
        box = united(box, solidOf(part));
    return box;
}

/// Of all but one of the parts, and of the magnet's cell.
std::vector<double> facesAlong(const SolidParts& parts, int except, PartAxis axis, const PartMagnet& magnet,
                               const Projection& projection)
{
    std::vector<double> faces;
    for (int index = 0; index < std::ssize(parts); ++index) {
        if (const PartExtent extent = extentOf(parts[index], axis); index != except)
            faces.insert(faces.end(), {extent.low, extent.high});
    }
    if (axis == PartAxis::Up) {
        faces.push_back(0);
    } else if (magnet.cellCentre) {
        const double middle = along(projection.pixelToGround(*magnet.cellCentre), axis);
        faces.insert(faces.end(), {middle - 0.5, middle + 0.5});
    }
    return faces;
}

/// How far the `moving` faces go: in whole steps, unless one comes within `reach` of a `fixed` one.
double pulledShift(double shift, PartAxis axis, std::span<const double> moving, std::span<const double> fixed,
                   double reach)
{
    double pulled = inSteps(shift, axis);
    for (const double from : moving) {
        for (const double to : fixed) {
            if (const double gap = std::abs(to - from - shift); gap < reach) {
                reach = gap;
                pulled = to - from;
            }
        }
    }
    return pulled;
}

/// Pixels on screen for one unit along an axis.
Vec2 directionOf(PartAxis axis, const Projection& projection)
{
    if (axis == PartAxis::Up)
        return {0, -1};
    return projection.groundToPixel(axis == PartAxis::X ? Vec2(1, 0) : Vec2(0, 1)) - projection.groundToPixel({0, 0});
}

PartAxis riseAxis(Rise rises)
{
    return rises == Rise::PlusX || rises == Rise::MinusX ? PartAxis::X : PartAxis::Y;
}

/// A wedge that is cut where its top has climbed `share` of the way: a wedge, a box, and a wedge on that box.
SolidParts cutWedge(const SolidPart& wedge, double share)
{
    const PartAxis axis = riseAxis(wedge.rises);
    const PartExtent run = extentOf(wedge, axis);
    const bool forwards = wedge.rises == Rise::PlusX || wedge.rises == Rise::PlusY;
    const double at = std::lerp(run.low, run.high, forwards ? share : 1 - share);
    const PartExtent before{run.low, at};
    const PartExtent after{at, run.high};
    SolidPart foot = wedge;
    foot.height *= share;
    SolidPart base = foot;
    setExtent(foot, axis, forwards ? before : after);
    setExtent(base, axis, forwards ? after : before);
    SolidPart head = base;
    setExtent(head, PartAxis::Up, {base.z + base.height, wedge.z + wedge.height});
    base.rises = Rise::None;
    return {foot, base, head};
}

} // namespace

SolidParts partsInPicture(const ArtSolid& solid, bool walkable, const Projection& projection)
{
    SolidParts parts = solid.parts;
    if (parts.empty())
        parts.push_back({.size = solid.footprint, .height = solid.height, .walkable = walkable});
    for (SolidPart& part : parts)
        part.corner += projection.pixelToGround(solid.pivot) - solid.footprint / 2.0;
    return parts;
}

ArtSolid solidAround(const SolidParts& parts, const Projection& projection)
{
    const Solid box = boxAround(parts);
    return solidWithin(parts, tidied(box.footprint), tidied(projection.groundToPixel(box.ground)), projection);
}

ArtSolid solidWithin(const SolidParts& parts, Vec2 footprint, Vec2 pivot, const Projection& projection)
{
    ArtSolid solid{footprint, tidied(boxAround(parts).top), pivot, Certainty::Stated, parts};
    const Vec2 farCorner = projection.pixelToGround(pivot) - footprint / 2.0;
    for (SolidPart& part : solid.parts) {
        part.corner = tidied(part.corner - farCorner);
        part.size = tidied(part.size);
        part.z = tidied(part.z);
        part.height = tidied(part.height);
    }
    return solid;
}

Solid solidOf(const SolidPart& part)
{
    return solidOfPart({}, part);
}

std::vector<Solid> solidsOf(const SolidParts& parts)
{
    std::vector<Solid> solids;
    solids.reserve(parts.size());
    for (const SolidPart& part : parts)
        solids.push_back(solidOf(part));
    return solids;
}

Rect outlineOf(const SolidParts& parts, const Projection& projection)
{
    Rect outline;
    for (const SolidPart& part : parts)
        outline = outline.united(drawableOfPart({}, part, projection).picture);
    return outline;
}

std::optional<int> partAt(const SolidParts& parts, Vec2 pixel, const Projection& projection)
{
    constexpr double nearEnough = 1; // Pixels; without it a flat part could not be pointed at.
    const std::vector<Solid> solids = solidsOf(parts);
    const int seen = solidSeenAt(solids, pixel, projection);
    return castRay(solids[seen], pixel, projection).miss <= nearEnough ? std::optional(seen) : std::nullopt;
}

SolidParts turnedParts(SolidParts parts, int quarters, Vec2 centre)
{
    constexpr std::array turnedRises{Rise::None, Rise::PlusY, Rise::MinusY, Rise::MinusX, Rise::PlusX};
    for (SolidPart& part : parts) {
        for (int turn = 0; turn < floorMod(quarters, 4); ++turn) {
            const Vec2 from = part.corner - centre;
            part.corner = centre + Vec2(-from.y - part.size.y, from.x);
            part.size = {part.size.y, part.size.x};
            part.rises = turnedRises.at(static_cast<std::size_t>(part.rises));
        }
    }
    return parts;
}

PartExtent extentOf(const SolidPart& part, PartAxis axis)
{
    if (axis == PartAxis::Up)
        return {part.z, part.z + part.height};
    return {along(part.corner, axis), along(part.corner + part.size, axis)};
}

void setExtent(SolidPart& part, PartAxis axis, PartExtent extent)
{
    const int side = axis == PartAxis::X ? 0 : 1;
    (axis == PartAxis::Up ? part.z : part.corner[side]) = extent.low;
    (axis == PartAxis::Up ? part.height : part.size[side]) = extent.high - extent.low;
}

std::vector<PartHandle> partHandles(const SolidPart& part, const Projection& projection)
{
    using enum PartGrip::Kind;
    const Solid solid = solidOf(part);
    const Vec2 bottom = projection.groundToPixel(solid.ground) - Vec2(0, solid.bottom);
    // A wedge's top is held by its high edge.
    const Vec2 summit = solid.ground + glm::sign(solid.slope()) * solid.footprint / 2.0;
    std::vector<PartHandle> handles{{{HighFace, PartAxis::Up}, projection.groundToPixel(summit) - Vec2(0, solid.top)},
                                    {{LowFace, PartAxis::Up}, bottom}};
    for (const PartAxis axis : {PartAxis::X, PartAxis::Y}) {
        const Vec2 half = directionOf(axis, projection) * along(part.size, axis) / 2.0;
        handles.push_back({{LowFace, axis}, bottom - half});
        handles.push_back({{HighFace, axis}, bottom + half});
    }
    return handles;
}

SolidPart draggedPart(const SolidParts& parts, int index, PartGrip grip, Vec2 pixels, const PartMagnet& magnet,
                      const Projection& projection)
{
    using enum PartGrip::Kind;
    SolidPart part = parts[index];
    const auto move = [&](PartAxis axis, double wanted) {
        auto [low, high] = extentOf(part, axis);
        const std::array moving{grip.kind == HighFace ? high : low, grip.kind == LowFace ? low : high};
        const double shift = pulledShift(wanted, axis, moving, facesAlong(parts, index, axis, magnet, projection),
                                         magnet.reach / lengthOf(directionOf(axis, projection)));
        const bool isUp = axis == PartAxis::Up;
        const double thinnest = isUp ? 0 : partStep;
        const double lowest = isUp ? std::min(low, 0.0) : high - limits::footprint;
        const double highest = isUp ? limits::pictureSide : low + limits::footprint;
        if (grip.kind == LowFace) {
            low = std::min(std::max(low + shift, lowest), high - thinnest);
        } else if (grip.kind == HighFace) {
            high = std::max(std::min(high + shift, highest), low + thinnest);
        } else {
            const double allowed = std::max(std::min(shift, highest - high), lowest - low);
            low += allowed;
            high += allowed;
        }
        setExtent(part, axis, {low, high});
    };
    if (grip.kind == Slide) {
        const Vec2 cells = projection.pixelToGround(pixels) - projection.pixelToGround({0, 0});
        move(PartAxis::X, cells.x);
        move(PartAxis::Y, cells.y);
    } else {
        const PartAxis axis = grip.kind == Lift ? PartAxis::Up : grip.axis;
        const Vec2 way = directionOf(axis, projection);
        move(axis, (pixels.x * way.x + pixels.y * way.y) / (way.x * way.x + way.y * way.y));
    }
    return part;
}

SolidPart partBeside(const SolidParts& parts)
{
    constexpr double side = 0.25;
    constexpr double lowest = 8;
    const Solid box = boxAround(parts);
    return {.corner = {box.high().x - side, box.high().y},
            .size = {side, side},
            .height = std::max(lowest, std::round(box.top / 2))};
}

std::optional<PartCut> cutAt(const SolidParts& parts, Vec2 pixel, bool level, const Projection& projection)
{
    const std::optional<int> index = partAt(parts, pixel, projection);
    if (!index)
        return std::nullopt;
    const Solid solid = solidOf(parts[*index]);
    const double height = castRay(solid, pixel, projection).height;
    const Vec2 ground = projection.pixelToGround(pixel + Vec2(0, height));
    PartCut cut = cutInHalf(parts, *index, level);
    if (const Vec2 inside = solid.high() - ground; !level && height < solid.topAt(ground) - 0.5)
        cut.axis = inside.y <= inside.x ? PartAxis::X : PartAxis::Y;
    const double low = extentOf(parts[*index], cut.axis).low;
    cut.at = low + inSteps((level ? height : along(ground, cut.axis)) - low, cut.axis);
    return cut;
}

PartCut cutInHalf(const SolidParts& parts, int index, bool level)
{
    const SolidPart& part = parts[index];
    const PartAxis longer = part.size.x >= part.size.y ? PartAxis::X : PartAxis::Y;
    const PartAxis axis = level ? PartAxis::Up : longer;
    const auto [low, high] = extentOf(part, axis);
    return {index, axis, low + inSteps((high - low) / 2, axis)};
}

SolidParts cutParts(SolidParts parts, const PartCut& cut)
{
    const SolidPart whole = parts[cut.index];
    const auto [low, high] = extentOf(whole, cut.axis);
    if (std::min(cut.at - low, high - cut.at) < stepAlong(cut.axis) / 2)
        return parts;
    SolidParts pieces{whole, whole};
    setExtent(pieces[0], cut.axis, {low, cut.at});
    setExtent(pieces[1], cut.axis, {cut.at, high});
    if (whole.rises != Rise::None && (cut.axis == PartAxis::Up || cut.axis == riseAxis(whole.rises))) {
        const double share = (cut.at - low) / (high - low);
        const bool backwards = cut.axis != PartAxis::Up && (whole.rises == Rise::MinusX || whole.rises == Rise::MinusY);
        pieces = cutWedge(whole, backwards ? 1 - share : share);
    }
    if (std::ssize(parts) + std::ssize(pieces) - 1 <= limits::solidParts)
        parts.insert(parts.erase(parts.begin() + cut.index), pieces.begin(), pieces.end());
    return parts;
}

} // namespace terrace
