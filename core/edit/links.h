#pragma once

#include "model/references.h"

namespace terrace {

/// A place in a prop's values that can take a reference.
struct ReferenceSlot {
    PropertyPath path{};
    Reference target{};
    bool isDoor = false;
    bool isNew = false; ///< Linking adds it: the next item of a list, or a property that the prop lacks.

    bool operator==(const ReferenceSlot&) const = default;
};

/// A thing of a class named Door always has one, so that it works before its type has fields.
std::vector<ReferenceSlot> referenceSlots(const Scene& scene, const Prop& prop);
/// A custom property for a prop that has no slot.
ReferenceSlot newReferenceSlot(const Scene& scene, const Prop& prop);
/// The slot of a door that leads nowhere; nothing for any other prop.
std::optional<ReferenceSlot> freeDoorSlot(const Scene& scene, const Prop& prop);

void setReference(Scene& scene, int propId, const ReferenceSlot& slot, const Reference& target);

/// A radius, a cell or a route of a prop.
struct PlaceValue {
    int propId = 0;
    PropertyPath path{};
    ValueKind kind = ValueKind::Radius;
    double radius = 0; ///< Cells.
    double smallest = 0;
    double largest = 0;
    std::vector<Cell> cells{}; ///< A cell that isn't set has none.
};

std::vector<PlaceValue> placeValues(const Scene& scene, const Prop& prop);
/// Keeps a radius to its range, and leaves out a route's cell that only repeats the one before.
void setPlaceValue(Scene& scene, PlaceValue place);

} // namespace terrace
