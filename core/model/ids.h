#pragma once

#include "model/scene.h"

/// New ids. A scene counts them from 1, so that commands give the same file each time. While it has an `IdRun` they
/// go on from a random start instead, so that two branches of one file don't take the same, and its counters rest.
namespace terrace {

/// Random ids lie from here up to `coordinateLimit`, in bands of this width.
constexpr int firstRandomId = 10'000'000;
constexpr int idBands = coordinateLimit / firstRandomId - 1;
/// A tileset's id is part of every cell, and so is short.
constexpr int firstRandomTilesetId = 100;

/// From 1 to `idBands`; 0 for an id that was counted.
constexpr int bandOfId(int id)
{
    return std::min(id / firstRandomId, idBands);
}

constexpr int bandOfTilesetId(int id)
{
    return id < firstRandomTilesetId ? 0 : id % idBands + 1;
}

/// A run with room ahead of it, among the ids that the scene has.
IdRun randomIdRun(const Scene& scene, std::uint32_t seed);

/// What `takePropId` will give next.
int upcomingPropId(const Scene& scene);
int takePropId(Scene& scene);
int takeLayerId(Scene& scene);
/// Add the thing to the scene before taking the next.
int takeGroupId(Scene& scene);
int takeRegionId(Scene& scene);
int takePrefabId(Scene& scene);
/// 0 if the scene is full. Branches that add the same tileset file give it the same id.
int freeTilesetId(const Scene& scene, const Tileset& tileset);

/// Makes sure that the counter won't give this id, unless it is a random one.
constexpr void countPast(int& counter, int id)
{
    counter = id < firstRandomId ? std::max(counter, id + 1) : counter;
}

} // namespace terrace
