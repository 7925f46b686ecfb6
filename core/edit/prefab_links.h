#pragma once

#include "draw/stage.h"
#include "edit/prefab_overrides.h"

/// Prefabs, and the copies that follow them.
namespace terrace {

/// Keeps the props as a new prefab, of which they become the first copy. `stage` shows the scene. Returns its id.
int savePrefab(Scene& scene, const Stage& stage, std::span<const int> propIds, std::string name);

/// Its copies stay, as plain props.
void removePrefab(Scene& scene, int prefabId);

/// Makes the prefab like this copy, and adds those of `joining` that have no prefab. The other copies follow in all
/// that they don't override.
void applyToPrefab(Scene& scene, const PrefabCopy& copy, std::span<const int> joining = {});

void resetOverrides(Scene& scene, const PrefabCopy& copy, const PrefabOverrides& overrides);

void unlinkCopy(Scene& scene, const PrefabCopy& copy);

} // namespace terrace
