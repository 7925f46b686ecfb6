#pragma once

#include "edit/type_renames.h"
#include "formats/project_file.h"
#include "model/progress.h"

/// Changes that reach across the files of a project. They work on disk, on any thread.
#include <span>

namespace terrace {

/// Turns the path of what lay at `from`, or in that folder, into its new one.
std::function<void(std::string&)> pathMover(const QString& from, const QString& to);

struct MendedFiles {
    QStringList paths{};
    std::vector<FileNote>
        notes{}; ///< Of files that can't be read and so were not mended, and of those read with warnings.
};

/// Renames or moves a file, and mends the project's maps, tilesets, templates, worlds and types that refer to it. All
/// of that happens or none of it. Throws FileError.
MendedFiles moveProjectFile(const Project& project, const QString& from, const QString& to,
                            Progress* progress = nullptr);

/// Saves a project's types, and makes the renames that led to them in its maps and tilesets, but for those in `spared`.
/// All of that happens or none of it. Throws FileError.
MendedFiles saveRenamedTypes(const TypeBook& book, std::span<const TypeRename> renames, const QStringList& spared,
                             Progress* progress = nullptr);

} // namespace terrace
