#pragma once

#include "canvas/workbench.h"

namespace terrace {

/// Every tool, in the order of the toolbar. The first is current at the start.
std::vector<ToolRow> makeTools();

} // namespace terrace
