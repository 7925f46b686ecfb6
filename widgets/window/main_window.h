#pragma once

#include "canvas/workbench.h"
#include "forms/recent_files.h"

#include <QMainWindow>

class QStackedWidget;

namespace terrace {

class ActionRegistry;
class OrderBox;
class PlayController;
class ProjectCommands;
class SceneExporter;
class SceneOpener;
class SceneSaver;
class SceneTabs;
class Session;
class StartPage;
class StatusBar;
class WindowScripts;
class Workspace;
class WorldPages;

/// Makes the parts of the editor, arranges them and connects them. It does no work of its own.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// A session may outlive its window, to be shown in another.
    explicit MainWindow(std::shared_ptr<Session> session = nullptr);
    ~MainWindow() override;

    /// Maps open in tabs; tilesets and pictures are offered to the current scene.
    void openFiles(const QStringList& paths);

    SceneTabs& scenes() const { return *m_tabs; }
    Workbench& workbench() { return m_workbench; }
    ActionRegistry& registry() const { return *m_registry; }
    const std::shared_ptr<Session>& session() const { return m_session; }

    /// Its size, place and panels, for the next window.
    void rememberLayout() const;

signals:
    /// Another language was chosen, and saved.
    void languageChanged();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    /// Returns the menus that scripts can add to, by Tiled's names for them.
    QHash<QString, QMenu*> buildMenusAndToolBar();
    void startScripts(const QHash<QString, QMenu*>& menus);
    void connectParts();
    void showPlace(const Rect& place);
    void followCurrentScene();
    void showState();

    std::shared_ptr<Session> m_session;
    Workbench m_workbench;
    RecentFiles m_recent;
    ActionRegistry* m_registry;
    SceneTabs* m_tabs;
    SceneOpener* m_opener;
    SceneSaver* m_saver;
    SceneExporter* m_exporter;
    PlayController* m_play;
    ProjectCommands* m_projects;
    WorldPages* m_world;
    Workspace* m_workspace;
    StartPage* m_startPage;
    QStackedWidget* m_pages;
    OrderBox* m_orderBox;
    StatusBar* m_statusBar;
    std::unique_ptr<WindowScripts> m_scripts;
};

} // namespace terrace
