#pragma once

#include "forms/action_row.h"
#include "scripts/script_runner.h"
#include "scripts/window_desk.h"

#include <QFileSystemWatcher>
#include <QTimer>

class QMenu;

namespace terrace {

class ConsolePanel;
class NoticeBar;
class Workbench;

/// The scripts of one window. It loads the user's extensions and those of a trusted project, loads them again when
/// they change, and tells them what happens to the scenes.
class WindowScripts final : public QObject {
    Q_OBJECT

public:
    WindowScripts(SceneTabs& tabs, ConsolePanel& console, NoticeBar& notice, WindowDesk::Save save, QWidget* window);

    ActionRows actions();
    /// Loads the extensions. `menus` is by Tiled's names, with "" for that of scripts, and "ExportAs" and "Import".
    void start(Workbench& workbench, const QHash<QString, QMenu*>& menus);
    /// Call it before the window goes: scripts hear no more, and their tool lets go of the canvas.
    void shutDown();
    /// Emits one of the signals of `tiled`.
    void announce(const char* signal, Document* document);

signals:
    void reported(const QString& message);
    void consoleWanted();

private:
    QString projectFolder() const;
    void followProject();
    void followScenes();
    void followDocument(Document& document);
    void reload();
    void setTrust(bool trusted);
    void askAndRun();
    void triggerAction(const QString& name);

    SceneTabs& m_tabs;
    ConsolePanel& m_console;
    NoticeBar& m_notice;
    WindowDesk m_desk;
    ScriptRunner m_runner;
    QFileSystemWatcher m_watcher;
    QTimer m_pause; ///< An editor writes a file in several steps.
    QString m_projectFolder; ///< Of the extensions of the project that was last open.
    bool m_hasOfferedTrust = false;
    QSet<const Document*> m_known;
};

} // namespace terrace
