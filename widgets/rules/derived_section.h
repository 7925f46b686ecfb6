#pragma once

#include "canvas/workbench.h"
#include "forms/section_panel.h"
#include "session/document.h"

namespace terrace {

/// Says what the current layer follows, and offers to unpin or bake it.
void addDerivedSection(SectionPanel& panel, const CurrentDocument& current);

/// Marks the pinned cells of the current layer, and names the rule that put what the mouse points at.
void markDerived(const Canvas& canvas, QPainter& painter);

} // namespace terrace
