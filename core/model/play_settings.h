#pragma once

#include "model/colour.h"

namespace terrace {

/// How the player walks, in the editor and in the exports.
struct WalkSettings {
    double speed = 3; ///< Cells a second.
    double stepHeight = 16; ///< The most pixels that one step goes up or down.
    double movement = 5; ///< What a unit can spend on the costs of cells in one turn.

    bool operator==(const WalkSettings&) const = default;
};

enum class ViewerKind { Player, Party, Mouse };

struct SightSettings {
    int radius = 6; ///< Cells.
    double eyeHeight = 24; ///< Pixels.
    ViewerKind viewer = ViewerKind::Player;
    bool solidsBlock = false; ///< The parts of solids block sight, as painted obstacles do.
    bool fog = false;
    double fogDensity = 1;
    Colour fogColour{0xFF1B2230};

    bool operator==(const SightSettings&) const = default;
};

/// For the endless world.
struct StreamSettings {
    int seed = 1;
    int ring = 2; ///< Chunks that are held around those in view.
    double lookAheadSpeed = 3; ///< Cells a second, from which the chunks ahead are made first.
    int fadeFrames = 4;

    bool operator==(const StreamSettings&) const = default;
};

} // namespace terrace
