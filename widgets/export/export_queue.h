#pragma once

#include "engines/export_folder.h"
#include "projects/project_export.h"

#include <QFutureWatcher>
#include <QWidget>

#include <deque>

class QLabel;

namespace terrace {

struct ExportRequest {
    QString title{};
    QString folder{};
    QString source{}; ///< The map or the project.
    ExportFolder::Extent extent = ExportFolder::Extent::Whole;
    /// Runs on another thread, so it must keep off widgets and documents.
    std::function<ProjectExport(ExportSink&, Progress&)> make{};
    std::function<void(const QStringList& warnings)> done{};
    const void* map = nullptr; ///< Tells one open map from another; null for a whole project.
};

/// Runs exports one after the other while the user goes on working, and asks before one replaces anybody's work.
/// It shows only while one is under way, with its progress and a button to cancel it.
class ExportQueue final : public QWidget {
    Q_OBJECT

public:
    ExportQueue();
    ~ExportQueue() override;

    /// It takes the place of one that waits with the same map and folder.
    void add(ExportRequest request);
    /// Returns when all have ended, or were cancelled.
    void finish();

private:
    struct Run;

    void startNext();
    void deliver();
    bool mayCommit(const Run& run);

    QLabel* m_label;
    std::deque<ExportRequest> m_waiting;
    std::shared_ptr<Run> m_run;
    QFutureWatcher<void> m_watcher;
};

} // namespace terrace
