#pragma once

#include "formats/scene_formats.h"

/// Tiled's rows in the tables of formats.
namespace terrace::files {

SceneFormat tmxRow();
SceneFormat tiledJsonRow();
TilesetFormat tsxRow();
TilesetFormat tilesetJsonRow();

/// Throws FileError for more tiles than Tiled's files can number.
void checkTileCount(const Tileset& tileset, const QString& path);

} // namespace terrace::files
