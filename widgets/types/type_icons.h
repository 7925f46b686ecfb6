#pragma once

#include "art/art_library.h"
#include "model/types.h"

#include <QIcon>

namespace terrace {

/// Trimmed; null where its art is missing.
QIcon iconOfTile(const Tileset& tileset, int tileId, const ArtLibrary& art);

/// Its picture, or else its badge.
QIcon iconOfType(const ThingType& type, const ArtLibrary& art);

} // namespace terrace
