#pragma once

#include "formats/paths.h"
#include "formats/syntax/node.h"
#include "model/tileset.h"

/// What many of Tiled's elements have in common.
namespace terrace::files {

/// The end of `properties` if none has that name.
template <typename List>
auto findByName(List& properties, std::string_view name)
{
    return std::ranges::find(properties, name, &Property::name);
}

constexpr Range anyTileId{0, TileRef::maxTileId};

Properties takeProperties(Node& owner, const Paths& paths);
void addProperties(Node& owner, const Properties& properties, const Paths& paths);
/// Makes the path of a file property absolute. A value such as `cellar.tmx#12` becomes a reference to that object.
void locateFileValue(Property& property, const Paths& paths);
/// Replaces the property of the same name, if there is one.
void putProperty(Properties& properties, Property property);

ImageRef takeImage(Node& owner, const Paths& paths);
void addImage(Node& owner, const ImageRef& image, const Paths& paths);

/// Objects and tiles have a `class` in Tiled 1.9, and a `type` before and after.
std::string takeClass(Node& owner);
void setClass(Node& owner, const std::string& className);

/// The version of the format that is written; the one that was read is not kept.
void setVersion(Node& root);
void dropVersion(Node& root);

/// What no reader took.
Extras extrasFrom(Node rest, const Paths& paths);
/// Adds what the node doesn't say itself.
void addExtras(Node& node, const Extras& extras, const Paths& paths);

/// Extras named with this are Terrace's notes on how a file put things, and are not written to Tiled files.
constexpr std::string_view notePrefix = "terrace.was.";

} // namespace terrace::files
