#include "scripting/scene_slot.h"

#include "edit/cell_sets.h"
#include "formats/scene_limits.h"
#include "formats/syntax/fault.h"
#include "model/limits.h"

namespace terrace {
namespace {

template <typename T>
T& existing(T* thing)
{
    if (!thing)
        throw ScriptError(ScriptError::tr("This is no longer part of the map."));
    return *thing;
}

template <typename List>
auto* itemOf(List& list, int index)
{
    return index >= 0 && index < std::ssize(list) ? &list[index] : nullptr;
}

} // namespace

Scene& SceneSlot::edit()
{
    if (isReadOnly)
        throw ScriptError(ScriptError::tr("This asset is read-only."));
    return scene;
}

const std::shared_ptr<const Stage>& SceneSlot::stage()
{
    if (!lastStage || lastStage->scene() != scene)
        lastStage = std::make_shared<const Stage>(scene, art, lastStage.get());
    return lastStage;
}

Scene SceneSlot::finished() const
{
    Scene clipped = scene;
    for (Layer& layer : clipped.layers) {
        if (scene.grid.endless || scene.grid.cells().contains(layer.tiles.bounds()))
            continue;
        scene.layer(layer.id)->tiles.forEach([&](Cell cell, TileRef) {
            if (!isPaintable(scene.grid, cell))
                layer.tiles.set(cell, {});
        });
    }
    for (const Shared<Tileset>& tileset : scene.tilesets) {
        if (tileset->isSheet())
            checkRange("tileSize", std::min(tileset->tileWidth, tileset->tileHeight), 1, limits::pictureSide);
    }
    files::inFile(path, [&] { files::checkLimits(clipped); });
    return clipped;
}

const Layer& ThingRef::layer() const
{
    return existing(slot->scene.layer(id));
}

Layer& ThingRef::editLayer() const
{
    return existing(slot->edit().editLayer(id));
}

const Prop& ThingRef::prop() const
{
    return existing(slot->scene.prop(id));
}

Prop& ThingRef::editProp() const
{
    return existing(slot->edit().editProp(id));
}

const Tileset& ThingRef::tileset() const
{
    return existing(slot->scene.tileset(id));
}

Tileset& ThingRef::editTileset() const
{
    return existing(slot->edit().editTileset(id));
}

Tile& ThingRef::editTile() const
{
    checkTile(tileset(), inner);
    return editTileset().tiles[inner];
}

const TerrainSet& ThingRef::terrainSet() const
{
    return existing(itemOf(tileset().terrainSets, inner));
}

TerrainSet& ThingRef::editTerrainSet() const
{
    return existing(itemOf(editTileset().terrainSets, inner));
}

const Rule& ThingRef::rule() const
{
    return existing(itemOf(*existing(slot->scene.derivedOf(id)).rules, inner));
}

Rule& ThingRef::editRule() const
{
    return existing(itemOf(existing(slot->edit().editDerivedOf(id)).rules.edit(), inner));
}

void checkTile(const Tileset& tileset, int tileId)
{
    if (tileId < 0
        || (tileset.isSheet() ? tileId >= tileset.idLimit() : !tileset.missing && !tileset.tiles.contains(tileId)))
        throw ScriptError(ScriptError::tr("The tileset has no tile %1.").arg(tileId));
}

void checkRange(const QString& name, double value, double least, double most)
{
    if (value >= least && value <= most)
        return;
    throw ScriptError(ScriptError::tr("%1 must be from %2 to %3, and is %4.")
                          .arg(name, QString::number(least, 'g', 12), QString::number(most, 'g', 12),
                               QString::number(value, 'g', 12)));
}

} // namespace terrace
