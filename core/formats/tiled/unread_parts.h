#pragma once

#include "formats/file_error.h"
#include "model/scene.h"

namespace terrace::files {

/// Adds a warning for each tile and object whose `solidParts` couldn't be read, and so stayed a property of its own.
/// `path` is the scene's file.
void warnOfUnreadParts(const Scene& scene, const QString& path, std::vector<FileNote>& warnings);

} // namespace terrace::files
