#pragma once

#include <QString>

namespace terrace {

enum class FileKind { Scene, Tileset, Picture };

/// What a file seems to hold. A folder and the list of an atlas's frames count as pictures. Anything unknown counts as
/// a scene, whose reader will say what is wrong with it.
FileKind kindOfFile(const QString& path);

/// Patterns for a file dialog, such as "*.png *.jpg".
QString picturePatterns();

} // namespace terrace
