#pragma once

#include "art/art_library.h"
#include "model/scene.h"

namespace terrace {

/// A scene with no layers, whose weights suit the grid, and whose walkers and steps suit the size of its cells.
Scene sceneForGrid(const Grid& grid);

/// Makes the scene's walkers as tall as its first character, if it has one, with steps to match.
void suitWalkersToCharacters(Scene& scene, const ArtLibrary& art);

/// Adds a character under a name that is still free. One with the same art is not added twice.
void addCharacter(Scene& scene, Character character);

/// How much the built-in figures are enlarged: with the scene's walker height, or with its cells while that height is
/// the default. The stand-in has this size in play, in the probe and in exports.
double figureScale(const Scene& scene);

} // namespace terrace
