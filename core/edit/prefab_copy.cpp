#include "edit/prefab_copy.h"

#include "draw/groups.h"
#include "edit/groups.h"
#include "edit/properties.h"
#include "edit/props.h"

#include <set>
#include <utility>

namespace terrace {
namespace {

/// From a layer's own pixels to the ground beneath it.
Vec2 groundOffsetOf(const LayerState& state)
{
    return state.offset + Vec2(0, state.lift());
}

/// The first of those that most others are close to.
Vec2 commonest(const std::vector<Vec2>& values)
{
    const auto keyOf = [](Vec2 value) { return std::pair(std::llround(value.x * 64), std::llround(value.y * 64)); };
    std::map<std::pair<long long, long long>, int> counts;
    for (const Vec2 value : values)
        ++counts[keyOf(value)];
    return std::ranges::max(values, {}, [&](Vec2 value) { return counts[keyOf(value)]; });
}

void locateCopy(const Scene& scene, PrefabCopy& copy, std::span<const int> moved)
{
    std::vector<int> voters = copy.propIds;
    std::ranges::stable_partition(voters, [&](int id) { return std::ranges::count(moved, id) == 0; });
    std::vector<Vec2> origins;
    std::vector<Vec2> heights;
    for (const int id : voters) {
        const Prop& prop = *scene.prop(id);
        const Prop& original = *originalOf(scene, prop);
        const LayerState state = stateOf(scene, *scene.layerOfProp(id));
        origins.push_back(scene.grid.planeToPixel(prop.position) + groundOffsetOf(state) - original.position);
        heights.emplace_back(prop.elevation + state.lift() - original.elevation, 0);
    }
    copy.origin = commonest(origins);
    copy.height = commonest(heights).x;
}

/// `groupSizes` counts the props of each group of the scene, with those of the groups inside it.
void matchGroups(const Scene& scene, PrefabCopy& copy, const std::map<int, std::size_t>& groupSizes)
{
    int& outer = copy.groupOfGroup[0];
    const std::vector<int> common = groupPath(scene, commonGroup(scene, copy.propIds));
    for (const int id : common)
        outer = groupSizes.at(id) > copy.propIds.size() ? id : outer;

    const Scene stored{.groups = scene.prefab(copy.prefabId)->groups};
    std::set<int> matched(common.begin(), outer ? std::ranges::find(common, outer) + 1 : common.begin());
    const std::size_t outerDepth = matched.size();
    // Props that lie as deep as their originals tell best.
    for (const bool needsSameDepth : {true, false}) {
        for (const int id : copy.propIds) {
            const std::vector<int> own = groupPath(scene, scene.prop(id)->groupId);
            const std::vector<int> original = groupPath(stored, originalOf(scene, *scene.prop(id))->groupId);
            if (needsSameDepth && own.size() != original.size() + outerDepth)
                continue;
            for (auto a = original.rbegin(), b = own.rbegin(); a != original.rend() && b != own.rend(); ++a, ++b) {
                if (!copy.groupOfGroup.contains(*a) && matched.insert(*b).second)
                    copy.groupOfGroup[*a] = *b;
            }
        }
    }
}

/// All of them for a `copyId` of nothing.
std::vector<PrefabCopy> findCopies(const Scene& scene, int prefabId, std::optional<int> copyId,
                                   std::span<const int> moved)
{
    std::map<int, PrefabCopy> byId;
    std::map<int, std::size_t> groupSizes;
    for (const Layer& layer : scene.layers) {
        layer.props.forEach([&](const Prop& prop) {
            if (prop.groupId != 0)
                ++groupSizes[prop.groupId];
            const PrefabLink& link = prop.prefab;
            if (link.prefabId != prefabId || link.copyId != copyId.value_or(link.copyId) || !originalOf(scene, prop))
                return;
            PrefabCopy& copy = byId.try_emplace(link.copyId, PrefabCopy{prefabId, link.copyId}).first->second;
            if (copy.propOfMember.emplace(link.memberId, prop.id).second)
                copy.propIds.push_back(prop.id);
        });
    }
    for (const auto& [id, size] : std::exchange(groupSizes, {})) {
        for (const int holder : groupPath(scene, id))
            groupSizes[holder] += size;
    }
    std::vector<PrefabCopy> copies;
    for (auto& [id, copy] : byId) {
        locateCopy(scene, copy, moved);
        matchGroups(scene, copy, groupSizes);
        copies.push_back(std::move(copy));
    }
    return copies;
}

} // namespace

const Prop* originalOf(const Scene& scene, const Prop& prop)
{
    const Prefab* prefab = scene.prefab(prop.prefab.prefabId);
    if (!prefab)
        return nullptr;
    const auto found = std::ranges::find(prefab->props, prop.prefab.memberId, &Prop::id);
    return found != prefab->props.end() ? &*found : nullptr;
}

std::vector<PrefabCopy> copiesOfPrefab(const Scene& scene, int prefabId, std::span<const int> moved)
{
    return findCopies(scene, prefabId, std::nullopt, moved);
}

std::optional<PrefabCopy> copyAmong(const Scene& scene, std::span<const int> propIds)
{
    std::optional<PrefabLink> link;
    for (const int id : scene.prefabs->empty() ? std::span<const int>() : propIds) {
        const Prop* prop = scene.prop(id);
        if (!prop || !originalOf(scene, *prop))
            continue;
        if (link && (link->prefabId != prop->prefab.prefabId || link->copyId != prop->prefab.copyId))
            return std::nullopt;
        link = prop->prefab;
    }
    return link ? std::optional(findCopies(scene, link->prefabId, link->copyId, propIds).front()) : std::nullopt;
}

Prop asPlaced(const Scene& scene, const PrefabCopy& copy, Prop member, const Layer& layer)
{
    const LayerState state = stateOf(scene, layer);
    member.position = tidyPosition(scene.grid.pixelToPlane(copy.origin + member.position - groundOffsetOf(state)));
    member.elevation = tidyElevation(copy.height + member.elevation - state.lift());
    const auto group = copy.groupOfGroup.find(member.groupId);
    member.groupId = group != copy.groupOfGroup.end() ? group->second : -1;
    if (!member.properties.empty()) {
        std::map<std::string, std::string> ids;
        for (const Prop& each : scene.prefab(copy.prefabId)->props) {
            const auto placed = copy.propOfMember.find(each.id);
            ids[std::to_string(each.id)] = std::to_string(placed != copy.propOfMember.end() ? placed->second : 0);
        }
        redirectReferences(member.properties, ids);
    }
    member.prefab = {copy.prefabId, copy.copyId, member.id};
    member.id = copy.propOfMember.at(member.id);
    return member;
}

Prop asMember(const Scene& scene, const PrefabCopy& copy, Prop prop, const Layer& layer)
{
    const LayerState state = stateOf(scene, layer);
    prop.position = tidyPosition(scene.grid.planeToPixel(prop.position) + groundOffsetOf(state) - copy.origin);
    prop.elevation = tidyElevation(prop.elevation + state.lift() - copy.height);
    return prop;
}

} // namespace terrace
