#pragma once

#include "scripts/script_tool.h"

#include <QHash>

class QAction;
class QMenu;

namespace terrace {

class Workbench;

/// Keeps the window's menus in step with the actions and tools that scripts have registered.
class ScriptActions final : public QObject {
    Q_OBJECT

public:
    /// `menus` is by Tiled's names for them. The one with the empty name lists every action and tool.
    ScriptActions(ScriptRunner& runner, Workbench& workbench, QHash<QString, QMenu*> menus);

private:
    void follow();
    QAction* actionFor(const Offer& offer);
    void chooseTool(const QString& id);
    void dropTool();
    void clear();

    ScriptRunner& m_runner;
    Workbench& m_workbench;
    QHash<QString, QMenu*> m_menus;
    QHash<QString, QAction*> m_actions; ///< By kind and id; the line above them in a menu, by its title.
    std::shared_ptr<ScriptTool> m_tool;
};

} // namespace terrace
