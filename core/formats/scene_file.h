#pragma once

#include "formats/scene_formats.h"

namespace terrace {

struct LoadedScene {
    Scene scene{};
    const SceneFormat* format = &nativeFormat();
    std::vector<FileNote> warnings{};
};

/// Recognises the format by content. Throws FileError; a missing tileset, template or picture is only a warning.
/// The scene gets the types of the project that it lies in, or `types` in their place.
LoadedScene loadScene(const QString& path, const ArtLibrary& art, Progress* progress = nullptr,
                      const Shared<TypeBook>* types = nullptr);

/// The scene as a file at `path` would hold it, with paths relative to that place. Writes nothing.
QByteArray encodeScene(const Scene& scene, const SceneFormat& format, const QString& path, const ArtLibrary& art,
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
