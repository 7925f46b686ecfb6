#include "engines/scene_contents.h"

#include "analysis/orders.h"
#include "draw/link_index.h"
#include "draw/placement.h"
#include "draw/shapes.h"
#include "engines/typed_json.h"
#include "model/fields.h"
#include "model/job_scope.h"
#include "model/values.h"
#include "play/sight_blocks.h"

#include <set>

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

Json tileJson(const Scene& scene, TileRef ref, const ExportPlace& place)
{
    const Tile& tile = scene.tile(ref);
    const Tileset* tileset = scene.tileset(ref.tilesetId());
    const Values values = valuesOf(scene, tile);
    JsonObject json;
    json.set("tileset", tileset ? tileset->name : "")
        .set("id", ref.tileId())
        .optional("name", tile.name())
        .optional("class", tile.className)
        .optional("properties", toProperties(values));
    addFields(json, values, place);
    return json.take();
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

/// The numbers of a chunk's cells, row by row; nothing if all are 0.
template <typename Read>
std::optional<Json> chunkNumbers(Read&& read)
{
    std::string text = "[";
    bool any = false;
    for (int index = 0; index < chunkSide * chunkSide; ++index) {
        const double value = read(index);
        any = any || value != 0;
        if (const int whole = floorToInt(value); whole == value)
            files::appendWhole(text, whole);
        else
            text += files::numberText(value);
        text += ',';
    }
    text.back() = ']';
    return any ? std::optional(Json::verbatim(std::move(text))) : std::nullopt;
}

std::set<Cell> chunksInUse(const Scene& scene)
{
    std::set<Cell> keys;
    const auto addKeys = [&](const auto& cells) {
        std::ranges::copy(cells.chunkKeys(), std::inserter(keys, keys.end()));
    };
    for (const Layer& layer : scene.layers)
        addKeys(layer.tiles);
    const Cell last = chunkOf({scene.grid.columns - 1, scene.grid.rows - 1});
    for (int y = keys.empty() ? 0 : last.y + 1; y <= last.y; ++y) {
        for (int x = 0; x <= last.x; ++x)
            keys.insert({x, y});
    }
    addKeys(scene.heights);
    addKeys(scene.obstacles);
    return keys;
}

} // namespace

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
    const auto add = [&](const Thing& thing, TileRef tile, const Affine& placement) {
        for (const Prop& shape : scene.tile(tile).collision) {
            std::vector<Vec2> points =
                collisionOutline(shape, *scene.tileset(tile.tilesetId()), stage.looks().frame(tile)->size());
            std::ranges::transform(points, points.begin(), placement);
            colliders.push_back({thing, shape.shape, std::move(points)});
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
            add({staged.layer->id, 0, cell}, tile,
                Affine::shift(centre)
                    * tilePlacement(*scene.tileset(tile.tilesetId()), tile, stage.looks().frame(tile)->size(),
                                    scene.grid));
        });
        staged.layer->props.forEach([&](const Prop& prop) {
            if (const Stage::PlacedProp placed = prop.visible && !scene.tile(prop.tile).collision.empty()
                    ? stage.prop(prop.id)
                    : Stage::PlacedProp())
                add({staged.layer->id, prop.id}, prop.tile,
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
        json.set("foot", placed.foot())
            .optional("elevation", prop.elevation + placed.layer->state.lift() + placed.groundHeight);
    else
        json.set("shape", shapeName(prop.shape))
            .set("points", jsonList(drawnOutline(stage, prop)))
            .optional("text", prop.text);
    const Values values = valuesOf(stage.scene(), prop);
    json.optional("hidden", !prop.visible).optional("group", prop.groupId).optional("properties", toProperties(values));
    const double raised = prop.elevation + placed.layer->state.lift() + placed.groundHeight;
    const Cell cell = stage.scene().grid.cellAt(markPoint(placed) + Vec2(0, raised));
    json.set("cell", Point(cell.x, cell.y));
    addPicture(json, stage.scene(), prop.tile);
    if (const ThingType* type = typeOf(stage.scene(), prop))
        json.set("type", type->name);
    addFields(json, values, place);
    return json.take();
}

void addContents(JsonObject& root, const Stage& stage, const ExportPlace& place)
{
    const Scene& scene = stage.scene();
    Json props = Json::array();
    Json shapes = Json::array();
    for (const Layer& layer : scene.layers)
        layer.props.forEach([&](const Prop& prop) {
            (prop.tile ? props : shapes)
                .items.push_back(Json::verbatim(files::writeJson(propJson(stage, prop, place))));
        });
    const auto colliderJson = [](const Collider& collider) {
        JsonObject json;
        json.set("layer", collider.thing.layerId);
        collider.thing.propId ? json.set("prop", collider.thing.propId)
                              : json.set("cell", Point(collider.thing.cell.x, collider.thing.cell.y));
        return json.set("shape", shapeName(collider.shape)).set("points", jsonList(collider.points)).take();
    };
    root.set("layers", jsonList(scene.layers, [&](const Layer& layer) { return layerJson(scene, layer, place); }))
        .set("props", std::move(props))
        .set("shapes", std::move(shapes))
        .set("colliders", jsonList(collidersOf(stage), colliderJson))
        .set("groups",
             jsonList(*scene.groups,
                      [](const SortingGroup& group) {
                          return JsonObject()
                              .set("id", group.id)
                              .set("name", group.name)
                              .optional("parent", group.parentId)
                              .take();
                      }))
        .set("regions", jsonList(*scene.regions, [&](const Region& region) { return regionJson(scene, region); }));
}

CellChunks cellChunks(const Stage& stage, const ExportPlace& place)
{
    const Scene& scene = stage.scene();
    CellChunks result{.tiles = Json::array()};
    std::unordered_map<std::uint32_t, int> numbers{{0, 0}};
    const auto numberOf = [&](TileRef tile) {
        const auto [entry, isNew] = numbers.try_emplace(tile.plain().bits, static_cast<int>(numbers.size()));
        if (isNew)
            result.tiles.items.push_back(tileJson(scene, tile, place));
        return entry->second;
    };
    CellReader reader(scene);
    SightBlocks blocks(stage);
    std::vector<CellFacts> facts(std::size_t{chunkSide} * chunkSide);
    for (const Cell key : chunksInUse(scene)) {
        stopIfCancelled();
        for (int index = 0; index < std::ssize(facts); ++index) {
            const Cell cell{key.x * chunkSide + index % chunkSide, key.y * chunkSide + index / chunkSide};
            facts[index] = scene.sight.solidsBlock ? blocks.addedTo(reader.at(cell), cell) : reader.at(cell);
        }
        JsonObject chunk;
        chunk.set("chunk", Point(key.x, key.y));
        const auto add = [](JsonObject& to, const std::string& name, auto read) {
            if (std::optional<Json> values = chunkNumbers(read))
                to.set(name, std::move(*values));
        };
        add(chunk, "open", [&](int index) { return facts[index].open ? 1 : 0; });
        add(chunk, "floor", [&](int index) { return facts[index].floor; });
        add(chunk, "ground", [&](int index) { return facts[index].ground; });
        add(chunk, "top", [&](int index) { return facts[index].top; });
        JsonObject layers;
        for (const Layer& layer : scene.layers) {
            if (const TileMap::Chunk* tiles = layer.tiles.chunk(key))
                add(layers, std::to_string(layer.id), [&](int index) { return numberOf((*tiles)[index]); });
        }
        result.chunks[key] = chunk.set("tiles", layers.take()).take();
    }
    return result;
}

} // namespace terrace
