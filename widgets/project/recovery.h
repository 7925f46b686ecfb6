#pragma once

#include "session/recovery_store.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace terrace {

class Document;
class NoticeBar;
class SceneTabs;

/// Keeps a copy of each scene's unsaved work, written in the background, and offers those of an editor that died.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(SceneTabs& tabs, NoticeBar& notice, QObject* parent);
    ~Recovery() override;

    static QString folder();

    /// Runs `move`, which takes the scenes to the window of `next`. Their copies, and the offer, go with them.
    void handOver(Recovery& next, const std::function<void()>& move);

private:
    struct Kept {
        int number = 0;
        std::optional<std::uint64_t> serial{}; ///< Of the step that its copy holds.
    };

    void writeCopies();
    void forget(const Document* document);
    void offerOrphans();
    void recover(const RecoveryStore::Orphan& orphan);

    SceneTabs& m_tabs;
    NoticeBar& m_notice;
    std::unique_ptr<RecoveryStore> m_store = std::make_unique<RecoveryStore>(folder());
    std::vector<RecoveryStore::Orphan> m_orphans = m_store->adoptOrphans();
    std::map<const Document*, Kept> m_kept;
    int m_lastNumber = 0;
    bool m_hasWarned = false;
    QTimer m_pause;
    QThreadPool m_writer; ///< One thread, so its jobs keep their order.
};

} // namespace terrace
