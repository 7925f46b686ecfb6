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

} // namespace terrace
