#pragma once

#include "art/art_library.h"
#include "formats/paths.h"
#include "formats/syntax/json.h"
#include "model/scene.h"

/// The `.terrace` format.
namespace terrace::files {

constexpr int nativeVersion = 2;

bool isNativeScene(const Json& root);

/// Throws FileError, without a path where the file itself is at fault.
Scene readNativeScene(Json root, const QString& path, const ArtLibrary& art, std::vector<FileNote>& warnings,
                      Progress* progress);
std::string writeNativeScene(const Scene& scene, const QString& path, Progress* progress);

/// What `describeOwnData` lists, as JSON for a Tiled property; empty if there is none. Tilesets go by their
/// places in the list, which are the ids that a reader of that map will give them.
std::string writeOwnData(const Scene& scene, const Paths& paths);
/// Throws FileError without a path.
void readOwnData(std::string_view text, Scene& scene, const Paths& paths);

} // namespace terrace::files
