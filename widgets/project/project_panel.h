#pragma once

#include "forms/panel.h"

class QListView;
class QTabBar;

namespace terrace {

class ProjectCommands;
class SceneTabs;

/// The maps of the open project, as pictures, and its tilesets.
class ProjectPanel final : public Panel {
    Q_OBJECT

public:
    /// `worldView` is the action that shows the maps side by side.
    ProjectPanel(SceneTabs& tabs, ProjectCommands& commands, const ActionRow& worldView);

signals:
    /// The current map should have it.
    void tilesetChosen(const QString& path);

private:
    class Files;

    void follow(Document& /*document*/) override {}
    void refresh() override;
    void listFiles();
    void open(const QString& path);
    ActionRows fileActions(const QModelIndex& index);

    SceneTabs& m_tabs;
    ProjectCommands& m_commands;
    Files* m_files;
    QTabBar* m_kinds;
    QListView* m_list;
    QLabel* m_note;
};

} // namespace terrace
