#pragma once

#include "model/tileset.h"

#include <functional>

namespace terrace {

enum class ValueKind { Text, Whole, Number, Flag, Enum, Colour, File, List, Nested, Cell, Route, Radius, Reference };

/// One value that every thing of a type has.
struct TypeField {
    std::string name{};
    ValueKind kind = ValueKind::Text;
    ValueKind itemKind = ValueKind::Text; ///< Of a list. What follows then describes its items.
    std::string typeName{}; ///< Of the enum or the nested type.
    std::optional<double> minimum{}; ///< Of a number or a radius.
    std::optional<double> maximum{};
    bool isDoor = false; ///< A reference that takes the player to its target.
    Property preset{}; ///< The default. Only its value, map and members count: read it through `defaultOf`.

    bool operator==(const TypeField&) const = default;
};

/// A tile that no scene needs to hold yet.
struct TypePicture {
    /// A shared tileset whole, or of one that a scene holds, a copy that lists only this tile. Its id is 0.
    Shared<Tileset> tileset{};
    int tileId = 0;

    /// Of a shared tileset only the path counts.
    bool operator==(const TypePicture& other) const;
};

enum class OnlyOne { No, InMap, InProject };

/// What Tiled calls a class. A field that is named as one of Terrace's own properties, such as `blocked` or
/// `footprintX`, gives that setting its default, and the type's solid is kept that way.
struct ThingType {
    std::string name{};
    Colour colour{0xFFA0A0A4};
    std::optional<TypePicture> picture{};
    std::string icon{}; ///< Stands for it where it has no picture.
    bool isArea = false; ///< With no picture, its things are rectangles, not points.
    bool isPlaceable = true; ///< False for a type that is only for tiles, layers or the fields of other types.
    OnlyOne onlyOne = OnlyOne::No;
    std::vector<TypeField> fields{};
    int tiledId = 0; ///< Its id in a Tiled project; 0 for none.
    bool fromScene = false; ///< A scene brought it into a project whose file lacks it, and still stores it.

    bool operator==(const ThingType&) const = default;

    const TypeField* field(std::string_view fieldName) const;
};

struct EnumType {
    std::string name{};
    std::vector<std::string> values{};
    bool storesNumber = false; ///< A thing holds the value's place from 0, or for flags a bit for each.
    bool isFlags = false; ///< Any number of values can be chosen. As text they are parted by commas.
    int tiledId = 0;
    bool fromScene = false;

    bool operator==(const EnumType&) const = default;
};

/// The types of a project, or of a lone scene.
struct TypeBook {
    std::string sourcePath{}; ///< The project's file; empty if the scene holds them.
    std::vector<ThingType> types{};
    std::vector<EnumType> enums{};

    bool operator==(const TypeBook&) const = default;

    bool isEmpty() const { return types.empty() && enums.empty(); }
    /// These give null for an unknown name.
    const ThingType* type(std::string_view name) const;
    ThingType* editType(std::string_view name);
    const EnumType* enumType(std::string_view name) const;
    EnumType* editEnum(std::string_view name);
};

/// The empty value of a kind, with the `type` and `customType` that hold it.
Property blankValue(const TypeBook& book, ValueKind kind, const std::string& typeName = {});
/// The field's default as a property. Of a nested type, it has only the members that the field overrides.
Property defaultOf(const TypeBook& book, const TypeField& field);
/// The kind of a property that no field describes.
ValueKind kindOf(const TypeBook& book, const Property& property);

/// The places of the values that a stored value chooses; nothing if it names one that the enum lacks.
std::optional<std::vector<int>> chosenValues(const EnumType& type, const std::string& stored);
std::string storedChoice(const EnumType& type, const std::vector<int>& places);

/// Adds the types and enums of `other` whose names `book` lacks.
void mergeTypes(TypeBook& book, const TypeBook& other);

/// Calls `change` on the paths of its pictures and defaults, and on its `sourcePath`.
void editPaths(TypeBook& book, const std::function<void(std::string&)>& change);

} // namespace terrace
