#include "engines/scene_contents.h"

#include "analysis/orders.h"
#include "draw/link_index.h"
#include "draw/placement.h"
#include "draw/shapes.h"
#include "engines/typed_json.h"
#include "model/fields.h"
#include "model/job_scope.h"
#include "model/values.h"

namespace terrace {

namespace {

template <typename Owner>
std::string keyOfChoice(const Fields<Owner>& fields, const char* key, const Owner& owner)
{
    return std::get<std::string>(findField(fields, key)->get(owner));
}

Json shapeName(PropShape shape)
{
    return toJson(keyOfChoice(propFields(), "shape", {.shape = shape}));
}

/// What a sprite shows.
void addPicture(JsonObject& prop, const Scene& scene, TileRef ref)
{
    const Tileset* tileset = scene.tileset(ref.tilesetId());
    if (!tileset)
        return;
    prop.set("tile", JsonObject().set("tileset", tileset->name).set("id", ref.tileId()).take());
    const std::string name = scene.tile(ref).name();
    prop.set("picture", name.empty() ? tileset->name + '_' + std::to_string(ref.tileId()) : name);
}

Json regionJson(const Scene& scene, const Region& region)
{
    return JsonObject()
        .set("id", region.id)
        .set("name", region.name)
        .set("outline", jsonList(region.outline, [&](Vec2 ground) { return scene.grid.groundToPixel(ground); }))
        .set("baseDepth", depthOfGround(scene, region.basePoint))
        .set("baseOrder", region.baseOrder)
        .take();
}

} // namespace

double elevationOf(const Stage::PlacedProp& placed)
{
    return placed.entry->prop->elevation + placed.layer->state.lift() + placed.groundHeight;
}

std::vector<Vec2> drawnOutline(const Stage& stage, const Prop& shape)
{
    std::vector<Vec2> points = shapeOutline(shape, stage.scene().grid);
    const Vec2 offset = stage.prop(shape.id).offset();
    for (Vec2& point : points)
        point += offset;
    return points;
}

std::vector<Collider> collidersOf(const Stage& stage)
{
    const Scene& scene = stage.scene();
    std::vector<Collider> colliders;
    const auto add = [&](const Thing& thing, TileRef tile, double elevation, const Affine& placement) {
        for (const Prop& shape : scene.tile(tile).collision) {
            std::vector<Vec2> points =
                collisionOutline(shape, *scene.tileset(tile.tilesetId()), stage.looks().frame(tile)->size());
            std::ranges::transform(points, points.begin(), placement);
            colliders.push_back({thing, shape.shape, std::move(points), elevation});
        }
    };
    const auto hasShapes = [](const Shared<Tileset>& tileset) {
        return std::ranges::any_of(tileset->tiles, [](const auto& tile) { return !tile.second.collision.empty(); });
    };
    if (std::ranges::none_of(scene.tilesets, hasShapes))
        return colliders;
    for (const StagedLayer& staged : stage.layers()) {
        staged.layer->tiles.forEach([&](Cell cell, TileRef tile) {
            if (scene.tile(tile).collision.empty())
                return;
            const Vec2 centre =
                stage.projection().cellCentre(cell) + staged.state.offset - Vec2(0, scene.heights.at(cell));
            add({staged.layer->id, 0, cell}, tile, staged.state.lift() + scene.heights.at(cell),
                Affine::shift(centre)
                    * tilePlacement(*scene.tileset(tile.tilesetId()), tile, stage.looks().frame(tile)->size(),
                                    scene.grid));
        });
        staged.layer->props.forEach([&](const Prop& prop) {
            if (const Stage::PlacedProp placed = prop.visible && !scene.tile(prop.tile).collision.empty()
                    ? stage.prop(prop.id)
                    : Stage::PlacedProp())
                add({staged.layer->id, prop.id}, prop.tile, elevationOf(placed),
                    Affine::shift(placed.entry->anchor + placed.offset() - Vec2(0, prop.elevation))
                        * placed.entry->figure.placement);
        });
    }
    return colliders;
}

Json gridJson(const Grid& grid)
{
    JsonObject json;
    for (const char* key : {"shape", "shifted", "parity"})
        json.set(key, keyOfChoice(gridFields(), key, grid));
    return json.set("columns", grid.columns)
        .set("rows", grid.rows)
        .set("endless", grid.endless)
        .set("cellSize", grid.cellSize())
        .set("step", grid.step())
        .set("origin", grid.cellCentre({0, 0}))
        .set("stride", strideOf(grid))
        .take();
}

Json layerJson(const Scene& scene, const Layer& layer, const ExportPlace& place)
{
    constexpr std::array kinds{"tiles", "props", "image", "group"};
    const LayerState state = stateOf(scene, layer);
    JsonObject json;
    json.set("id", layer.id)
        .set("name", layer.name)
        .set("kind", kinds.at(static_cast<int>(layer.kind)))
        .set("role", keyOfChoice(layerFields(), "role", layer))
        .set("visible", state.visible)
        .optional("parent", layer.parentId)
        .optional("floor", state.floor)
        .optional("class", layer.className)
        .optional("properties", toProperties(valuesOf(scene, layer)));
    addFields(json, valuesOf(scene, layer), place);
    if (layer.blend != BlendMode::Normal && layer.kind != LayerKind::Group)
        json.set("blend", keyOfChoice(layerFields(), "blend", layer));
    if (state.parallax != Vec2(1))
        json.set("parallax", state.parallax);
    return json.take();
}

Json propJson(const Stage& stage, const Prop& prop, const ExportPlace& place)
{
    const Stage::PlacedProp placed = stage.prop(prop.id);
    JsonObject json;
    json.set("id", prop.id)
        .set("layer", placed.layer->layer->id)
        .optional("name", prop.name)
        .optional("class", classOf(stage.scene(), prop));
    if (prop.tile)
        json.set("foot", placed.foot()).optional("elevation", elevationOf(placed));
    else
        json.set("shape", shapeName(prop.shape))
            .set("points", jsonList(drawnOutline(stage, prop)))
            .optional("text", prop.text)
            .optional("elevation", elevationOf(placed));
    const Values values = valuesOf(stage.scene(), prop);
    json.optional("hidden", !prop.visible).optional("group", prop.groupId).optional("properties", toProperties(values));
    const Cell cell = stage.scene().grid.cellAt(markPoint(placed) + Vec2(0, elevationOf(placed)));
    json.set("cell", Point(cell.x, cell.y));
    addPicture(json, stage.scene(), prop.tile);
    if (const ThingType* type = typeOf(stage.scene(), prop))
        json.set("type", type->name);
    addFields(json, values, place);
    return json.take();
}

void addContents(JsonStream& root, const Stage& stage, const ExportPlace& place)
{
    const Scene& scene = stage.scene();
    root.list("layers", scene.layers, [&](const Layer& layer) { return layerJson(scene, layer, place); });
    for (const bool areSprites : {true, false}) {
        root.list(areSprites ? "props" : "shapes", [&](const JsonStream::AddItem& add) {
            for (const Layer& layer : scene.layers) {
                layer.props.forEach([&](const Prop& prop) {
                    if (bool(prop.tile) == areSprites)
                        add(files::writeJson(propJson(stage, prop, place)));
                });
            }
        });
    }
    root.list("colliders", collidersOf(stage), [](const Collider& collider) {
        JsonObject json;
        json.set("layer", collider.thing.layerId);
        collider.thing.propId ? json.set("prop", collider.thing.propId)
                              : json.set("cell", Point(collider.thing.cell.x, collider.thing.cell.y));
        return json.set("shape", shapeName(collider.shape)).set("points", jsonList(collider.points)).take();
    });
    root.list("groups", *scene.groups, [](const SortingGroup& group) {
        return JsonObject().set("id", group.id).set("name", group.name).optional("parent", group.parentId).take();
    });
    root.list("regions", *scene.regions, [&](const Region& region) { return regionJson(scene, region); });
}

} // namespace terrace
