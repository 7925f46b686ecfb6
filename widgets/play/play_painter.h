#pragma once

#include "canvas/coordinates.h"
#include "play/game.h"

#include <QColor>

namespace terrace {

/// What is shown of a game besides its art.
struct PlayLooks {
    bool parallax = true;
    Pixel backdrop = 0; ///< What the painter has been filled with, for blend modes to mix with.
    bool rawMask = false;
    bool exploredOutlines = false;
    bool tiers = false;
    std::optional<Coordinates> labels{};
};

/// Paints `view`, which is in device pixels of the whole scene at `scale`, with its corner at the painter's origin.
/// Returns the draw calls that an engine would spend on it.
int paintGame(QPainter& painter, Game& game, const PlayLooks& looks, const Rect& view, double scale, double pixelRatio);

/// A map of the world's chunks and their tiers, in a corner of the widget that `painter` paints.
void paintTiers(QPainter& painter, const Game& game, const QRect& box);

} // namespace terrace
