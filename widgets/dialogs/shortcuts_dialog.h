#pragma once

#include <QDialog>

class QTreeWidget;

namespace terrace {

/// A list of shortcuts that can be searched.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    explicit ShortcutsDialog(QWidget* parent = nullptr);

    /// An action that has no shortcut is left out.
    void add(const QString& group, const QString& name, const QAction& action);

private:
    void showMatches(const QString& text);

    QTreeWidget* m_list;
};

} // namespace terrace
