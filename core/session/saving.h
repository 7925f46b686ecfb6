#pragma once

#include "session/project_edits.h"
#include "session/shared_files.h"

namespace terrace {

/// One save of a scene, with the tilesets and types that it shares and that have changed. Only `write` may run on
/// another thread. The document must be in a session.
class Saving {
public:
    Saving(Document& document, QString path);

    /// The files that somebody else has written since they were read. Their versions are kept as backups.
    const QStringList& conflicts() const { return m_conflicts; }
    /// Throws FileError.
    void write(Progress& progress);
    /// Tells the document and its session what was written. Call it even if `write` failed.
    void finish();

private:
    Document& m_document;
    QString m_path;
    std::shared_ptr<void> m_pause;
    History::Step m_step;
    std::shared_ptr<ArtLibrary> m_art;
    UnsavedShares m_shares;
    QStringList m_conflicts;
    std::vector<Document*> m_upToDate;

    QString m_stamp;
    UnsavedShares m_written;
    MendedFiles m_mended;
    std::vector<FileNote> m_notes;
    bool m_isWhole = false;
};

/// The open scenes whose files nobody else has written since.
std::vector<Document*> upToDateDocuments(const Session& session);
/// Tells those of them whose files were mended that it was nobody else's doing.
void noteMended(const std::vector<Document*>& upToDate, const MendedFiles& mended);

/// Writes the tilesets that the scene holds itself to files in `folder`, under names that are free, so that other
/// scenes can share them. It is one undo step. Throws FileError.
void shareTilesets(Document& document, const QString& folder);

} // namespace terrace
