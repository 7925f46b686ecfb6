#pragma once

#include "draw/pieces.h"

namespace terrace {

/// Makes one piece of the parts of a thing that follow each other at one depth. Their joined sprites are appended to
/// the list.
std::vector<Piece> joinedPieces(std::span<const Piece> pieces, DrawList& list);

} // namespace terrace
