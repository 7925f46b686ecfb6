#pragma once

#include "forms/action_row.h"

#include <QCoreApplication>

namespace terrace {

class ActionRegistry;
class SceneTabs;
class Workspace;

/// The tables of actions that belong to no panel or tool.
class WindowActions {
    Q_DECLARE_TR_FUNCTIONS(terrace::WindowActions)

public:
    static ActionRows history(SceneTabs& tabs);
    static ActionRows zoom(SceneTabs& tabs);
    static ActionRows layout(SceneTabs& tabs, Workspace& workspace);
    static ActionRows themes();
    static ActionRows languageChoices(const std::function<void()>& changed);
    static ActionRows sceneSettings(SceneTabs& tabs, Workspace& workspace);
    static ActionRow addProperty(SceneTabs& tabs, Workspace& workspace);
    static ActionRows help(QWidget* window, ActionRegistry& registry);
};

} // namespace terrace
