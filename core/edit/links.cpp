#include "edit/links.h"

#include "model/limits.h"

namespace terrace {

std::vector<ReferenceSlot> referenceSlots(const Scene& scene, const Prop& prop)
{
    std::vector<ReferenceSlot> found;
    forEachValue(valuesOf(scene, prop), [&](const Value& value, PropertyPath path) {
        const bool isDoor = value.field && value.field->isDoor;
        if (value.kind == ValueKind::Reference) {
            found.push_back({std::move(path), referenceIn(value.property), isDoor});
        } else if (value.kind == ValueKind::List && value.field && value.field->itemKind == ValueKind::Reference) {
            path.push_back(std::to_string(value.members.size()));
            found.push_back({std::move(path), {}, isDoor, true});
        }
    });
    if (isNamedDoor(classOf(scene, prop)) && std::ranges::none_of(found, &ReferenceSlot::isDoor)) {
        if (found.empty())
            found.push_back(newReferenceSlot(scene, prop));
        const auto set = std::ranges::find_if(found, [](const ReferenceSlot& slot) { return slot.target.propId != 0; });
        (set != found.end() ? *set : found.front()).isDoor = true;
    }
    return found;
}

ReferenceSlot newReferenceSlot(const Scene& scene, const Prop& prop)
{
    const Values values = valuesOf(scene, prop);
    PropertyPath path{"target"};
    for (int number = 2; findValue(values, path); ++number)
        path = {"target" + std::to_string(number)};
    return {.path = path, .isNew = true};
}

std::optional<ReferenceSlot> freeDoorSlot(const Scene& scene, const Prop& prop)
{
    const std::vector<ReferenceSlot> all = referenceSlots(scene, prop);
    const auto door = std::ranges::find_if(all, &ReferenceSlot::isDoor);
    return door != all.end() && !doorTarget(scene, prop) ? std::optional(*door) : std::nullopt;
}

void setReference(Scene& scene, int propId, const ReferenceSlot& slot, const Reference& target)
{
    const Prop* prop = scene.prop(propId);
    if (!prop || !slot.isNew || slot.path.size() == 1)
        return setValue(scene, propId, slot.path, referenceValue(target));
    const PropertyPath listPath(slot.path.begin(), slot.path.end() - 1);
    const Values values = valuesOf(scene, *prop);
    if (const Value* list = findValue(values, listPath)) {
        Property longer = toProperty(*list);
        longer.members.push_back(referenceValue(target));
        setValue(scene, propId, listPath, std::move(longer));
    }
}

std::vector<PlaceValue> placeValues(const Scene& scene, const Prop& prop)
{
    std::vector<PlaceValue> places;
    forEachValue(valuesOf(scene, prop), [&](const Value& value, const PropertyPath& path) {
        PlaceValue place{prop.id, path, value.kind};
        if (value.kind == ValueKind::Radius && value.field) {
            place.radius = std::clamp<double>(numberIn(value.property).value_or(0), 0, limits::mapSide);
            place.smallest = std::max(0.0, value.field->minimum.value_or(0));
            place.largest = std::max(place.smallest, value.field->maximum.value_or(limits::mapSide));
        } else if (value.kind == ValueKind::Route) {
            place.cells = routeIn(value.property).value_or(std::vector<Cell>());
        } else if (value.kind != ValueKind::Cell) {
            return;
        } else if (const std::optional<Cell> cell = cellIn(value.property)) {
            place.cells = {*cell};
        }
        places.push_back(std::move(place));
    });
    return places;
}

void setPlaceValue(Scene& scene, PlaceValue place)
{
    place.cells.erase(std::unique(place.cells.begin(), place.cells.end()), place.cells.end());
    // A cell is spelt as a route of one cell, or of none.
    setValue(scene, place.propId, place.path,
             place.kind == ValueKind::Radius ? radiusValue(std::clamp(place.radius, place.smallest, place.largest))
                                             : routeValue(place.cells));
}

} // namespace terrace
