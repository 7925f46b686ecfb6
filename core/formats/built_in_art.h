#pragma once

#include "model/scene.h"

#include <QString>

namespace terrace::files {

/// The scene with nothing that only this program could open. Built-in files are copied to a folder beside `path`,
/// built-in tilesets are embedded, and props leave their built-in templates. Throws FileError.
Scene withoutBuiltInFiles(Scene scene, const QString& path);

} // namespace terrace::files
