#include "forms/shortcuts.h"

#include <QSettings>

namespace terrace {

namespace {

QString settingOf(const ActionRow& row)
{
    return QString("shortcuts/") + row.id;
}

QList<QKeySequence> keysIn(const QString& text)
{
    return text.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(text);
}

} // namespace

QList<QKeySequence> shortcutsOf(const ActionRow& row)
{
    return keysIn(QSettings().value(settingOf(row), row.shortcuts).toString());
}

void setShortcutsOf(const ActionRow& row, const QList<QKeySequence>& keys)
{
    if (keys == keysIn(row.shortcuts))
        QSettings().remove(settingOf(row));
    else
        QSettings().setValue(settingOf(row), QKeySequence::listToString(keys));
}

void resetShortcuts()
{
    QSettings().remove("shortcuts");
}

} // namespace terrace
