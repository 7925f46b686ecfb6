#pragma once

#include "forms/section_panel.h"

namespace terrace {

/// The chosen terrain's cost and height, shown with its tileset.
void addTerrainSection(SectionPanel& panel);

} // namespace terrace
