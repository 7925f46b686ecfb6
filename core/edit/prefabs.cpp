#include "edit/prefabs.h"

#include "draw/groups.h"
#include "edit/groups.h"
#include "edit/properties.h"
#include "edit/props.h"
#include "model/ids.h"
#include "model/limits.h"

#include <set>
#include <utility>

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
    std::map<int, int> groupIds;
    for (SortingGroup group : copies.groups) {
        const int id = copies.wasCut && !scene.group(group.id) ? group.id : takeGroupId(scene);
        groupIds[std::exchange(group.id, id)] = id;
        scene.groups.edit().push_back(std::move(group));
    }
    if (!copies.groups.empty()) {
        for (SortingGroup& group : std::span(scene.groups.edit()).last(copies.groups.size()))
            group.parentId = groupIds[group.parentId];
    }

    std::vector<int> layerIds;
    for (const Prop& prop : copies.props)
        layerIds.push_back(layerFor(prop.id));
    renumberCopies(scene, copies.props, copies.wasCut);
    std::vector<int> added;
    for (Prop& prop : copies.props) {
        prop.groupId = groupIds[prop.groupId];
        const int layerId = layerIds[added.size()];
        added.push_back(prop.id);
        putProp(scene, layerId, std::move(prop));
    }
    return added;
}

/// Has the wishes about props that came back name the layer where they are now.
void followWithWishes(Scene& scene, std::span<const int> propIds, int layerId)
{
    for (FrontWish& wish : scene.wishes.edit()) {
        for (Thing* thing : {&wish.front, &wish.behind})
            thing->layerId = std::ranges::count(propIds, thing->propId) > 0 ? layerId : thing->layerId;
    }
}

/// `renumbered` are the copies that didn't keep their ids.
void relinkCopies(const Scene& scene, std::span<Prop* const> renumbered)
{
    std::map<std::pair<int, int>, std::vector<Prop*>> byCopy;
    for (Prop* prop : renumbered) {
        if (prop->prefab.prefabId != 0)
            byCopy[{prop->prefab.prefabId, prop->prefab.copyId}].push_back(prop);
    }
    if (byCopy.empty())
        return;
    std::map<std::pair<int, int>, std::size_t> sizes;
    for (const Layer& layer : scene.layers)
        layer.props.forEach([&](const Prop& prop) { ++sizes[{prop.prefab.prefabId, prop.prefab.copyId}]; });
    for (const auto& [copy, props] : byCopy) {
        const bool isWhole = scene.prefab(copy.first) && props.size() >= sizes[copy];
        for (Prop* prop : props)
            prop->prefab = isWhole ? PrefabLink{copy.first, props.front()->id, prop->prefab.memberId} : PrefabLink{};
    }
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

std::map<std::string, std::string> renumberCopies(Scene& scene, std::span<Prop> copies, bool keepsFreeIds)
{
    std::vector<Prop*> renumbered;
    for (Prop& prop : copies) {
        if (keepsFreeIds && !scene.prop(prop.id))
            countPast(scene.nextPropId, prop.id);
        else
            renumbered.push_back(&prop);
    }
    std::map<std::string, std::string> newIds;
    for (Prop* prop : renumbered) {
        const int id = takePropId(scene);
        newIds[std::to_string(std::exchange(prop->id, id))] = std::to_string(id);
    }
    for (Prop& prop : copies)
        redirectReferences(prop.properties, newIds);
    relinkCopies(scene, renumbered);
    return newIds;
}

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
    for (Prop& prop : copies.props) {
        prop.position = scene.grid.pixelToPlane(origin + prop.position);
        if (prefab.id != 0)
            prop.prefab = {.prefabId = prefab.id, .memberId = prop.id};
    }
    std::vector<int> added = addCopies(scene, std::move(copies), [=](int) { return layerId; });
    if (prefab.wasCut && !scene.wishes->empty())
        followWithWishes(scene, added, layerId);
    return added;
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
    for (Prop& prop : prefab.props) {
        keepReferences(prop.properties, ids);
        prop.prefab = {};
    }
}

} // namespace terrace
