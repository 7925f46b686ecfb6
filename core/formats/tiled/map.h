#pragma once

#include "art/art_library.h"
#include "formats/syntax/node.h"
#include "model/progress.h"
#include "model/scene.h"

namespace terrace::files {

/// Throws FileError, without a path where the map itself is at fault.
Scene readTiledMap(Node map, const QString& path, const ArtLibrary& art, std::vector<FileNote>& warnings,
                   Progress* progress);

Node writeTiledMap(const Scene& scene, bool forJson, const QString& path, const ArtLibrary& art, Progress* progress);

} // namespace terrace::files
