#pragma once

#include "forms/action_row.h"

#include <QStackedWidget>

class QComboBox;

namespace terrace {

class SceneTabs;
class WorldView;

/// The middle of the window: the open maps, or in their place the world of their project.
class WorldPages final : public QStackedWidget {
    Q_OBJECT

public:
    explicit WorldPages(SceneTabs& tabs);

    bool showsWorld() const { return currentIndex() == 1; }
    void showWorld(bool shown);
    ActionRow toggleAction();
    /// Has those of the rows that undo, redo and zoom act on the world while that is shown.
    ActionRows sharedWithWorld(ActionRows rows);

private:
    void listWorlds();

    SceneTabs& m_tabs;
    WorldView* m_view;
    QComboBox* m_worlds;
    QWidget* m_back;
};

} // namespace terrace
