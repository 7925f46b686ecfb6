#pragma once

#include "forms/action_row.h"

#include <QMainWindow>

namespace terrace {

class Document;
class Panel;

/// The docked panels around the open scenes.
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    Workspace(QWidget* centre, Panel* projectPanel);

    void setDocument(Document* document);
    const std::vector<Panel*>& panels() const { return m_panels; }
    /// The Project panel is shown while there is a project.
    void followProject(bool isOpen);
    /// Brings the panel into view, by its dock's id.
    void reveal(const char* id);

    /// Brings the panel forward for a while. Afterwards the one that it covered comes back.
    void borrowPlace(const char* id, bool isBorrowed);
    /// A row for each dock, which shows or hides it.
    ActionRows dockActions();
    bool arePanelsHidden() const { return !m_layoutBeforeHiding.isEmpty(); }
    void togglePanels();
    /// For the next start.
    void rememberLayout() const;
    void resetLayout();

protected:
    void showEvent(QShowEvent* event) override;

signals:
    void typingFinished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Dock {
        const char* id;
        QDockWidget* widget;
    };

    QDockWidget* dock(std::string_view id) const;
    void slimTabbedTitles();

    std::vector<Dock> m_docks;
    std::vector<Panel*> m_panels;
    QByteArray m_layoutBeforeHiding;
    QByteArray m_firstLayout;
    std::optional<QDockWidget*> m_covered; ///< While a place is borrowed; null if that covered nothing.
    bool m_sized = false;
    bool m_hasProject = false;
};

} // namespace terrace
