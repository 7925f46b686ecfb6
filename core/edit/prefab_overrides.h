#pragma once

#include "edit/prefab_copy.h"

namespace terrace {

/// Something in which a copy differs from its prefab. None is stored: they are found by comparing.
struct PrefabOverride {
    enum class Kind {
        Setting, ///< `key` is that of a PropSetting.
        Property, ///< `key` is its name.
        Removed,
        Group, ///< Its name, its depth offset or the group that holds it.
        Order, ///< Of the props within a layer.
    };

    Kind kind = Kind::Setting;
    int id = 0; ///< Of the prefab's prop or group.
    std::string key{};

    bool operator==(const PrefabOverride&) const = default;
};

using PrefabOverrides = std::vector<PrefabOverride>;

PrefabOverrides overridesOf(const Scene& scene, const PrefabCopy& copy);

/// Makes the copy like the scene's prefab in all but the `kept` overrides. Its props keep their ids. It may leave
/// empty groups behind.
void conformCopy(Scene& scene, PrefabCopy copy, const PrefabOverrides& kept);

} // namespace terrace
