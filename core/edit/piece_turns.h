#pragma once

#include "draw/looks.h"

/// Kits draw a piece once for each way that it can face. What is said of one of these turns holds for the others.
namespace terrace {

/// The ids of the tiles whose names differ from this one's only by a direction: wall_N and wall_E, wall-0 and wall-3.
std::vector<int> otherTurnsOf(const Tileset& tileset, int tileId);

struct TurnedPiece {
    TileRef tile{};
    SolidParts parts{}; ///< On the ground of its own picture; see edit/parts.h.
};

/// A tile's parts, turned to fit each of its other turns. One whose picture they fit in no way is left out.
std::vector<TurnedPiece> partsForOtherTurns(const Scene& scene, const Looks& looks, TileRef tile);

} // namespace terrace
