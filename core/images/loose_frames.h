#pragma once

#include "art/art_library.h"
#include "model/character.h"

#include <span>
#include <vector>

namespace terrace {

/// Makes a character of pictures that are named like "hero_walk_ne_03", "hero_2_run3" or "hero/walk/north/3": a
/// clip, a direction as a word or a clockwise number, and the frame's number last. Its foot, and where numbered
/// directions begin, are guessed from the art. There must be a picture. Throws FileError.
Character characterOfFrames(std::span<const ImageRef> pictures, const ArtLibrary& art);

/// Takes the pictures that are named like the frames of a figure out of a new tileset, as characters.
std::vector<Character> takeCharacters(Tileset& pictures, const ArtLibrary& art);

} // namespace terrace
