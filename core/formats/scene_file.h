#pragma once

#include "art/art_library.h"
#include "formats/file_error.h"
#include "model/progress.h"
#include "model/scene.h"

namespace terrace {

/// A mask list is only ever read.
enum class SceneFormat { Terrace, Tmx, TiledJson, MaskList };

/// By the name's ending, in any letter case: `.terrace`, `.tmx`, `.tmj` or `.json`.
std::optional<SceneFormat> formatForName(const QString& path);

struct LoadedScene {
    Scene scene;
    SceneFormat format = SceneFormat::Terrace;
    std::vector<FileNote> warnings{};
};

/// Recognises the format by content. Throws FileError; a missing tileset, template or picture is only a warning.
LoadedScene loadScene(const QString& path, const ArtLibrary& art, Progress* progress = nullptr);

/// The scene as a file at `path` would hold it, with paths relative to that place. Writes nothing.
QByteArray encodeScene(const Scene& scene, SceneFormat format, const QString& path, const ArtLibrary& art,
                       Progress* progress = nullptr);

/// Replaces the file whole or not at all, in the format that its name asks for, and returns what that format
/// shows differently. Shared tilesets are referred to, not written. Throws FileError.
std::vector<FileNote> saveScene(const Scene& scene, const QString& path, const ArtLibrary& art,
                                Progress* progress = nullptr);

/// A Tiled tileset file, XML or JSON. The result has `sourcePath` set, and no id yet. Throws FileError.
Tileset loadTileset(const QString& path, const ArtLibrary& art);

/// Writes the tileset to its `sourcePath`. Throws FileError.
void saveTileset(const Tileset& tileset);

} // namespace terrace
