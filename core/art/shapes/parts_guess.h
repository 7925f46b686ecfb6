#pragma once

#include "art/solid_guess.h"

namespace terrace {

/// Reads a solid of any shape off the art; its footprint, height and pivot are those of the box around its parts.
/// Art that one box describes gets no parts, unless it is a floor.
ArtSolid guessParts(const Picture& picture, const Grid& grid);

} // namespace terrace
