#pragma once

#include <QString>

namespace terrace {

enum class FileContent { Other, Map, Tileset, Template, Picture };

/// What a file of this name is meant to hold.
FileContent contentForName(const QString& path);

/// What the file holds, by how it begins, and where that says nothing by its name. `Other` if no file is there.
FileContent contentOfFile(const QString& path);

} // namespace terrace
