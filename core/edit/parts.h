#pragma once

#include "art/solid_guess.h"

/// Editing the parts of a solid. Here a picture is taken to lie at the scene's origin, and a part's corner is a point
/// of that ground, so changing one part leaves the numbers of the others alone.
namespace terrace {

/// The parts of `solid` on its picture's ground; a plain box is one part, which is `walkable` or not.
SolidParts partsInPicture(const ArtSolid& solid, bool walkable, const Projection& projection);

/// The way back: the solid whose box is the smallest around `parts`, which are not empty.
ArtSolid solidAround(const SolidParts& parts, const Projection& projection);

/// The same for a box whose footprint and pivot are given.
ArtSolid solidWithin(const SolidParts& parts, Vec2 footprint, Vec2 pivot, const Projection& projection);

Solid solidOf(const SolidPart& part);
std::vector<Solid> solidsOf(const SolidParts& parts);

/// The pixels around the parts.
Rect outlineOf(const SolidParts& parts, const Projection& projection);

/// The part that is seen at a pixel.
std::optional<int> partAt(const SolidParts& parts, Vec2 pixel, const Projection& projection);

/// Each quarter takes +x to +y. `centre` is a point of the ground.
SolidParts turnedParts(SolidParts parts, int quarters, Vec2 centre);

/// Edits keep to steps of this many cells, and of whole pixels upwards.
constexpr double partStep = 1.0 / 32;

enum class PartAxis { X, Y, Up };

/// Where a part begins and ends along an axis: in cells, but upwards in pixels.
struct PartExtent {
    double low = 0;
    double high = 0;
};

PartExtent extentOf(const SolidPart& part, PartAxis axis);
void setExtent(SolidPart& part, PartAxis axis, PartExtent extent);

/// What a drag holds a part by.
struct PartGrip {
    enum class Kind { LowFace, HighFace, Slide, Lift };

    Kind kind = Kind::Slide;
    PartAxis axis = PartAxis::X; ///< Of a face.
};

struct PartHandle {
    PartGrip grip{};
    Vec2 at{0, 0}; ///< In the picture's pixels.
};

/// One for each of the six faces, the top first.
std::vector<PartHandle> partHandles(const SolidPart& part, const Projection& projection);

/// Draws a dragged face to those of the other parts, and to the edges of a cell.
struct PartMagnet {
    double reach = 0; ///< Pixels.
    std::optional<Vec2> cellCentre{}; ///< In the picture's pixels.
};

/// A part once its grip has moved by some pixels. It never turns inside out or sinks into the ground.
SolidPart draggedPart(const SolidParts& parts, int index, PartGrip grip, Vec2 pixels, const PartMagnet& magnet,
                      const Projection& projection);

/// A new box that stands clear of the others, in front of them.
SolidPart partBeside(const SolidParts& parts);

struct PartCut {
    int index = 0;
    PartAxis axis = PartAxis::X;
    double at = 0;
};

/// The cut through the point that is seen at a pixel: down the side that is pointed at, or `level`.
std::optional<PartCut> cutAt(const SolidParts& parts, Vec2 pixel, bool level, const Projection& projection);
/// Through the middle of the longer side, or `level`.
PartCut cutInHalf(const SolidParts& parts, int index, bool level);
/// The pieces take the part's place, and fill the same room. A cut that misses it changes nothing.
SolidParts cutParts(SolidParts parts, const PartCut& cut);

} // namespace terrace
