#pragma once

#include "draw/pieces.h"

namespace terrace {

/// Takes out the pieces that can be drawn with the ground: whole tiles of sorted layers that hide no walker, and lie
/// over nothing that stays. They come layer by layer, in screen rows.
std::vector<Sprite> takeFlatTiles(Pieces& cut, const Stage& stage);

} // namespace terrace
