#pragma once

#include "forms/action_row.h"

#include <QList>
#include <QObject>

class QAction;
class QKeyEvent;
class QMenu;

namespace terrace {

/// Turns action rows into QActions, and keeps them in step with the rows' `whyNot` and `checked`.
class ActionRegistry : public QObject {
    Q_OBJECT

public:
    struct Entry {
        ActionRow row;
        QString group; ///< The title of its menu.
        QAction* action;
    };

    /// The shortcuts work anywhere in `window`, except for the keys that a focused text field uses.
    explicit ActionRegistry(QWidget* window);

    /// Appends the rows to the menu. The result has their separators too, ready for a toolbar.
    QList<QAction*> add(QMenu* menu, const ActionRows& rows);
    /// Null for an unknown id.
    QAction* action(const char* id) const;
    const std::vector<Entry>& entries() const { return m_entries; }
    /// Gives one of `entries` this key alone, or none. Returns the name of the action that had the key, if any did.
    QString rebind(const Entry& rebound, const QKeySequence& key);
    void resetKeys();

    /// Call it whenever something that the rows look at may have changed.
    void refresh();

signals:
    /// The key of an action that can't be used was pressed.
    void refused(const QString& whyNot);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isTyping(const QWidget& focused, const QKeyEvent& key) const;
    QAction* create(const ActionRow& row);

    QWidget* m_window;
    bool m_tabbedToFocus = false;
    std::vector<Entry> m_entries;
};

/// A menu text without its `&` and its ellipsis.
QString plainLabel(const QString& text);

} // namespace terrace
