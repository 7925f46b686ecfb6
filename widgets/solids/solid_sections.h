#pragma once

#include "forms/section_panel.h"

namespace terrace {

/// The solid of the selected props, or of the selected tiles, in the inspector.
void addPropSolidSection(SectionPanel& panel, const CurrentDocument& current);
void addTileSolidSection(SectionPanel& panel, const CurrentDocument& current);

} // namespace terrace
