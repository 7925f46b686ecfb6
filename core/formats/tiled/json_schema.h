#pragma once

#include <algorithm>
#include <array>
#include <string_view>

/// How Tiled's JSON and its XML correspond, for both directions.
namespace terrace::files::schema {

/// Children that JSON holds in an array.
struct List {
    std::string_view parent;
    std::string_view key;
    std::string_view tag; ///< Empty for layers, whose kind decides.
    std::string_view wrapper{}; ///< An element that XML puts around them.
    bool always = false; ///< Written even when empty.
};

inline constexpr std::array lists{
    List{"map", "tilesets", "tileset", {}, true},
    List{"map", "layers", {}, {}, true},
    List{"group", "layers", {}, {}, true},
    List{"objectgroup", "objects", "object", {}, true},
    List{"tileset", "tiles", "tile"},
    List{"tileset", "wangsets", "wangset", "wangsets"},
    List{"tileset", "terrains", "terrain", "terraintypes"},
    List{"tile", "animation", "frame", "animation"},
    List{"wangset", "colors", "wangcolor", {}, true},
    List{"wangset", "edgecolors", "wangedgecolor"},
    List{"wangset", "cornercolors", "wangcornercolor"},
    List{"wangset", "wangtiles", "wangtile", {}, true},
};

/// A child that JSON holds under its own tag.
struct Single {
    std::string_view parent;
    std::string_view tag;

    constexpr bool operator==(const Single&) const = default;
};

inline constexpr std::array singles{
    Single{"map", "editorsettings"},
    Single{"tileset", "editorsettings"},
    Single{"editorsettings", "chunksize"},
    Single{"editorsettings", "export"},
    Single{"tileset", "tileoffset"},
    Single{"tileset", "grid"},
    Single{"tileset", "transformations"},
    Single{"tile", "objectgroup"},
    Single{"template", "tileset"},
    Single{"template", "object"},
    Single{"object", "text"},
};

/// What XML leaves unsaid and JSON must state.
struct Default {
    std::string_view tag; ///< Empty for every kind of layer.
    std::string_view name;
    std::string_view value;
};

inline constexpr std::array defaults{
    Default{"map", "compressionlevel", "-1"},
    Default{{}, "name", ""},
    Default{{}, "x", "0"},
    Default{{}, "y", "0"},
    Default{{}, "opacity", "1"},
    Default{{}, "visible", "1"},
    Default{"objectgroup", "draworder", "topdown"},
    Default{"tileset", "margin", "0"},
    Default{"tileset", "spacing", "0"},
    Default{"object", "name", ""},
    Default{"object", "type", ""},
    Default{"object", "width", "0"},
    Default{"object", "height", "0"},
    Default{"object", "rotation", "0"},
    Default{"object", "visible", "1"},
};

inline constexpr auto numbers = std::to_array<std::string_view>({"id",
                                                                 "gid",
                                                                 "x",
                                                                 "y",
                                                                 "width",
                                                                 "height",
                                                                 "rotation",
                                                                 "opacity",
                                                                 "firstgid",
                                                                 "tilewidth",
                                                                 "tileheight",
                                                                 "hexsidelength",
                                                                 "nextlayerid",
                                                                 "nextobjectid",
                                                                 "compressionlevel",
                                                                 "parallaxoriginx",
                                                                 "parallaxoriginy",
                                                                 "parallaxx",
                                                                 "parallaxy",
                                                                 "offsetx",
                                                                 "offsety",
                                                                 "margin",
                                                                 "spacing",
                                                                 "columns",
                                                                 "tilecount",
                                                                 "probability",
                                                                 "tile",
                                                                 "tileid",
                                                                 "duration",
                                                                 "pixelsize",
                                                                 "skewx",
                                                                 "skewy"});

inline constexpr auto flags = std::to_array<std::string_view>(
    {"visible", "infinite", "locked", "repeatx", "repeaty", "wrap", "bold", "italic", "underline", "strikeout",
     "kerning", "hflip", "vflip", "dflip", "rotate", "preferuntransformed"});

/// Shapes that are an empty element in XML and a flag in JSON.
inline constexpr auto plainShapes = std::to_array<std::string_view>({"ellipse", "capsule", "point"});

/// The key under which JSON carries XML elements that it has no form for.
constexpr std::string_view foreignXml = "terrace.xml";

template <typename Table, typename Value>
constexpr bool holds(const Table& table, const Value& value)
{
    return std::ranges::find(table, value) != table.end();
}

constexpr bool isLayer(std::string_view tag)
{
    return tag == "layer" || tag == "objectgroup" || tag == "imagelayer" || tag == "group";
}

constexpr bool hasImage(std::string_view tag)
{
    return tag == "tileset" || tag == "tile" || tag == "imagelayer";
}

constexpr bool applies(const Default& rule, std::string_view tag)
{
    return rule.tag.empty() ? isLayer(tag) : rule.tag == tag;
}

} // namespace terrace::files::schema
