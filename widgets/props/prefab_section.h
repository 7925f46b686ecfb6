#pragma once

#include "forms/action_row.h"
#include "forms/section_panel.h"

namespace terrace {

/// Apply, Reset and Unlink, for the copy of a prefab that is selected in the current document, which may be null.
ActionRows prefabActions(const CurrentDocument& current);

/// Says which prefab the selected props come from, and lists what their copy overrides.
void addPrefabSection(SectionPanel& panel, const CurrentDocument& current);

} // namespace terrace
