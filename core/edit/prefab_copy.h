#pragma once

#include "model/scene.h"

#include <span>

namespace terrace {

/// A prefab as it was placed once: which props and groups of the scene stand for its own, and where it lies.
struct PrefabCopy {
    int prefabId = 0;
    int copyId = 0;
    std::vector<int> propIds{}; ///< In the order of their layers and lists.
    std::map<int, int> propOfMember{};
    std::map<int, int> groupOfGroup{}; ///< By the prefab's id. That of 0 holds the whole copy and more, or is 0.
    Vec2 origin{0, 0}; ///< The pixel of the ground by which it is held.
    double height = 0; ///< Pixels.
};

/// The prop's original; null if it has no link, or one that leads nowhere.
const Prop* originalOf(const Scene& scene, const Prop& prop);

/// A copy lies where most of its props say. Where they disagree evenly, `moved` are taken to have left their places.
std::vector<PrefabCopy> copiesOfPrefab(const Scene& scene, int prefabId, std::span<const int> moved = {});
/// The one copy that the linked ones among these props belong to; nothing if there is none, or several.
std::optional<PrefabCopy> copyAmong(const Scene& scene, std::span<const int> propIds);

/// What a prop of the copy is on that layer, if it overrides nothing. Its group is -1 if the copy lacks that.
Prop asPlaced(const Scene& scene, const PrefabCopy& copy, Prop member, const Layer& layer);
/// The other way, but only for its position and elevation.
Prop asMember(const Scene& scene, const PrefabCopy& copy, Prop prop, const Layer& layer);

} // namespace terrace
