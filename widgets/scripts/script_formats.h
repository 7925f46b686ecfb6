#pragma once

#include "scripts/script_runner.h"

class QMenu;

namespace terrace {

/// Fills the two menus with the formats and targets that scripts have registered. `report` gets what was written.
void offerScriptFormats(ScriptRunner& runner, const Desk& desk, QMenu& exports, QMenu& imports,
                        const std::function<void(const QString&)>& report);

} // namespace terrace
