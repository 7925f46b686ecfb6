#include "engines/typed_json.h"

#include "model/references.h"

namespace terrace {
namespace {

Json cellJson(Cell cell)
{
    return toJson(Point(cell.x, cell.y));
}

JsonObject fieldJson(const Value& value, const ExportPlace& place);

Json plainValueJson(const Value& value, const ExportPlace& place)
{
    const Property& property = value.property;
    switch (value.kind) {
    case ValueKind::Flag:
        return toJson(property.value == "true");
    case ValueKind::File:
        return toJson(place.pathOfFile(property.value));
    case ValueKind::List:
        return jsonList(value.members, [&](const Value& item) { return fieldJson(item, place).take(); });
    case ValueKind::Nested:
        return fieldsJson(value.members, place);
    case ValueKind::Cell:
        return cellIn(property) ? cellJson(*cellIn(property)) : Json();
    case ValueKind::Route:
        return jsonList(routeIn(property).value_or(std::vector<Cell>()), cellJson);
    case ValueKind::Reference:
        return toJson(referenceIn(property).propId);
    default:
        return numberIn(property) ? toJson(*numberIn(property)) : toJson(property.value);
    }
}

const char* keyOfKind(ValueKind kind)
{
    constexpr std::array keys{"text", "whole",  "number", "flag",  "enum",   "colour",   "file",
                              "list", "nested", "cell",   "route", "radius", "reference"};
    return keys.at(static_cast<std::size_t>(kind));
}

JsonObject fieldJson(const Value& value, const ExportPlace& place)
{
    JsonObject json;
    json.set("kind", keyOfKind(value.kind));
    if (value.kind == ValueKind::Enum || value.kind == ValueKind::Nested)
        json.optional("type", value.property.customType);
    json.set("value", plainValueJson(value, place)).optional("map", place.nameOfMap(value.property.map));
    return json;
}

Json typeJson(const TypeBook& book, const ThingType& type, const ExportPlace& place)
{
    JsonObject fields(false);
    for (const Value& value : valuesOf(book, type)) {
        JsonObject json = fieldJson(value, place);
        if (const TypeField* field = value.field) {
            if (field->kind == ValueKind::List)
                json.set("items", keyOfKind(field->itemKind)).optional("type", field->typeName);
            if (field->minimum)
                json.set("minimum", *field->minimum);
            if (field->maximum)
                json.set("maximum", *field->maximum);
            json.optional("door", field->isDoor);
        }
        fields.set(toJson(value.property.name).text, json.take());
    }
    return JsonObject(false)
        .set("name", type.name)
        .set("colour", toText(type.colour))
        .set("fields", fields.take())
        .take();
}

} // namespace

Json fieldsJson(const Values& values, const ExportPlace& place)
{
    Json object = Json::object(true);
    for (const Value& value : values) {
        if (const std::string name = toJson(value.property.name).text; !object.find(name))
            object.add(name, fieldJson(value, place).take());
    }
    return object;
}

void addFields(JsonObject& owner, const Values& values, const ExportPlace& place)
{
    if (!values.empty())
        owner.set("fields", fieldsJson(values, place));
}

void addTypes(JsonObject& root, const TypeBook& book, const ExportPlace& place)
{
    root.set("types", jsonList(book.types, [&](const ThingType& type) { return typeJson(book, type, place); }));
    root.set("enums", jsonList(book.enums, [](const EnumType& type) {
                 return JsonObject()
                     .set("name", type.name)
                     .set("values", jsonList(type.values))
                     .optional("flags", type.isFlags)
                     .optional("numbers", type.storesNumber)
                     .take();
             }));
}

} // namespace terrace
