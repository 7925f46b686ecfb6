#pragma once

#include "formats/scene_file.h"

namespace terrace {

/// A scene that is built into the program.
struct Sample {
    QString path;
    QString name;
    QString summary;
};

std::vector<Sample> samples();

/// With its tilesets made the scene's own, since built-in files can't be written. Throws FileError.
LoadedScene loadSample(const Sample& sample, const ArtLibrary& art, Progress* progress = nullptr);

/// Copies whatever built-in art the scene uses into a folder beside `scenePath`, and makes the scene refer to the
/// copies, so that other programs can read the saved file. A copy that exists is left alone. Throws FileError.
void unpackBuiltInArt(Scene& scene, const QString& scenePath);

} // namespace terrace
