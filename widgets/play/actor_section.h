#pragma once

#include "forms/section_panel.h"

namespace terrace {

/// Makes actors of the selected points and paths.
void addActorSection(SectionPanel& panel);

} // namespace terrace
