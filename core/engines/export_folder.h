#pragma once

#include "engines/export.h"
#include "formats/overwriting.h"

#include <QDir>
#include <QMap>
#include <QSet>

namespace terrace {

enum class Overwriting { Nothing, Conflicts, Everything };

/// A folder that exports go to. A list in it, `.terrace-export`, says which files Terrace wrote and with what, so that
/// nobody else's work is overwritten or deleted.
class ExportFolder {
public:
    /// `files` must outlive this. Reads the folder and changes nothing. Throws FileError if a file would replace
    /// one of `sources`, or a map, tileset or picture of somebody's with another kind of thing.
    ExportFolder(const QString& path, const std::vector<ExportFile>& files, SourceFiles sources = {});

    /// The files that writing would replace, though Terrace didn't write them or they were changed since.
    const QStringList& conflicts() const { return m_conflicts; }
    /// The files that were changed since, and for which the export has nothing new. They are kept unless everything
    /// is overwritten.
    const QStringList& kept() const { return m_kept; }

    /// Creates the folder if need be, and removes the unchanged files of earlier exports that this one lacks.
    /// Throws FileError, and changes nothing, if there are conflicts that may not be overwritten.
    void write(Overwriting overwriting = Overwriting::Nothing) const;

private:
    QByteArray hashOnDisk(const QString& name) const;
    void writeList(const QMultiMap<QString, QByteArray>& hashes) const;

    QDir m_folder;
    const std::vector<ExportFile>& m_files;
    SourceFiles m_sources;
    QMultiMap<QString, QByteArray> m_written; ///< A name has two hashes while its file is being replaced.
    QMultiMap<QString, QByteArray> m_wanted;
    QSet<QString> m_unchanged;
    QStringList m_conflicts;
    QStringList m_kept;
};

} // namespace terrace
