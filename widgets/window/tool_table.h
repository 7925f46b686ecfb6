#pragma once

#include "canvas/tool.h"
#include "forms/action_row.h"

namespace terrace {

struct ToolRow {
    ActionRow action{}; ///< Its id, words, icon and key; empty for a separator.
    std::shared_ptr<Tool> tool{};
    bool snaps = false; ///< Whether the choice of snapping is among its options.
    bool hasRadius = false;
    bool rollsDice = false; ///< Whether Random acts on it.
};

/// Every tool, in the order of the toolbar. The first is current at the start.
std::vector<ToolRow> makeTools();

} // namespace terrace
