#pragma once

#include "model/prop.h"
#include "model/sorting.h"

#include <string>
#include <vector>

namespace terrace {

/// Props that are kept to be placed again: a saved group, or what was copied.
struct Prefab {
    std::string name{};
    std::vector<Prop> props{}; ///< Their positions are pixels from the point by which the prefab is held.
    std::vector<SortingGroup> groups{};
    int id = 0; ///< Unique in the scene, from 1; 0 for what was only copied.
    bool wasCut = false; ///< Its props and groups get their ids back, where those are free.

    bool isEmpty() const { return props.empty(); }
    bool operator==(const Prefab&) const = default;
};

/// Changes the tile of each sprite, and drops those that are left with none.
template <typename Change>
void editTiles(Prefab& prefab, Change&& change)
{
    for (Prop& prop : prefab.props)
        prop.tile = prop.tile ? change(prop.tile) : prop.tile;
    std::erase_if(prefab.props, [](const Prop& prop) { return prop.shape == PropShape::Tile && !prop.tile; });
}

} // namespace terrace
