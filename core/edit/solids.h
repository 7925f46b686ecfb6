#pragma once

#include "draw/looks.h"

namespace terrace {

/// A sprite prop, or a tile where `propId` is 0.
struct SolidOwner {
    TileRef tile{};
    int propId = 0;

    bool operator==(const SolidOwner&) const = default;
};

enum class SolidMeasure { FootprintX, FootprintY, Height, Pivot };

/// The solid in force, in the owner's own picture. The pivot of a tile that is placed by it is where the art hangs.
ArtSolid solidOf(const Scene& scene, const Looks& looks, SolidOwner owner);

/// The parts in force, on the ground of the owner's picture (see edit/parts.h). A plain box is one part.
SolidParts partsOf(const Scene& scene, const Looks& looks, SolidOwner owner);

/// States them, with the box around them. The art stays where it is drawn. `parts` are not empty.
void setParts(Scene& scene, SolidOwner owner, const SolidParts& parts);

/// Gives each owner that part of `wanted`. With a footprint, each one's own pivot and height are stated too, or they
/// would follow it. Parts stretch with their box. `looks` are those of the scene before the change.
void setSolidMeasure(Scene& scene, const Looks& looks, std::span<const SolidOwner> owners, SolidMeasure part,
                     const ArtSolid& wanted);

/// Forgets what was stated: a tile follows its art again, and a prop its tile.
void guessSolidsAgain(Scene& scene, std::span<const SolidOwner> owners);

/// The corners of the footprint in the picture's pixels: a hexagon on hexes, else four.
std::vector<Vec2> footprintCorners(const ArtSolid& solid, const Grid& grid);

struct SolidHandle {
    SolidMeasure part = SolidMeasure::Pivot;
    Vec2 at{0, 0}; ///< In the picture's pixels.
    int side = 1; ///< -1 for the side of the footprint where its axis begins.
};

std::vector<SolidHandle> solidHandles(const ArtSolid& solid, const Grid& grid);

/// The solid once a handle has moved by some pixels. A footprint grows about its pivot, in eighths of a cell.
ArtSolid draggedSolid(ArtSolid solid, const SolidHandle& handle, Vec2 pixels, const Grid& grid);

} // namespace terrace
