#include "forms/sections.h"

namespace terrace {

Condition inspecting(Subject subject, const Condition& also)
{
    return
        [=](const Document& document) { return document.selection().subject == subject && (!also || also(document)); };
}

Condition inspectingTiles()
{
    return inspecting(Subject::Tiles, whenAll(theCurrentTileset(), [](const Tileset& each) { return !each.missing; }));
}

} // namespace terrace
