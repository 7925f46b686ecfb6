#pragma once

#include "formats/file_error.h"
#include "model/project.h"

#include <QStringList>

namespace terrace {

/// Whether the name ends in `.terrace-project`, `.tiled-project` or `.world`, in any letter case.
bool isProjectName(const QString& path);

/// The nearest project file in a folder, or in a file's folder, or above; empty if there is none. Terrace's own kind
/// comes first. The file that `path` names need not exist.
QString findProject(const QString& path);

struct LoadedProject {
    Project project{};
    std::vector<FileNote> warnings{};
};

/// Opens a project file, a `.world` or a folder. Throws FileError; a broken world of a project is only a warning.
/// - A `.world` gives that one world and no folders, with the types of the project around it, if any.
/// - A folder gives the project whose file it holds; else itself as the only folder, with the types of a project above.
LoadedProject loadProject(const QString& path);

/// Writes the project's file, or else only its types to theirs, and its `.world` files; those that would not change
/// are left alone. A world with no `sourcePath` in a Tiled project becomes a new file in its first folder. Whatever a
/// Tiled file holds that Terrace doesn't know is kept. Throws FileError, also rather than replace a file that can't be
/// read.
void saveProject(const Project& project);
/// Writes one world to its `sourcePath`, in the same way.
void saveWorld(const World& world);

/// Only the types of a project file, which is quicker. Throws FileError.
Shared<TypeBook> loadTypes(const QString& projectFile, std::vector<FileNote>* warnings = nullptr);
/// Replaces the types in the book's `sourcePath`, and keeps the rest of that file as it is on disk. Throws FileError.
void saveTypes(const TypeBook& book);

/// Absolute paths, sorted.
struct ProjectFiles {
    QStringList maps{}; ///< With those of its worlds that exist, wherever they lie.
    QStringList tilesets{};
    QStringList templates{};
    QStringList worlds{};
    bool isCutShort = false; ///< The folders hold too many files to look at all of them.
};

/// Goes by names, and opens only the heads of `.json` files. It skips hidden folders, exports and other projects.
ProjectFiles listProject(const Project& project);

} // namespace terrace
