#pragma once

#include "forms/section_panel.h"

namespace terrace {

/// What the inspector shows of the scene itself.
void addSceneSections(SectionPanel& panel);

} // namespace terrace
