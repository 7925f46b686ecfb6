#pragma once

#include "forms/section_panel.h"

namespace terrace {

/// What the inspector shows of the selected props.
void addPropNameSection(SectionPanel& panel);
void addPropPlaceSections(SectionPanel& panel);
void addGroupSection(SectionPanel& panel, const CurrentDocument& current);

} // namespace terrace
