#pragma once

#include "formats/tiled/parts.h"

namespace terrace::files {

/// The tileset as the element describes it; no picture is opened.
/// Takes the `grid` element out of a tileset's node.
void takeShapeGrid(Node& node, Tileset& tileset);

Tileset readTileset(Node& node, const Paths& paths);

/// Adds the tileset to an element that may already have a `firstgid` or a version.
void writeTileset(Node& node, const Tileset& tileset, const Paths& paths);

/// The root of a Tiled file, XML or JSON; nothing if it is another kind of file than `tag`. Throws FileError.
std::optional<Node> readTiledFile(const QString& path, std::string_view tag);

/// As the file describes it, with `sourcePath` set. Throws FileError.
Tileset readTilesetFile(const QString& path);

} // namespace terrace::files
