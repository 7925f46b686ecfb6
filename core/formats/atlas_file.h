#pragma once

#include "grid/geometry.h"

#include <QString>

#include <optional>
#include <string>
#include <vector>

namespace terrace {

/// One picture in a packed atlas.
struct PackedFrame {
    std::string name{}; ///< Without the ending of its file.
    Rect part{}; ///< In the atlas.
    bool turned = false; ///< It is stored a quarter turn clockwise.
    Point canvasSize{0, 0}; ///< What it was trimmed from; 0 if it is whole.
    Point canvasCorner{0, 0};
    QString place{}; ///< In the file, for messages.
};

/// The list of frames that a packer writes beside its picture: TexturePacker's or Aseprite's JSON, as a hash or an
/// array, or Starling's XML.
struct AtlasFile {
    QString path{};
    QString picture{};
    std::vector<PackedFrame> frames{};
};

/// Nothing for a file of another kind. Throws FileError for one that can't be parsed, or has a broken frame.
std::optional<AtlasFile> loadAtlasFile(const QString& path);

/// The files that may list the frames of a picture: those beside it that have its name.
QStringList atlasFilesBeside(const QString& picture);

} // namespace terrace
