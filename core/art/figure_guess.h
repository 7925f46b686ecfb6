#pragma once

#include "art/art_library.h"
#include "model/character.h"

namespace terrace {

/// One whole frame of a character, unscaled. It is clear where the art is missing.
Picture frameOfCharacter(const Character& character, int direction, int frame, const ArtLibrary& art);

/// The pixel of a frame about which the idle figure turns.
Vec2 guessFoot(const Character& character, const ArtLibrary& art);

/// Where the first frames face, if the directions go clockwise. Left and right mirror each other about the front and
/// the back, and a face is lighter than the back of a head.
double guessFirstDirection(const Character& character, const ArtLibrary& art);

/// From the foot to the top of the idle figure, in pixels of the scene.
double heightOfCharacter(const Character& character, const ArtLibrary& art);

} // namespace terrace
