#include "model/scene.h"

#include "model/limits.h"

#include <glm/common.hpp>

#include <utility>

namespace terrace {
namespace {

using PathChange = std::function<void(std::string&)>;

void editPath(std::string& path, const PathChange& change)
{
    if (!path.empty())
        change(path);
}

void editPropPaths(Prop& prop, const PathChange& change)
{
    editPath(prop.templatePath, change);
    editPaths(prop.properties, change);
}

void editTiles(std::vector<TileRef>& tiles, const std::function<TileRef(TileRef)>& change)
{
    std::ranges::transform(tiles, tiles.begin(), change);
    std::erase(tiles, TileRef());
}

void editTiles(Derived& derived, const std::function<TileRef(TileRef)>& change)
{
    for (Rule& rule : derived.rules.edit()) {
        for (CellTest& test : rule.tests)
            editTiles(test.tiles, change);
        for (RuleOutput& output : rule.outputs)
            editTiles(output.tiles, change);
        std::erase_if(rule.outputs, [](const RuleOutput& output) { return output.tiles.empty(); });
    }
    for (Room& room : derived.rooms.edit()) {
        room.floor = room.floor ? change(room.floor) : TileRef();
        for (WallPiece& wall : room.walls)
            wall.tile = change(wall.tile);
        std::erase_if(room.walls, [](const WallPiece& wall) { return !wall.tile; });
    }
    for (Opening& opening : derived.openings.edit())
        opening.piece.tile = change(opening.piece.tile);
    std::erase_if(derived.openings.edit(), [](const Opening& opening) { return !opening.piece.tile; });
}

} // namespace

const Layer* Scene::layer(int id) const
{
    const auto found = std::ranges::find(layers, id, &Layer::id);
    return found != layers.end() ? &*found : nullptr;
}

Layer* Scene::editLayer(int id)
{
    const auto found = std::ranges::find(layers, id, &Layer::id);
    return found != layers.end() ? &*found : nullptr;
}

const Tileset* Scene::tileset(int id) const
{
    const auto found = std::ranges::find(tilesets, id, [](const auto& set) { return set->id; });
    return found != tilesets.end() ? &**found : nullptr;
}

Tileset* Scene::editTileset(int id)
{
    const auto found = std::ranges::find(tilesets, id, [](const auto& set) { return set->id; });
    return found != tilesets.end() ? &found->edit() : nullptr;
}

const Prop* Scene::prop(int id) const
{
    const Layer* holder = layerOfProp(id);
    return holder ? holder->props.find(id) : nullptr;
}

Prop* Scene::editProp(int id)
{
    for (Layer& holder : layers) {
        if (Prop* found = holder.props.edit(id))
            return found;
    }
    return nullptr;
}

const Layer* Scene::layerOfProp(int propId) const
{
    const auto found = std::ranges::find_if(layers, [&](const Layer& holder) { return holder.props.find(propId); });
    return found != layers.end() ? &*found : nullptr;
}

const SortingGroup* Scene::group(int id) const
{
    const auto found = std::ranges::find(*groups, id, &SortingGroup::id);
    return id != 0 && found != groups->end() ? &*found : nullptr;
}

const Region* Scene::region(int id) const
{
    const auto found = std::ranges::find(*regions, id, &Region::id);
    return found != regions->end() ? &*found : nullptr;
}

const Prefab* Scene::prefab(int id) const
{
    const auto found = std::ranges::find(*prefabs, id, &Prefab::id);
    return id != 0 && found != prefabs->end() ? &*found : nullptr;
}

const Character* Scene::character(std::string_view name) const
{
    const auto found = std::ranges::find(*characters, name, &Character::name);
    return !name.empty() && found != characters->end() ? &*found : nullptr;
}

const Derived* Scene::derivedOf(int layerId) const
{
    const auto found = std::ranges::find_if(
        derived, [&](const Derived& each) { return std::ranges::count(each.layerIds, layerId) > 0; });
    return found != derived.end() ? &*found : nullptr;
}

Derived* Scene::editDerivedOf(int layerId)
{
    const Derived* found = derivedOf(layerId);
    return found ? &derived[found - derived.data()] : nullptr;
}

const Tile& Scene::tile(TileRef ref) const
{
    static const Tile plain;
    const Tileset* set = tileset(ref.tilesetId());
    return set ? set->tile(ref.tileId()) : plain;
}

Rect Scene::usedCells() const
{
    Rect used;
    for (const Layer& each : layers) {
        if (grid.endless)
            used = used.united(each.tiles.bounds());
    }
    return used.isEmpty() ? grid.cells() : used;
}

LayerState stateOf(const Scene& scene, const Layer& layer)
{
    LayerState state;
    for (const Layer* each = &layer; each; each = each->parentId ? scene.layer(each->parentId) : nullptr) {
        state.visible = state.visible && each->visible;
        state.locked = state.locked || each->locked;
        state.opacity *= each->opacity;
        state.tint = multiplied(state.tint, each->tint.value_or(Colour{}));
        state.offset += each->offset;
        state.parallax *= each->parallax;
        state.floor += each->floor;
        state.weight += each->weight.value_or(each->floor * scene.depth.floorWeight);
    }
    state.storeyLift = state.floor * scene.storeyHeight;
    state.offset.y -= state.storeyLift;
    return state;
}

Vec2 dropToGround(const Grid& grid, double elevation)
{
    return {grid.shape == GridShape::Isometric ? elevation : 0, elevation};
}

Slides parallaxSlides(const Scene& scene, Vec2 viewCentre)
{
    constexpr double furthest = limits::pixelCoordinate / 4;
    Slides slides;
    for (const Layer& layer : scene.layers) {
        if (const LayerState state = stateOf(scene, layer);
            state.parallax != Vec2(1) && state.visible && layer.kind != LayerKind::Group) {
            const Vec2 slide = (1.0 - state.parallax) * (viewCentre - scene.parallaxOrigin);
            slides[layer.id] = rounded(glm::clamp(slide, -furthest, furthest));
        }
    }
    return slides;
}

void editPaths(Properties& properties, const PathChange& change)
{
    for (Property& property : properties) {
        if (property.type == "file")
            editPath(property.value, change);
        editPath(property.map, change);
        editPaths(property.members, change);
    }
}

void editPaths(Tileset& tileset, const PathChange& change)
{
    editPath(tileset.sourcePath, change);
    editPath(tileset.sheet.path, change);
    editPaths(tileset.properties, change);
    for (auto& [id, tile] : tileset.tiles) {
        editPath(tile.image.path, change);
        editPaths(tile.properties, change);
        for (Prop& shape : tile.collision)
            editPropPaths(shape, change);
    }
    for (TerrainSet& set : tileset.terrainSets) {
        editPaths(set.properties, change);
        for (Terrain& terrain : set.terrains)
            editPaths(terrain.properties, change);
    }
}

void editPaths(Scene& scene, const PathChange& change)
{
    editPaths(scene.properties, change);
    for (Shared<Tileset>& tileset : scene.tilesets)
        editPaths(tileset.edit(), change);
    TypeBook book = *scene.types;
    editPaths(book, change);
    if (book != *scene.types)
        scene.types = std::move(book);
    for (PropTemplate& source : scene.templates.edit()) {
        editPath(source.path, change);
        editPropPaths(source.prop, change);
    }
    for (Character& character : scene.characters.edit()) {
        editPath(character.sheet.path, change);
        for (ImageRef& frame : character.frames)
            editPath(frame.path, change);
    }
    for (Prefab& prefab : scene.prefabs.edit()) {
        for (Prop& prop : prefab.props)
            editPropPaths(prop, change);
    }
    for (Layer& layer : scene.layers) {
        editPath(layer.image.path, change);
        editPaths(layer.properties, change);
        layer.props.editAll([&](Prop& prop) { editPropPaths(prop, change); });
    }
}

void editStoredTiles(Scene& scene, const std::function<TileRef(TileRef)>& change)
{
    for (auto& [slot, stamp] : scene.stamps.edit()) {
        for (Stamp::Mark& mark : stamp.marks)
            mark.tile = change(mark.tile);
        std::erase_if(stamp.marks, [](const Stamp::Mark& mark) { return !mark.tile; });
    }
    std::erase_if(scene.stamps.edit(), [](const auto& slot) { return slot.second.isEmpty(); });
    for (Prefab& prefab : scene.prefabs.edit())
        editTiles(prefab, change);
    std::erase_if(scene.prefabs.edit(), std::mem_fn(&Prefab::isEmpty));
    for (Derived& derived : scene.derived)
        editTiles(derived, change);
}

} // namespace terrace
