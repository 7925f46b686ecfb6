#include "model/types.h"

#include "model/scene.h"
#include "model/value_text.h"

#include <algorithm>
#include <cmath>

namespace terrace {
namespace {

/// An int holds no more flags.
constexpr int mostFlags = 32;

template <typename List>
auto* entryNamed(List& list, std::string_view name)
{
    const auto found = std::ranges::find_if(list, [&](const auto& each) { return each.name == name; });
    return !name.empty() && found != list.end() ? &*found : nullptr;
}

} // namespace

bool TypePicture::operator==(const TypePicture& other) const
{
    return tileId == other.tileId && tileset->sourcePath == other.tileset->sourcePath
        && (!tileset->sourcePath.empty() || tileset == other.tileset);
}

const TypeField* ThingType::field(std::string_view fieldName) const
{
    return entryNamed(fields, fieldName);
}

const ThingType* TypeBook::type(std::string_view name) const
{
    return entryNamed(types, name);
}

ThingType* TypeBook::editType(std::string_view name)
{
    return entryNamed(types, name);
}

const EnumType* TypeBook::enumType(std::string_view name) const
{
    return entryNamed(enums, name);
}

EnumType* TypeBook::editEnum(std::string_view name)
{
    return entryNamed(enums, name);
}

Property blankValue(const TypeBook& book, ValueKind kind, const std::string& typeName)
{
    switch (kind) {
    case ValueKind::Whole:
        return {.type = "int", .value = "0"};
    case ValueKind::Number:
    case ValueKind::Radius:
        return {.type = "float", .value = "0"};
    case ValueKind::Flag:
        return {.type = "bool", .value = "false"};
    case ValueKind::Enum: {
        const EnumType* type = book.enumType(typeName);
        const bool startsChosen = type && !type->isFlags && !type->values.empty();
        return {.type = type && type->storesNumber ? "int" : "string",
                .customType = typeName,
                .value = type ? storedChoice(*type, std::vector<int>(startsChosen ? 1 : 0)) : ""};
    }
    case ValueKind::Colour:
        return {.type = "color"};
    case ValueKind::File:
        return {.type = "file"};
    case ValueKind::List:
        return {.type = "list"};
    case ValueKind::Nested:
        return {.type = "class", .customType = typeName};
    case ValueKind::Reference:
        return {.type = "object", .value = "0"};
    default:
        return {};
    }
}

Property defaultOf(const TypeBook& book, const TypeField& field)
{
    Property property = blankValue(book, field.kind, field.typeName);
    property.name = field.name;
    if (!field.preset.value.empty())
        property.value = field.preset.value;
    property.members = field.preset.members;
    property.map = field.preset.map;
    return property;
}

ValueKind kindOf(const TypeBook& book, const Property& property)
{
    static const std::map<std::string, ValueKind> kinds{
        {"int", ValueKind::Whole},    {"float", ValueKind::Number},     {"bool", ValueKind::Flag},
        {"color", ValueKind::Colour}, {"file", ValueKind::File},        {"list", ValueKind::List},
        {"class", ValueKind::Nested}, {"object", ValueKind::Reference},
    };
    if (book.enumType(property.customType))
        return ValueKind::Enum;
    const auto found = kinds.find(property.type);
    return found != kinds.end() ? found->second : ValueKind::Text;
}

std::optional<std::vector<int>> chosenValues(const EnumType& type, const std::string& stored)
{
    std::vector<int> places;
    const auto count = static_cast<int>(type.values.size());
    if (const std::optional<double> number = type.storesNumber ? numberFrom(stored) : std::nullopt) {
        const double limit = type.isFlags ? std::ldexp(1, std::min(count, mostFlags)) : count;
        if (*number < 0 || *number >= limit || *number != std::floor(*number))
            return std::nullopt;
        if (!type.isFlags)
            return std::vector{static_cast<int>(*number)};
        for (int place = 0; place < mostFlags; ++place) {
            if ((static_cast<std::uint64_t>(*number) >> place & 1) != 0)
                places.push_back(place);
        }
        return places;
    }
    for (std::size_t start = 0; start < stored.size();) {
        const std::size_t end = type.isFlags ? std::min(stored.find(',', start), stored.size()) : stored.size();
        const auto found = std::ranges::find(type.values, stored.substr(start, end - start));
        if (found == type.values.end())
            return std::nullopt;
        places.push_back(static_cast<int>(found - type.values.begin()));
        start = end + 1;
    }
    return places;
}

std::string storedChoice(const EnumType& type, const std::vector<int>& places)
{
    std::string names;
    std::uint64_t number = 0;
    for (const int place : places) {
        names += (names.empty() ? "" : ",") + type.values.at(place);
        number |= !type.isFlags ? static_cast<std::uint64_t>(place) : place < mostFlags ? std::uint64_t{1} << place : 0;
    }
    return type.storesNumber ? std::to_string(number) : names;
}

void mergeTypes(TypeBook& book, const TypeBook& other)
{
    const auto addNew = [&](auto& list, const auto& others) {
        for (const auto& each : others) {
            if (!book.type(each.name) && !book.enumType(each.name))
                list.push_back(each);
        }
    };
    addNew(book.types, other.types);
    addNew(book.enums, other.enums);
}

void editPaths(TypeBook& book, const std::function<void(std::string&)>& change)
{
    if (!book.sourcePath.empty())
        change(book.sourcePath);
    for (ThingType& type : book.types) {
        if (type.picture)
            editPaths(type.picture->tileset.edit(), change);
        for (TypeField& field : type.fields) {
            if (field.kind == ValueKind::File && !field.preset.value.empty())
                change(field.preset.value);
            if (!field.preset.map.empty())
                change(field.preset.map);
            editPaths(field.preset.members, change);
        }
    }
}

} // namespace terrace
