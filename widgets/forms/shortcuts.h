#pragma once

#include "forms/action_row.h"

#include <QKeySequence>

namespace terrace {

/// The keys that the user gave the action, or else its own.
QList<QKeySequence> shortcutsOf(const ActionRow& row);
/// Keeps them in the user's settings.
void setShortcutsOf(const ActionRow& row, const QList<QKeySequence>& keys);
void resetShortcuts();

} // namespace terrace
