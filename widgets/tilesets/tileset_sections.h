#pragma once

#include "forms/section_panel.h"

namespace terrace {

/// What the inspector shows of a tileset, and of the selected tiles.
void addTilesetSections(SectionPanel& panel);
void addTileNameSections(SectionPanel& panel, const CurrentDocument& current, const ActionRow& editCollision);
void addTilePlaceSections(SectionPanel& panel);

} // namespace terrace
