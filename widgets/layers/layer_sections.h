#pragma once

#include "forms/section_panel.h"

namespace terrace {

/// Adds the rows for a layer's floor and weight.
using FloorFields = std::function<void(FieldForm&, const Owners<Layer>&)>;

/// What the inspector shows of a layer.
void addLayerSections(SectionPanel& panel, const CurrentDocument& current, const FloorFields& addFloorFields);

} // namespace terrace
