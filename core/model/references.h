#pragma once

#include "model/values.h"

/// Values that point at things and places.
namespace terrace {

struct Reference {
    int propId = 0; ///< 0 for none.
    std::string map{}; ///< The absolute path of another map; empty for the one that holds the reference.

    explicit operator bool() const { return propId != 0; }
    auto operator<=>(const Reference&) const = default;
};

/// None unless the property is of the type "object".
Reference referenceIn(const Property& property);
Property referenceValue(const Reference& target);

/// "3,4"; nothing for other text, the empty one included.
std::optional<Cell> cellIn(const Property& property);
Property cellValue(Cell cell);

/// "3,4 5,6"; empty text is an empty route, and other text nothing.
std::optional<std::vector<Cell>> routeIn(const Property& property);
Property routeValue(std::span<const Cell> route);

/// Of a whole or real number, or of a radius, which is in cells.
std::optional<double> numberIn(const Property& property);
Property radiusValue(double cells);

/// A reference that is set, and who holds it.
struct Link {
    int layerId = 0; ///< The layer that holds it, or holds its prop; 0 for the scene itself.
    int propId = 0;
    PropertyPath path{};
    Reference target{};
    bool isDoor = false;

    bool operator==(const Link&) const = default;
};

/// Those in force, defaults included. The `layerId` is left 0.
std::vector<Link> linksOf(const Scene& scene, const Prop& prop);
/// Of the scene, its layers and their props.
std::vector<Link> linksOf(const Scene& scene);

/// In any letter case.
bool isNamedDoor(std::string_view className);

/// Where the prop takes the player: the first reference that is set and marked as a door. If none of its fields has
/// that mark, any reference of a class named Door counts, in any letter case.
Reference doorTarget(const Scene& scene, const Prop& prop);

} // namespace terrace
