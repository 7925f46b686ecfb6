#pragma once

#include "session/document.h"
#include "session/recovery_store.h"

#include <QThreadPool>
#include <QTimer>

namespace terrace {

/// Keeps a copy of each scene's unsaved work, written in the background, and knows those of editors that died.
class RecoveryKeeper : public QObject {
    Q_OBJECT

public:
    RecoveryKeeper(Session& session, const QString& folder);
    ~RecoveryKeeper() override;

    /// Where the editor keeps its copies.
    static QString usersFolder();

    /// Those that have been neither recovered nor discarded.
    std::vector<RecoveryStore::Orphan> orphans() const;
    /// Makes an open document of a copy that was read from `orphan`, which goes once the document has a copy of its
    /// own.
    std::unique_ptr<Document> recover(const RecoveryStore::Orphan& orphan, const RecoveryCopy& copy,
                                      const std::shared_ptr<ArtLibrary>& art);

signals:
    void failed(const QString& cause);

private:
    struct Kept {
        int number = 0;
        std::optional<std::uint64_t> serial{}; ///< Of the step that its copy holds.
    };

    void followDocuments();
    void writeCopies();
    void write(const Document& document, const std::optional<RecoveryStore::Orphan>& replaced = {});

    Session& m_session;
    RecoveryStore m_store;
    std::vector<RecoveryStore::Orphan> m_orphans = m_store.adoptOrphans();
    std::map<const Document*, Kept> m_kept;
    int m_lastNumber = 0;
    QTimer m_pause;
    QThreadPool m_writer; ///< One thread, so its jobs keep their order.
};

} // namespace terrace
