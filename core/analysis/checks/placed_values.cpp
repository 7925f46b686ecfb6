#include "analysis/checks/placed_values.h"

#include "model/field.h"
#include "model/job_scope.h"

#include <set>
#include <utility>

namespace terrace {
namespace {

bool hasTilesWithValues(const Scene& scene)
{
    return std::ranges::any_of(scene.tilesets, [&](const Shared<Tileset>& tileset) {
        return std::ranges::any_of(tileset->tiles, [&](const auto& tile) {
            return !tile.second.properties.empty() || scene.types->type(tile.second.className);
        });
    });
}

Words nameOfOwner(const Scene& scene, const ValuePlace& place)
{
    if (place.propId != 0 || place.tile)
        return nameOf(scene, {place.layerId, place.propId, place.cell});
    if (const Layer* layer = scene.layer(place.layerId))
        return {translatable("ProblemReport", "the layer “%1”"), {verbatim(layer->name)}};
    return {translatable("ProblemReport", "the scene")};
}

/// The owner's own properties, and its values in force. Null if it is gone.
std::pair<Properties*, Values> editOwner(Scene& scene, const ValuePlace& place)
{
    if (place.propId != 0) {
        Prop* prop = scene.editProp(place.propId);
        return {prop ? &prop->properties : nullptr, prop ? valuesOf(scene, *prop) : Values()};
    }
    if (Tileset* tileset = place.tile ? scene.editTileset(place.tile.tilesetId()) : nullptr) {
        Tile& tile = tileset->tiles[place.tile.tileId()];
        return {&tile.properties, valuesOf(scene, tile)};
    }
    if (Layer* layer = scene.editLayer(place.layerId))
        return {&layer->properties, valuesOf(scene, *layer)};
    return {&scene.properties, valuesOf(scene)};
}

} // namespace

void inspectValues(const Scene& scene, const std::function<bool(const Value&, const ValuePlace&)>& isFaulty)
{
    const auto inspect = [&](const Values& values, ValuePlace place) {
        bool found = false;
        forEachValue(values, [&](const Value& value, const PropertyPath& path) {
            place.path = path;
            found = isFaulty(value, place) || found;
        });
        return found;
    };
    inspect(valuesOf(scene), {});
    const bool readsTiles = hasTilesWithValues(scene);
    std::set<TileRef> seenTiles;
    std::set<std::pair<std::string_view, TileRef>> soundKinds;
    for (const Layer& layer : scene.layers) {
        inspect(valuesOf(scene, layer), {layer.id});
        layer.props.forEach([&](const Prop& prop) {
            stopIfCancelled();
            const std::pair<std::string_view, TileRef> kind(prop.className, prop.tile.plain());
            if (prop.properties.empty() && soundKinds.contains(kind))
                return;
            if (!inspect(valuesOf(scene, prop), {layer.id, prop.id}) && prop.properties.empty())
                soundKinds.insert(kind);
        });
        if (!readsTiles)
            continue;
        TileRef last;
        layer.tiles.forEach([&](Cell cell, TileRef tile) {
            if (std::exchange(last, tile) != tile && seenTiles.insert(tile.plain()).second)
                inspect(valuesOf(scene, scene.tile(tile)), {layer.id, 0, tile.plain(), cell});
        });
    }
}

Problem problemWithValue(const ProblemKind& kind, const Stage& stage, const ValuePlace& place)
{
    std::string name;
    for (const std::string& step : place.path)
        name += (name.empty() ? "" : ".") + step;
    Problem problem{
        .kind = &kind,
        .words = {{translatable("ProblemReport", "“%1” of %2"), {verbatim(name), nameOfOwner(stage.scene(), place)}}},
        .field = place.path};
    if (place.propId != 0 || place.tile)
        problem.things = {{place.layerId, place.propId, place.cell}};
    if (place.propId != 0)
        problem.place = stage.prop(place.propId).bounds().grown(1);
    else if (place.tile)
        problem.place = stage.scene()
                            .grid.pixelsOf(rectOf(place.cell))
                            .translated(rounded(stage.layer(place.layerId)->state.offset));
    return problem;
}

void applyNewValue(Scene& scene, const Stage& /*stage*/, const Fix& fix)
{
    const auto [own, values] = editOwner(scene, fix.place);
    const Value* value = findValue(values, fix.place.path);
    if (!value)
        return;
    const TypeField* field = value->field;
    Property property = field ? blankValue(*scene.types, kindWanted(*value), field->typeName) : value->property;
    property.value = fix.text;
    property.map.clear();
    setValue(*own, values, fix.place.path, std::move(property));
}

ValueKind kindWanted(const Value& value)
{
    if (!value.field)
        return value.kind;
    const bool isItem = value.field->kind == ValueKind::List && value.property.name != value.field->name;
    return isItem ? value.field->itemKind : value.field->kind;
}

const FixKind locateFile{
    .key = "locate-file",
    .name = translatable("ProblemReport", "Locate…"),
    .describe = [](const Scene&, const Fix&) -> Words {
        return {translatable("ProblemReport", "Say where the file is now.")};
    },
    .apply =
        [](Scene& scene, const Stage&, const Fix& fix) {
            if (!fix.text.empty())
                editPaths(scene, [&](std::string& path) { path = path == fix.oldPath ? fix.text : path; });
        },
    .asksForFile = true,
};

} // namespace terrace
