#pragma once

#include "model/field.h"
#include "model/scene.h"

namespace terrace {

/// The settings of each kind of thing. Keys are part of the file format: add to them, never rename one.
const Fields<Grid>& gridFields();
const Fields<DepthSettings>& depthFields();
const Fields<MotionSettings>& motionFields();
const Fields<WalkSettings>& walkFields();
const Fields<SightSettings>& sightFields();
const Fields<StreamSettings>& streamFields();
const Fields<Character>& characterFields();
const Fields<Clip>& clipFields();
/// These are also the last rows of `propFields`.
Fields<Prop> actorFields();
const Fields<ExportSettings>& exportFields();
const Fields<Region>& regionFields();
const Fields<SortingGroup>& groupFields();
const Fields<Scene>& sceneFields();
const Fields<Layer>& layerFields();
const Fields<Tileset>& tilesetFields();
const Fields<Tile>& tileFields();
const Fields<Prop>& propFields();
const Fields<Terrain>& terrainFields();
const Fields<TerrainSet>& terrainSetFields();
const Fields<Rule>& ruleFields();

/// The scene's tables of settings. Calls `visit(key, fields, part)`, where `part(scene)` is what the table describes.
/// In a `.terrace` file a table is the object called `key`; in a Tiled file its rows are the map's properties.
template <typename Visit>
void forEachSettingsTable(Visit&& visit)
{
    visit("grid", gridFields(), std::mem_fn(&Scene::grid));
    visit("depth", depthFields(), std::mem_fn(&Scene::depth));
    visit("motion", motionFields(), std::mem_fn(&Scene::motion));
    visit("walk", walkFields(), std::mem_fn(&Scene::walk));
    visit("sight", sightFields(), std::mem_fn(&Scene::sight));
    visit("stream", streamFields(), std::mem_fn(&Scene::stream));
    visit("export", exportFields(), std::mem_fn(&Scene::exporting));
}

/// `tiled`, `formula`, `foot`, `depth-buffer` or `exact`.
std::string_view keyOf(Order order);

} // namespace terrace
