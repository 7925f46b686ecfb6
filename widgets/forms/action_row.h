#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace terrace {

/// One thing that a user can do. Menus, toolbars and the list of shortcuts are all made from these rows.
struct ActionRow {
    const char* id = ""; ///< Stable; also the QAction's object name.
    QString text{};
    const char* icon = nullptr; ///< A name in resources/icons.
    const char* shortcuts = ""; ///< In portable text, separated by "; ".
    QString help{};
    std::function<void()> run{};
    /// Why it can't be used just now; empty when it can.
    std::function<QString()> whyNot{};
    /// Set for an action that is on or off.
    std::function<bool()> checked{};
};

/// A row with an empty id is a separator.
using ActionRows = std::vector<ActionRow>;

} // namespace terrace
