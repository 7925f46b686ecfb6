#pragma once

#include "depth/settings.h"
#include "grid/cell_walk.h"
#include "model/character.h"
#include "model/derived.h"
#include "model/export_settings.h"
#include "model/layer.h"
#include "model/play_settings.h"
#include "model/prefab.h"
#include "model/sorting.h"
#include "model/stamp.h"
#include "model/types.h"

namespace terrace {

/// Pixels for each cell, from 0 to limits::cellHeight.
using HeightMap = CellMap<std::int16_t>;

/// A Tiled template as it was read, so that its props are written back with only what they change.
struct PropTemplate {
    std::string path{};
    bool missing = false;
    Prop prop{};

    bool operator==(const PropTemplate&) const = default;
};

/// Where new ids come from while a file is edited; see ids.h. It is not saved, so it makes no two scenes differ.
struct IdRun {
    int next = 0; ///< 0 while ids are counted.

    bool operator==(const IdRun&) const { return true; }
};

/// Everything that is saved. A copy is cheap, because it shares whatever is large, and it is safe to read on
/// another thread. Undo, previews and background work all just keep a copy.
struct Scene {
    Grid grid{};
    RowOrder rowOrder = RowOrder::RightDown;
    std::string className{};
    std::optional<Colour> background{};
    Vec2 parallaxOrigin{0, 0}; ///< With this pixel in the middle of the view, parallax moves no layer.
    DepthSettings depth{};
    double storeyHeight = 0; ///< Pixels by which each floor lifts its layers.
    MotionSettings motion{};
    WalkSettings walk{};
    SightSettings sight{};
    StreamSettings stream{};
    ExportSettings exporting{};
    std::string exportFolder{}; ///< Absolute; empty until the scene is first exported.
    std::vector<Shared<Tileset>> tilesets{};
    /// From the bottom up. A group comes just before the layers that it holds.
    std::vector<Layer> layers{};
    std::vector<Derived> derived{};
    Shared<std::vector<PropTemplate>> templates{};
    Shared<TypeBook> types{}; ///< Change them through `applyTypes`.
    HeightMap heights{}; ///< How far each cell is raised, with all that is on it.
    HeightMap obstacles{}; ///< Painted heights that block sight, above the cell's ground.
    Shared<std::vector<SortingGroup>> groups{};
    Shared<std::vector<Region>> regions{}; ///< Where they overlap, the later one holds.
    Shared<std::vector<FrontWish>> wishes{};
    Shared<std::map<int, Stamp>> stamps{}; ///< By slot, from 1.
    Shared<std::vector<Prefab>> prefabs{};
    Shared<std::vector<Character>> characters{};
    CellMap<std::int16_t> explored{}; ///< 1 for the cells that are known when play begins.
    std::vector<std::string> dismissed{}; ///< The keys of the suggestions that the designer has turned down.
    int nextLayerId = 1;
    int nextPropId = 1;
    IdRun idRun{};
    Properties properties{};
    Extras extras{};
    Inherited inherited{};

    bool operator==(const Scene&) const = default;

    /// These give null for an unknown id.
    const Layer* layer(int id) const;
    Layer* editLayer(int id);
    const Tileset* tileset(int id) const;
    Tileset* editTileset(int id);
    const Prop* prop(int id) const;
    Prop* editProp(int id);
    const Layer* layerOfProp(int propId) const;
    const SortingGroup* group(int id) const;
    const Region* region(int id) const;
    const Prefab* prefab(int id) const;
    const Character* character(std::string_view name) const;
    /// Null unless the layer is derived.
    const Derived* derivedOf(int layerId) const;
    Derived* editDerivedOf(int layerId);

    /// A default tile where the reference leads nowhere.
    const Tile& tile(TileRef ref) const;
    /// The cells of a fixed map; of an endless one, the painted cells, or its nominal size while it has none.
    Rect usedCells() const;
};

/// A layer's settings after those of its groups are applied.
struct LayerState {
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    Colour tint{};
    Vec2 offset{0, 0};
    Vec2 parallax{1, 1};
    Vec2 slide{0, 0}; ///< The part of `offset` that parallax adds in one view.
    int floor = 0;
    double storeyLift = 0; ///< The part of `offset` by which its floor lifts it; below 0 for a cellar.
    double weight = 0;

    /// The part of `offset` that raises the layer, in pixels; the rest slides it over the ground.
    double lift() const
    {
        const double own = slide.y - offset.y - storeyLift;
        return storeyLift + (offset.x == slide.x && own > 0 ? own : 0);
    }
    bool operator==(const LayerState&) const = default;
};

LayerState stateOf(const Scene& scene, const Layer& layer);

/// From where a prop is drawn to where it stands, in the grid's plane.
Vec2 dropToGround(const Grid& grid, double elevation);

/// Whole pixels by which layers are moved, by layer id.
using Slides = std::map<int, Vec2>;

/// How far parallax moves each layer that has any, in a view whose middle is the scene pixel `viewCentre`.
Slides parallaxSlides(const Scene& scene, Vec2 viewCentre);

/// Calls `change` on the path of every picture, tileset, template, file property and reference to a map,
/// those of the types included.
void editPaths(Scene& scene, const std::function<void(std::string&)>& change);
void editPaths(Tileset& tileset, const std::function<void(std::string&)>& change);
void editPaths(Properties& properties, const std::function<void(std::string&)>& change);

/// Changes each tile of the stored stamps, prefabs, rules and rooms. What is left with no tile is dropped.
void editStoredTiles(Scene& scene, const std::function<TileRef(TileRef)>& change);

} // namespace terrace
