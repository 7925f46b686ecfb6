#pragma once

#include "draw/draw_list.h"
#include "model/progress.h"

namespace terrace {

/// A rectangle of a sprite, with the one number by which an engine sorts it.
struct Piece {
    int sprite = 0; ///< In DrawList::sprites.
    Rect part{}; ///< In scene pixels.
    double depth = 0;
};

/// The sorted part of a scene as an engine needs it.
struct Pieces {
    DrawList list{}; ///< Its sorted sprites are what the pieces are cut from, and are not to be drawn themselves.
    /// From the back to the front; depths never fall.
    std::vector<Piece> pieces{};
    DepthRule walker{};
};

Pieces cutPieces(const Stage& stage, const Rect& area, const DrawOptions& options = {}, Progress* progress = nullptr);

} // namespace terrace
