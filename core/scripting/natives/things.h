#pragma once

#include "model/fields.h"
#include "model/ids.h"
#include "scripting/natives.h"

namespace terrace {

/// Calls `visit(thing, fields)` on whatever `ref` names.
template <typename Visit>
auto readThing(const ThingRef& ref, Visit&& visit)
{
    switch (ref.kind) {
    case ThingRef::LayerThing:
        return visit(ref.layer(), layerFields());
    case ThingRef::Object:
        return visit(ref.prop(), propFields());
    case ThingRef::TilesetThing:
        return visit(ref.tileset(), tilesetFields());
    case ThingRef::TileThing:
        return visit(ref.tile(), tileFields());
    case ThingRef::WangSet:
        return visit(ref.terrainSet(), terrainSetFields());
    case ThingRef::RuleThing:
        return visit(ref.rule(), ruleFields());
    default:
        return visit(std::as_const(ref.slot->scene), sceneFields());
    }
}

template <typename Visit>
void editThing(const ThingRef& ref, Visit&& visit)
{
    switch (ref.kind) {
    case ThingRef::LayerThing:
        return visit(ref.editLayer(), layerFields());
    case ThingRef::Object:
        return visit(ref.editProp(), propFields());
    case ThingRef::TilesetThing:
        return visit(ref.editTileset(), tilesetFields());
    case ThingRef::TileThing:
        return visit(ref.editTile(), tileFields());
    case ThingRef::WangSet:
        return visit(ref.editTerrainSet(), terrainSetFields());
    case ThingRef::RuleThing:
        return visit(ref.editRule(), ruleFields());
    default:
        return visit(ref.slot->edit(), sceneFields());
    }
}

/// What scripts make takes ids from here up to the random ones, until it joins a map. store.js has the same number.
constexpr int firstLooseId = 9'000'000;
constexpr bool isLooseId(int id)
{
    return id >= firstLooseId && id < firstRandomId;
}

/// A slot for a layer, an object or a tileset that belongs to no map.
SlotPtr scratchSlot();
/// Throws unless it is no tile, or one that a tileset of the scene has.
void checkTile(const Scene& scene, TileRef tile);

} // namespace terrace
