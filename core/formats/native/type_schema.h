#pragma once

#include "formats/native/schema.h"
#include "formats/project/stored_project.h"

/// The keys of types and of a `.terrace-project` file, in the manner of schema.h.
namespace terrace::files {

template <>
inline constexpr bool spreadsOverLines<ThingType> = true;
template <>
inline constexpr bool spreadsOverLines<TypeBook> = true;
template <>
inline constexpr bool spreadsOverLines<World> = true;

template <typename Io>
void describe(Io& io, Described<Io, TypeField> field)
{
    const std::initializer_list<const char*> kinds{"text", "whole",  "number", "flag",  "enum",   "colour",   "file",
                                                   "list", "nested", "cell",   "route", "radius", "reference"};
    constexpr Range anyNumber{-1e300, 1e300};
    io.member("name", field.name);
    io.choice("kind", field.kind, kinds);
    io.choice("items", field.itemKind, kinds);
    io.member("of", field.typeName);
    io.member("minimum", field.minimum, {}, anyNumber);
    io.member("maximum", field.maximum, {}, anyNumber);
    io.member("door", field.isDoor);
    if (field.kind == ValueKind::File)
        io.path("default", field.preset.value, false);
    else
        io.member("default", field.preset.value);
    io.path("map", field.preset.map);
    io.member("members", field.preset.members);
}

template <typename Io>
void describe(Io& io, Described<Io, TypePicture> picture)
{
    io.member("tile", picture.tileId, 0, tileIdRange);
    io.member("tileset", picture.tileset);
}

template <typename Io>
void describe(Io& io, Described<Io, ThingType> type)
{
    io.member("name", type.name);
    io.member("colour", type.colour, ThingType().colour);
    io.member("picture", type.picture);
    io.member("icon", type.icon);
    io.member("area", type.isArea);
    io.member("placeable", type.isPlaceable, true);
    io.choice("onlyOne", type.onlyOne, {"no", "map", "project"});
    io.member("fields", type.fields);
}

template <typename Io>
void describe(Io& io, Described<Io, EnumType> type)
{
    io.member("name", type.name);
    io.member("values", type.values);
    io.member("storesNumber", type.storesNumber);
    io.member("flags", type.isFlags);
}

template <typename Io>
void describe(Io& io, Described<Io, TypeBook> book)
{
    io.member("types", book.types);
    io.member("enums", book.enums);
}

template <typename Io>
void describe(Io& io, Described<Io, WorldMap> map)
{
    io.path("path", map.path);
    io.member("at", map.position, Point(0, 0));
    io.member("size", map.size, Point(0, 0), {0, 1e9});
}

template <typename Io>
void describe(Io& io, Described<Io, World> world)
{
    io.member("name", world.name);
    io.member("maps", world.maps);
}

template <typename Io>
void describe(Io& io, Described<Io, StoredProject> project)
{
    io.member("folders", project.folders);
    describe(io, project.types);
    io.member("worlds", project.worlds);
}

} // namespace terrace::files
