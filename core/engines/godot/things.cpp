#include "draw/shapes.h"
#include "engines/godot/level.h"
#include "engines/godot/sprites.h"
#include "engines/godot/typed_values.h"
#include "engines/typed_json.h"
#include "model/references.h"

#include <glm/common.hpp>

#include <algorithm>

namespace terrace {
namespace {

/// Gives a node the values of fields. Those that lead to nodes are listed in its metadata, for the level to fill in.
void setFields(GodotSceneText::Node& node, const Values& values, const GodotLevel& level, bool isOfOurScript)
{
    JsonObject links;
    for (const Value& value : values) {
        if (isOfOurScript ? !value.field : value.property.name == "scene")
            continue;
        const std::string variable = godotVariable(value.property.name, isOfOurScript);
        const bool isAscii = std::ranges::all_of(variable, [](char c) { return c > 0; });
        if (needsNodes(value))
            links.set(variable, toJson(value.property.name));
        else
            node.values.emplace_back(isAscii ? variable : GodotSceneText::quoted(variable),
                                     godotValue(value, level.host));
    }
    if (Json list = links.take(); !list.items.empty())
        node.metadata.add("links", std::move(list));
}

void addPath(GodotSceneText& text, const std::string& parent, const std::string& name, std::vector<Vec2> points,
             Vec2 origin, Json metadata = {})
{
    points.erase(std::ranges::unique(points).begin(), points.end());
    std::vector<Vec2> withHandles;
    for (const Vec2 point : points)
        withHandles.insert(withHandles.end(), {Vec2(0), Vec2(0), point - origin});
    const std::string curve = text.resource(
        "Curve2D",
        {{"_data", "{\"points\": " + text.points(withHandles) + '}'}, {"point_count", std::to_string(points.size())}});
    text.node({parent, name, "Path2D", {{"curve", curve}}, std::move(metadata)});
}

void addRoutes(GodotSceneText& text, const Grid& grid, const Values& values, const std::string& parent, Vec2 origin)
{
    for (const Value& value : values) {
        std::vector<Vec2> points;
        for (const Cell cell :
             (value.kind == ValueKind::Route ? routeIn(value.property) : std::nullopt).value_or(std::vector<Cell>()))
            points.push_back(grid.cellCentre(cell));
        if (!points.empty())
            addPath(text, parent, value.property.name, std::move(points), origin,
                    JsonObject().set("field", value.property.name).take());
    }
}

/// At ground level, which is where bodies move.
std::vector<Vec2> groundOutlineOf(const Stage& stage, const Prop& prop)
{
    const Stage::PlacedProp placed = stage.prop(prop.id);
    std::vector<Vec2> outline = prop.tile ? std::vector{placed.foot()} : drawnOutline(stage, prop);
    for (Vec2& point : outline)
        point.y += prop.tile ? 0 : elevationOf(placed);
    return outline;
}

Vec2 standingPointOf(const Prop& prop, const std::vector<Vec2>& outline)
{
    if (prop.tile || !isClosed(prop.shape) || prop.shape == PropShape::Text)
        return outline.front();
    Vec2 low = outline.front();
    Vec2 high = low;
    for (const Vec2 point : outline) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    return (low + high) / 2.0;
}

void addThing(GodotSceneText& text, const GodotLevel& level, const Prop& prop, const std::string& parent)
{
    const Stage& stage = level.bundle.stage;
    const std::vector<Vec2> outline = groundOutlineOf(stage, prop);
    const Vec2 origin = standingPointOf(prop, outline);
    const bool isMarker = outline.size() == 1 || prop.shape == PropShape::Text;
    const bool isReplaced = !level.host.sceneOf(prop.id).empty();
    const ThingType* type = isReplaced ? nullptr : typeOf(stage.scene(), prop);
    const Values values = valuesOf(stage.scene(), prop);

    GodotSceneText::Node node{.parent = parent,
                              .name = level.names.of(prop.id),
                              .type = isMarker ? "Marker2D" : "Area2D",
                              .values = {{"position", GodotSceneText::vector(origin)}},
                              .metadata = propJson(stage, prop, level.bundle.place),
                              .group = isReplaced ? "" : classOf(stage.scene(), prop),
                              .uniqueId = prop.id};
    if (!prop.visible)
        node.values.emplace_back("visible", "false");
    if (const int storey = level.barriers.plan().floors().storeyOf(elevationOf(stage.prop(prop.id)));
        storey > 0 && !isMarker) {
        for (const char* key : {"collision_layer", "collision_mask"})
            node.values.emplace_back(key, std::to_string(godotLayersOf(1U << storey)));
    }
    node.values.emplace_back("script",
                             level.script(text, type ? level.typeScripts.at(type->name) : "terrace/thing.gd"));
    if (type)
        setFields(node, values, level, true);
    const std::string path = text.node(node);

    if (!isMarker)
        addGodotOutline(text, {path, "Outline"}, isClosed(prop.shape), outline, origin);
    if (prop.shape == PropShape::Path && !prop.tile)
        addPath(text, path, "Path", outline, origin);
    addRoutes(text, stage.scene().grid, values, path, origin);
    addGodotBodies(text, level, level.barriers.ofProp(prop.id), path, "Body", origin);
}

} // namespace

void addGodotInstances(GodotSceneText& text, const GodotLevel& level, const GodotPart& part, const std::string& sorted)
{
    const Stage& stage = level.bundle.stage;
    const Scene& scene = stage.scene();
    const auto add = [&](GodotSceneText::Node node, const std::string& file, Vec2 foot, const Values& values,
                         bool isVisible) {
        node.parent = sorted;
        node.instance = text.file("PackedScene", file);
        node.values = {{"position", GodotSceneText::vector(foot)}};
        if (!isVisible)
            node.values.emplace_back("visible", "false");
        setFields(node, values, level, false);
        node.metadata.add("stands_in", toJson(true));
        text.node(node);
    };
    for (const Prop* prop : part.props) {
        const std::string& file = level.host.sceneOf(prop->id);
        if (file.empty())
            continue;
        const std::string plain = level.names.plainNameOf(*prop).substr(0, 45);
        const std::string id = ' ' + std::to_string(prop->id);
        add({.name = plain.ends_with(id) ? plain : plain + id,
             .metadata = propJson(stage, *prop, level.bundle.place),
             .group = classOf(scene, *prop)},
            file, standingPointOf(*prop, groundOutlineOf(stage, *prop)), valuesOf(scene, *prop),
            prop->visible && (!prop->tile || stage.prop(prop->id).layer->state.visible));
    }
    for (const Thing& thing : part.replacedCells) {
        const StagedLayer& staged = *stage.layer(thing.layerId);
        const TileRef ref = staged.layer->tiles.at(thing.cell);
        const Values values = valuesOf(scene, scene.tile(ref));
        JsonObject metadata;
        metadata.set("layer", thing.layerId)
            .set("cell", Point(thing.cell.x, thing.cell.y))
            .optional("elevation", staged.state.lift() + scene.heights.at(thing.cell));
        addFields(metadata, values, level.bundle.place);
        add({.name = level.names.of(thing), .metadata = metadata.take(), .group = scene.tile(ref).className},
            level.host.sceneOf(ref),
            scene.grid.cellCentre(thing.cell) + staged.state.offset + Vec2(0, staged.state.lift()), values,
            staged.state.visible);
    }
}

void addGodotThings(GodotSceneText& text, const GodotLevel& level, const GodotPart& part)
{
    const std::string props = text.node({".", "Props", "Node2D"});
    const std::string shapes = text.node({".", "Shapes", "Node2D"});
    for (const Prop* prop : part.props)
        addThing(text, level, *prop, prop->tile ? props : shapes);
}

} // namespace terrace
