#include "edit/prefab_overrides.h"

#include "draw/groups.h"
#include "edit/prop_settings.h"
#include "edit/props.h"
#include "model/ids.h"

#include <set>

namespace terrace {
namespace {

using OverrideKind = PrefabOverride::Kind;

bool isAmong(const PrefabOverrides& overrides, const PrefabOverride& one)
{
    return std::ranges::find(overrides, one) != overrides.end();
}

const Property* ownPropertyNamed(const Prop& prop, const std::string& name)
{
    const auto found = std::ranges::find(prop.properties, name, &Property::name);
    return found != prop.properties.end() ? &*found : nullptr;
}

/// The names of those that differ, or that only one of the two has.
std::vector<std::string> differingProperties(const Prop& prop, const Prop& original)
{
    std::vector<std::string> names;
    for (const Property& property : original.properties) {
        if (const Property* own = ownPropertyNamed(prop, property.name); !own || *own != property)
            names.push_back(property.name);
    }
    for (const Property& property : prop.properties) {
        if (!ownPropertyNamed(original, property.name))
            names.push_back(property.name);
    }
    return names;
}

void copyProperty(Prop& to, const Prop& from, const std::string& name)
{
    const Property* source = ownPropertyNamed(from, name);
    const auto own = std::ranges::find(to.properties, name, &Property::name);
    if (source)
        (own != to.properties.end() ? *own : to.properties.emplace_back()) = *source;
    else if (own != to.properties.end())
        to.properties.erase(own);
}

SortingGroup placedGroup(const PrefabCopy& copy, SortingGroup group)
{
    group.id = copy.groupOfGroup.at(group.id);
    const auto parent = copy.groupOfGroup.find(group.parentId);
    group.parentId = parent != copy.groupOfGroup.end() ? parent->second : -1;
    return group;
}

/// The copy's props on a layer: as they lie, and as the prefab orders them.
std::pair<std::vector<int>, std::vector<int>> ordersOn(const Layer& layer, const Prefab& prefab, const PrefabCopy& copy)
{
    std::pair<std::vector<int>, std::vector<int>> orders;
    std::ranges::copy_if(copy.propIds, std::back_inserter(orders.first), [&](int id) { return layer.props.find(id); });
    for (const Prop& member : prefab.props) {
        const auto placed = copy.propOfMember.find(member.id);
        if (placed != copy.propOfMember.end() && layer.props.find(placed->second))
            orders.second.push_back(placed->second);
    }
    return orders;
}

void conformOrder(Layer& layer, const Prefab& prefab, const PrefabCopy& copy)
{
    const auto orders = ordersOn(layer, prefab, copy);
    if (orders.first == orders.second)
        return;
    const std::set<int> own(orders.first.begin(), orders.first.end());
    auto next = orders.second.begin();
    PropList list;
    layer.props.forEach(
        [&](const Prop& prop) { list.append(own.contains(prop.id) ? *layer.props.find(*next++) : prop); });
    layer.props = std::move(list);
}

void conformGroups(Scene& scene, const Prefab& prefab, PrefabCopy& copy, const PrefabOverrides& kept)
{
    for (const SortingGroup& group : prefab.groups) {
        if (!copy.groupOfGroup.contains(group.id)) {
            const int id = copy.groupOfGroup[group.id] = takeGroupId(scene);
            scene.groups.edit().push_back({.id = id});
        }
    }
    for (const SortingGroup& group : prefab.groups) {
        SortingGroup placed = placedGroup(copy, group);
        // A parent that the prefab lacks, or that the copy has put inside this group, is of no use.
        if (placed.parentId < 0 || std::ranges::count(groupPath(scene, placed.parentId), placed.id) > 0)
            placed.parentId = copy.groupOfGroup.at(0);
        if (!isAmong(kept, {OverrideKind::Group, group.id}))
            *std::ranges::find(scene.groups.edit(), placed.id, &SortingGroup::id) = placed;
    }
}

void conformProp(Scene& scene, const Prop& original, const PrefabOverrides& kept)
{
    const int memberId = original.prefab.memberId;
    Prop prop = *scene.prop(original.id);
    for (const PropSetting& setting : propSettings()) {
        if (!setting.isSame(prop, original) && !isAmong(kept, {OverrideKind::Setting, memberId, setting.key}))
            setting.copy(prop, original);
    }
    for (const std::string& name : differingProperties(prop, original)) {
        if (!isAmong(kept, {OverrideKind::Property, memberId, name}))
            copyProperty(prop, original, name);
    }
    if (prop != *scene.prop(original.id))
        *scene.editProp(original.id) = std::move(prop);
}

} // namespace

PrefabOverrides overridesOf(const Scene& scene, const PrefabCopy& copy)
{
    const Prefab& prefab = *scene.prefab(copy.prefabId);
    PrefabOverrides overrides;
    for (const Prop& member : prefab.props) {
        const auto placed = copy.propOfMember.find(member.id);
        if (placed == copy.propOfMember.end()) {
            overrides.push_back({OverrideKind::Removed, member.id});
            continue;
        }
        const Prop& prop = *scene.prop(placed->second);
        const Prop original = asPlaced(scene, copy, member, *scene.layerOfProp(prop.id));
        for (const PropSetting& setting : propSettings()) {
            if (!setting.isSame(prop, original))
                overrides.push_back({OverrideKind::Setting, member.id, setting.key});
        }
        for (std::string& name : differingProperties(prop, original))
            overrides.push_back({OverrideKind::Property, member.id, std::move(name)});
    }
    for (const SortingGroup& group : prefab.groups) {
        if (copy.groupOfGroup.contains(group.id)
            && *scene.group(copy.groupOfGroup.at(group.id)) != placedGroup(copy, group))
            overrides.push_back({OverrideKind::Group, group.id});
    }
    if (std::ranges::any_of(scene.layers, [&](const Layer& layer) {
            const auto orders = ordersOn(layer, prefab, copy);
            return orders.first != orders.second;
        }))
        overrides.push_back({OverrideKind::Order});
    return overrides;
}

void conformCopy(Scene& scene, PrefabCopy copy, const PrefabOverrides& kept)
{
    const Prefab prefab = *scene.prefab(copy.prefabId);
    const int homeLayerId = scene.layerOfProp(copy.propIds.front())->id;
    std::erase_if(copy.propOfMember, [&](const auto& entry) {
        const bool isDropped = !originalOf(scene, *scene.prop(entry.second));
        if (isDropped) {
            removeProps(scene, std::array{entry.second});
            std::erase(copy.propIds, entry.second);
        }
        return isDropped;
    });
    for (const Prop& member : prefab.props) {
        if (!copy.propOfMember.contains(member.id) && !isAmong(kept, {OverrideKind::Removed, member.id}))
            copy.propIds.push_back(copy.propOfMember[member.id] = takePropId(scene));
    }
    conformGroups(scene, prefab, copy, kept);
    for (const Prop& member : prefab.props) {
        if (!copy.propOfMember.contains(member.id))
            continue;
        const Layer* layer = scene.layerOfProp(copy.propOfMember.at(member.id));
        Prop original = asPlaced(scene, copy, member, layer ? *layer : *scene.layer(homeLayerId));
        original.groupId = std::max(original.groupId, 0);
        if (layer)
            conformProp(scene, original, kept);
        else
            putProp(scene, homeLayerId, std::move(original));
    }
    if (!isAmong(kept, {OverrideKind::Order})) {
        for (Layer& layer : scene.layers)
            conformOrder(layer, prefab, copy);
    }
}

} // namespace terrace
