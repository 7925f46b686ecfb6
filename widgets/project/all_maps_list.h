#pragma once

#include "projects/project_maps.h"

#include <QCheckBox>
#include <QFutureWatcher>
#include <QPointer>
#include <QTimer>
#include <QTreeWidget>

namespace terrace {

class Session;

/// Lists what a survey finds in all the maps of a project. While it is visible it surveys again, in the background,
/// whenever edits pause.
class AllMapsList final : public QTreeWidget {
    Q_OBJECT

public:
    struct Row {
        QString text{};
        std::vector<int> propIds{};
        Rect place{};
    };
    struct Map {
        QString path{};
        int count = 0;
        std::vector<Row> rows{};
    };
    /// Runs on another thread, so it must keep off widgets.
    using Survey = std::function<std::vector<Map>(const ProjectMaps&, Progress&)>;

    /// `nothingFound` is its one row after a survey that gave none.
    explicit AllMapsList(QString nothingFound);
    ~AllMapsList() override;

    /// `session` may be null.
    void setSession(Session* session);
    void setSurvey(Survey survey);

signals:
    void counted(int count);
    void chosen(const QString& path, const std::vector<int>& propIds, const terrace::Rect& place);

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void schedule();
    void start();
    void showFindings();

    QString m_nothingFound;
    QPointer<Session> m_session;
    Survey m_survey;
    QTimer m_pause;
    QFutureWatcher<std::vector<Map>> m_watcher;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    std::vector<Map> m_found;
};

/// The choice between one map and all, which is shown only while `session` has a project.
class AllMapsBox final : public QCheckBox {
    Q_OBJECT

public:
    AllMapsBox();
    void setSession(Session* session);

private:
    QPointer<Session> m_session;
};

} // namespace terrace
