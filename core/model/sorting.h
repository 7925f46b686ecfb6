#pragma once

#include "grid/cell.h"

#include <string>
#include <vector>

namespace terrace {

/// Names what a sprite shows: a prop, or else the tile of a cell or the picture of an image layer.
struct Thing {
    int layerId = 0;
    int propId = 0;
    Cell cell{};

    auto operator<=>(const Thing&) const = default;
};

/// Props that sort as one and keep their inner order, which is that of their layers and lists.
struct SortingGroup {
    int id = 0; ///< Unique in the scene, from 1.
    int parentId = 0; ///< The group that holds it; 0 for none.
    std::string name{};
    double depthOffset = 0;

    bool operator==(const SortingGroup&) const = default;
};

/// An area whose whole-number orders are counted from a base of its own.
struct Region {
    int id = 0; ///< Unique in the scene, from 1.
    std::string name{};
    std::vector<Vec2> outline{}; ///< On the ground, in cells.
    Vec2 basePoint{0, 0};
    int baseOrder = 0;

    bool operator==(const Region&) const = default;
};

/// "This one should be in front", as a designer said it.
struct FrontWish {
    Thing front{};
    Thing behind{};

    bool operator==(const FrontWish&) const = default;
};

} // namespace terrace
