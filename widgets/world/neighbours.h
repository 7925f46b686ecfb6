#pragma once

namespace terrace {

class SceneTabs;
class Workbench;

/// Has each canvas show the maps that touch its own in their world, dimmed. A double click on one with the Select tool
/// opens it.
void showNeighbours(SceneTabs& tabs, Workbench& workbench);

} // namespace terrace
