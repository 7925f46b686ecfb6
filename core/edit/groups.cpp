#include "edit/groups.h"

#include "draw/groups.h"
#include "model/ids.h"

#include <set>

namespace terrace {
namespace {

/// Calls `visit` with each grouped prop and its groups, from the outermost in.
void forEachGroupMember(const Scene& scene, const std::function<void(const Prop&, const std::vector<int>&)>& visit)
{
    for (const Layer& layer : scene.layers) {
        layer.props.forEach([&](const Prop& prop) {
            if (const std::vector<int> path = groupPath(scene, prop.groupId); !path.empty())
                visit(prop, path);
        });
    }
}

std::vector<int> groupsOfProp(const Scene& scene, int propId)
{
    const Prop* prop = scene.prop(propId);
    return groupPath(scene, prop ? prop->groupId : 0);
}

std::set<int> outermostGroups(const Scene& scene, std::span<const int> propIds)
{
    std::set<int> roots;
    for (const int id : scene.groups->empty() ? std::span<const int>() : propIds) {
        if (const std::vector<int> path = groupsOfProp(scene, id); !path.empty())
            roots.insert(path.front());
    }
    return roots;
}

} // namespace

std::vector<int> withGroupMates(const Scene& scene, std::span<const int> propIds)
{
    std::vector<int> all;
    if (const std::set<int> roots = outermostGroups(scene, propIds); !roots.empty()) {
        const std::set<int> given(propIds.begin(), propIds.end());
        forEachGroupMember(scene, [&](const Prop& prop, const std::vector<int>& path) {
            if (roots.contains(path.front()) && !given.contains(prop.id))
                all.push_back(prop.id);
        });
    }
    all.insert(all.end(), propIds.begin(), propIds.end());
    return all;
}

int commonGroup(const Scene& scene, std::span<const int> propIds)
{
    std::vector<int> common = groupsOfProp(scene, propIds.empty() ? 0 : propIds.front());
    for (std::size_t i = 1; i < propIds.size() && !common.empty(); ++i) {
        const std::vector<int> path = groupsOfProp(scene, propIds[i]);
        common.erase(std::ranges::mismatch(common, path).in1, common.end());
    }
    return common.empty() ? 0 : common.back();
}

int groupProps(Scene& scene, std::span<const int> propIds, std::string name)
{
    const std::set<int> chosen(propIds.begin(), propIds.end());
    std::set<int> partial;
    forEachGroupMember(scene, [&](const Prop& prop, const std::vector<int>& path) {
        if (!chosen.contains(prop.id))
            partial.insert(path.begin(), path.end());
    });

    SortingGroup made{.id = takeGroupId(scene), .name = std::move(name)};
    for (const int id : groupPath(scene, commonGroup(scene, propIds)))
        made.parentId = partial.contains(id) ? id : made.parentId;

    std::set<int> nested;
    for (const int id : chosen) {
        const std::vector<int> path = groupsOfProp(scene, id);
        const auto whole = std::ranges::find_if(path, [&](int group) { return !partial.contains(group); });
        if (whole != path.end())
            nested.insert(*whole);
        else if (Prop* prop = scene.editProp(id))
            prop->groupId = made.id;
    }
    for (SortingGroup& group : scene.groups.edit())
        group.parentId = nested.contains(group.id) ? made.id : group.parentId;
    scene.groups.edit().push_back(made);
    return made.id;
}

void ungroupProps(Scene& scene, std::span<const int> propIds)
{
    const std::set<int> roots = outermostGroups(scene, propIds);
    for (const int id : withGroupMates(scene, propIds)) {
        if (const Prop* prop = scene.prop(id); prop && roots.contains(prop->groupId))
            scene.editProp(id)->groupId = 0;
    }
    for (SortingGroup& group : scene.groups.edit())
        group.parentId = roots.contains(group.parentId) ? 0 : group.parentId;
    dropEmptyGroups(scene);
}

void dropEmptyGroups(Scene& scene)
{
    if (scene.groups->empty())
        return;
    std::set<int> used;
    forEachGroupMember(scene,
                       [&](const Prop&, const std::vector<int>& path) { used.insert(path.begin(), path.end()); });
    if (used.size() < scene.groups->size())
        std::erase_if(scene.groups.edit(), [&](const SortingGroup& group) { return !used.contains(group.id); });
}

bool moveInGroup(Scene& scene, int propId, bool forward)
{
    const Layer* layer = scene.layerOfProp(propId);
    if (!layer)
        return false;
    const int groupId = scene.prop(propId)->groupId;
    const std::vector<Prop> props = layer->props.toVector();

    // A unit is a member or a nested group, as places in the list. The units share out those places anew.
    std::vector<std::vector<std::size_t>> units;
    std::vector<std::size_t> places;
    std::map<int, std::size_t> unitOfGroup;
    std::size_t own = 0;
    for (std::size_t i = 0; i < props.size(); ++i) {
        const std::vector<int> path = groupPath(scene, props[i].groupId);
        auto step = std::ranges::find(path, groupId);
        if (step == path.end())
            continue;
        const std::size_t unit =
            ++step == path.end() ? units.size() : unitOfGroup.try_emplace(*step, units.size()).first->second;
        units.resize(std::max(units.size(), unit + 1));
        units[unit].push_back(i);
        places.push_back(i);
        own = props[i].id == propId ? unit : own;
    }
    if (forward ? own + 1 >= units.size() : own == 0)
        return false;
    std::swap(units[own], units[forward ? own + 1 : own - 1]);

    std::vector<Prop> reordered = props;
    auto place = places.begin();
    for (const std::vector<std::size_t>& unit : units) {
        for (const std::size_t from : unit)
            reordered[*place++] = props[from];
    }
    PropList list;
    for (Prop& prop : reordered)
        list.append(std::move(prop));
    scene.editLayer(layer->id)->props = std::move(list);
    return true;
}

} // namespace terrace
