#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace terrace {

class ActionRegistry;
class Canvas;

/// Finds any action by some of its words. Two numbers, such as "12, 7", go to that cell.
class CommandPalette final : public QDialog {
    Q_OBJECT

public:
    /// Shows it, and runs what was chosen. `canvas` may be null.
    static void offer(const ActionRegistry& registry, Canvas* canvas, const QString& prompt, QWidget* parent);

private:
    CommandPalette(const ActionRegistry& registry, Canvas* canvas, QWidget* parent);

    void showMatches();
    bool eventFilter(QObject* watched, QEvent* event) override;

    const ActionRegistry& m_registry;
    Canvas* m_canvas;
    QLineEdit* m_search;
    QListWidget* m_list;
    std::vector<std::function<void()>> m_runs; ///< For each row of the list.
};

} // namespace terrace
