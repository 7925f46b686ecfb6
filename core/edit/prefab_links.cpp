#include "edit/prefab_links.h"

#include "draw/groups.h"
#include "edit/groups.h"
#include "edit/prefabs.h"
#include "edit/properties.h"
#include "model/ids.h"

#include <set>
#include <utility>

namespace terrace {
namespace {

/// Members take their ids as props do, so a reference says by its id whether it points inside the prefab.
void linkMembers(Scene& scene, Prefab& prefab, int copyId)
{
    std::map<std::string, std::string> memberIds;
    for (Prop& member : prefab.props) {
        Prop& prop = *scene.editProp(member.id);
        const bool isMember = prop.prefab.prefabId == prefab.id && originalOf(scene, prop);
        member.id = isMember ? prop.prefab.memberId : takePropId(scene);
        member.prefab = {};
        member.templatePath.clear();
        prop.prefab = {prefab.id, copyId, member.id};
        memberIds[std::to_string(prop.id)] = std::to_string(member.id);
    }
    for (Prop& member : prefab.props)
        redirectReferences(member.properties, memberIds);
}

/// Gives the prefab, whose props still name the scene's groups, those groups under ids of its own.
void takeInGroups(const Scene& scene, const PrefabCopy& copy, Prefab& prefab)
{
    std::map<int, int> ids;
    int freeId = 1;
    for (const auto& [own, placed] : copy.groupOfGroup)
        ids[placed] = own;
    for (const SortingGroup& group : std::exchange(prefab.groups, {}))
        freeId = std::max(freeId, group.id + 1);
    std::set<int> taken;
    for (Prop& member : prefab.props) {
        const std::vector<int> path = groupPath(scene, member.groupId);
        const auto outer = std::ranges::find(path, copy.groupOfGroup.at(0));
        member.groupId = 0;
        for (const int id : std::span(outer != path.end() ? outer + 1 : path.begin(), path.end())) {
            SortingGroup group = *scene.group(id);
            group.id = ids.contains(id) ? ids[id] : ids[id] = freeId++;
            group.parentId = std::exchange(member.groupId, group.id);
            if (taken.insert(id).second)
                prefab.groups.push_back(std::move(group));
        }
    }
}

Prefab& storedPrefab(Scene& scene, int id)
{
    return *std::ranges::find(scene.prefabs.edit(), id, &Prefab::id);
}

} // namespace

int savePrefab(Scene& scene, const Stage& stage, std::span<const int> propIds, std::string name)
{
    Prefab prefab = capturePrefab(stage, propIds);
    if (prefab.isEmpty())
        return 0;
    prefab.name = std::move(name);
    prefab.id = takePrefabId(scene);
    linkMembers(scene, prefab, prefab.props.front().id);
    return scene.prefabs.edit().emplace_back(std::move(prefab)).id;
}

void removePrefab(Scene& scene, int prefabId)
{
    for (const PrefabCopy& copy : copiesOfPrefab(scene, prefabId))
        unlinkCopy(scene, copy);
    std::erase_if(scene.prefabs.edit(), [&](const Prefab& prefab) { return prefab.id == prefabId; });
}

void applyToPrefab(Scene& scene, const PrefabCopy& copy, std::span<const int> joining)
{
    std::vector<std::pair<PrefabCopy, PrefabOverrides>> followers;
    for (const PrefabCopy& other : copiesOfPrefab(scene, copy.prefabId)) {
        if (other.copyId != copy.copyId)
            followers.emplace_back(other, overridesOf(scene, other));
    }

    std::set<int> members(copy.propIds.begin(), copy.propIds.end());
    for (const int id : joining) {
        if (const Prop* prop = scene.prop(id); prop && !originalOf(scene, *prop))
            members.insert(id);
    }
    Prefab prefab = *scene.prefab(copy.prefabId);
    prefab.props.clear();
    for (const Layer& layer : scene.layers) {
        layer.props.forEach([&](const Prop& prop) {
            if (members.contains(prop.id))
                prefab.props.push_back(asMember(scene, copy, prop, layer));
        });
    }
    takeInGroups(scene, copy, prefab);
    linkMembers(scene, prefab, copy.copyId);
    storedPrefab(scene, copy.prefabId) = std::move(prefab);

    for (const auto& [follower, kept] : followers)
        conformCopy(scene, follower, kept);
    dropEmptyGroups(scene);
}

void resetOverrides(Scene& scene, const PrefabCopy& copy, const PrefabOverrides& overrides)
{
    PrefabOverrides kept = overridesOf(scene, copy);
    std::erase_if(kept, [&](const PrefabOverride& each) { return std::ranges::count(overrides, each) > 0; });
    conformCopy(scene, copy, kept);
    dropEmptyGroups(scene);
}

void unlinkCopy(Scene& scene, const PrefabCopy& copy)
{
    for (const int id : copy.propIds)
        scene.editProp(id)->prefab = {};
}

} // namespace terrace
