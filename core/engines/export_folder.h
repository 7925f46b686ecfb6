#pragma once

#include "engines/export_sink.h"
#include "formats/overwriting.h"

#include <QDir>
#include <QLockFile>
#include <QMap>

#include <memory>

namespace terrace {

enum class Overwriting { Nothing, Conflicts, Everything };

/// A folder that exports go to. A list in it, `.terrace-export`, says which files Terrace wrote and with what, so that
/// nobody else's work is overwritten or deleted. Files wait in a hidden folder inside it until `commit`, so it changes
/// whole or not at all. Every call may throw FileError.
class ExportFolder final : public ExportSink {
public:
    /// A part of an export, such as one map of a project, removes none of the files of earlier ones.
    enum class Extent { Whole, Part };

    /// `source` is the map or project that is exported.
    explicit ExportFolder(const QString& path, const QString& source = {}, Extent extent = Extent::Whole);
    ~ExportFolder() override;

    QString folder() const override { return m_folder.absolutePath(); }
    QString earlier(const QString& name) const override;
    /// The map or project whose export this one would replace; empty if that is the same one, or is gone.
    QString replacedSource() const;

    /// Compares what was made with the folder. Throws if a file would replace one of `sources`, or a map, tileset or
    /// picture of somebody's with another kind of thing.
    void review(const SourceFiles& sources = {});
    /// The files that writing would replace, though Terrace didn't write them or they were changed since.
    const QStringList& conflicts() const { return m_conflicts; }
    /// The files that were changed since, and for which the export has nothing new. They are kept unless everything
    /// is overwritten.
    const QStringList& kept() const { return m_kept; }
    /// After `review`. It also removes the unchanged files of earlier exports that this one lacks. Throws, and changes
    /// nothing, if there are conflicts that may not be overwritten.
    void commit(Overwriting overwriting = Overwriting::Nothing);

private:
    void take(const QString& name, const FileMaker& make) override;
    void takeSeed(const QString& name, QByteArrayView bytes) override;
    void readList();
    void findStale(const SourceFiles& sources);
    QString writeList(const QMultiMap<QString, QByteArray>& hashes);
    QString newStagedPath();
    bool leadsThroughLink(const QString& name) const;
    QByteArray hashOnDisk(const QString& name) const;
    void cleanUp();

    QDir m_folder;
    QString m_source;
    Extent m_extent;
    QString m_firstExisting; ///< The folder itself, or the nearest above it that was there before.
    std::unique_ptr<QLockFile> m_lock;
    int m_stagedCount = 0;
    QString m_earlierSource;
    QMultiMap<QString, QByteArray> m_written; ///< A name has two hashes while its file is being replaced.
    QMultiMap<QString, QByteArray> m_wanted;
    QMap<QString, QString> m_staged; ///< Where each file waits that differs from the folder's.
    QStringList m_stale;
    QStringList m_conflicts;
    QStringList m_kept;
};

} // namespace terrace
