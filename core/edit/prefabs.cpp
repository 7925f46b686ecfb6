#include "edit/prefabs.h"

#include "draw/groups.h"
#include "edit/groups.h"
#include "edit/properties.h"
#include "edit/props.h"
#include "model/limits.h"

#include <set>

namespace terrace {

namespace {

/// In the order of their layers and lists, which is the inner order of a group.
std::vector<int> inSceneOrder(const Scene& scene, std::span<const int> propIds)
{
    const std::set<int> wanted(propIds.begin(), propIds.end());
    std::vector<int> ordered;
    for (const Layer& layer : scene.layers) {
        layer.props.forEach([&](const Prop& prop) {
            if (wanted.contains(prop.id))
                ordered.push_back(prop.id);
        });
    }
    return ordered;
}

Prefab copiesOf(const Scene& scene, std::span<const int> propIds)
{
    Prefab copies;
    std::set<int> groupIds;
    for (const int id : inSceneOrder(scene, propIds)) {
        copies.props.push_back(*scene.prop(id));
        for (const int groupId : groupPath(scene, copies.props.back().groupId)) {
            if (groupIds.insert(groupId).second)
                copies.groups.push_back(*scene.group(groupId));
        }
    }
    return copies;
}

/// Adds props under new ids, in new groups. `layerFor` is asked with each one's old id.
std::vector<int> addCopies(Scene& scene, Prefab copies, const std::function<int(int)>& layerFor)
{
    int freeGroupId = nextGroupId(scene);
    std::map<int, int> groupIds;
    for (const SortingGroup& group : copies.groups)
        groupIds[group.id] = freeGroupId++;
    for (SortingGroup& group : copies.groups) {
        group.id = groupIds[group.id];
        group.parentId = groupIds[group.parentId];
        scene.groups.edit().push_back(group);
    }

    std::map<std::string, std::string> newIds;
    for (int id = scene.nextPropId; const Prop& prop : copies.props)
        newIds[std::to_string(prop.id)] = std::to_string(id++);
    std::vector<int> added;
    for (Prop& prop : copies.props) {
        prop.groupId = groupIds[prop.groupId];
        redirectReferences(prop.properties, newIds);
        added.push_back(addProp(scene, layerFor(prop.id), prop));
    }
    return added;
}

void keepReferences(Properties& properties, const std::set<std::string>& ids)
{
    for (Property& property : properties) {
        if (property.type == "object" && property.map.empty() && !ids.contains(property.value))
            property.value = "0";
        keepReferences(property.members, ids);
    }
}

} // namespace

Prefab capturePrefab(const Stage& stage, std::span<const int> propIds)
{
    Prefab prefab = copiesOf(stage.scene(), propIds);
    std::vector<Vec2> feet;
    double lowestLift = limits::pixelCoordinate;
    for (const Prop& prop : prefab.props) {
        feet.push_back(stage.prop(prop.id).foot());
        lowestLift = std::min(lowestLift, stage.prop(prop.id).layer->state.lift());
    }
    if (feet.empty())
        return prefab;
    const Vec2 middle = boundsOf(feet).centre();
    const Vec2 held = std::ranges::min(feet, {}, [&](Vec2 foot) { return lengthOf(foot - middle); });
    for (Prop& prop : prefab.props) {
        const Stage::PlacedProp placed = stage.prop(prop.id);
        prop.position = tidyPosition(placed.foot() - placed.entry->figure.solid.pivot - held);
        prop.elevation = tidyElevation(prop.elevation + placed.layer->state.lift() - lowestLift);
        prop.templatePath.clear();
    }
    return prefab;
}

std::vector<int> placePrefab(Scene& scene, int layerId, const Prefab& prefab, Vec2 pixel)
{
    if (!scene.layer(layerId))
        return {};
    Prefab copies = prefab;
    const Vec2 origin = pixel - stateOf(scene, *scene.layer(layerId)).offset;
    for (Prop& prop : copies.props)
        prop.position = scene.grid.pixelToPlane(origin + prop.position);
    return addCopies(scene, std::move(copies), [=](int) { return layerId; });
}

std::vector<int> duplicateProps(Scene& scene, std::span<const int> propIds, Vec2 pixels)
{
    std::vector<int> added =
        addCopies(scene, copiesOf(scene, propIds), [&](int id) { return scene.layerOfProp(id)->id; });
    moveProps(scene, added, pixels);
    return added;
}

Vec2 heldFootprint(const Prefab& prefab, const Looks& looks)
{
    for (const Prop& prop : prefab.props) {
        if (const ArtSolid solid = prop.tile ? looks.ofProp(prop).solid : ArtSolid();
            lengthOf(prop.position + solid.pivot) < 0.01)
            return solid.footprint;
    }
    return {1, 1};
}

void dropOutsideReferences(Prefab& prefab)
{
    std::set<std::string> ids;
    for (const Prop& prop : prefab.props)
        ids.insert(std::to_string(prop.id));
    for (Prop& prop : prefab.props)
        keepReferences(prop.properties, ids);
}

} // namespace terrace
