#pragma once

#include "forms/action_row.h"

#include <QObject>

namespace terrace {

class RecentFiles;
class SceneSaver;
class SceneTabs;

/// Makes and closes projects, and adds and moves their files.
class ProjectCommands final : public QObject {
    Q_OBJECT

public:
    ProjectCommands(SceneTabs& tabs, SceneSaver& saver, RecentFiles& recent, QObject* parent);

    ActionRows newActions();
    ActionRow closeAction();

    /// False if it failed or the user backed out.
    bool askForProject();
    /// Makes a project first if there is none.
    void askForMap();
    void askToMove(const QString& path);

signals:
    void mapMade();

private:
    void closeProject();

    SceneTabs& m_tabs;
    SceneSaver& m_saver;
    RecentFiles& m_recent;
};

} // namespace terrace
