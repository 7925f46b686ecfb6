#pragma once

#include "draw/stage.h"

#include <span>

namespace terrace {

/// Copies of the props, held by the foot of the one nearest their middle. They keep the look that their layers'
/// offsets give them, and their groups.
Prefab capturePrefab(const Stage& stage, std::span<const int> propIds);

/// Puts new props on a layer, with the prefab's holding point on a pixel of the ground. Returns their ids.
/// They stay linked to a prefab that the scene has.
std::vector<int> placePrefab(Scene& scene, int layerId, const Prefab& prefab, Vec2 pixel);

/// Copies the props, each on its own layer and some pixels away. Returns the ids of the copies.
std::vector<int> duplicateProps(Scene& scene, std::span<const int> propIds, Vec2 pixels);

/// Gives copies of props new ids. References among them follow, and whole copies of a prefab become new ones, while
/// parts of one lose their link. Returns the new ids by the old.
std::map<std::string, std::string> renumberCopies(Scene& scene, std::span<Prop> copies, bool keepsFreeIds = false);

/// The footprint of the prop that the prefab is held by, which says how it snaps.
Vec2 heldFootprint(const Prefab& prefab, const Looks& looks);

/// For another scene, where the ids of props that weren't copied mean something else.
void dropOutsideReferences(Prefab& prefab);

} // namespace terrace
