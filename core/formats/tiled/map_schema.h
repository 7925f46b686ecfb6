#pragma once

#include "formats/tiled/settings.h"

/// What reading and writing a map agree on.
namespace terrace::files {

/// In the order of LayerKind.
inline constexpr auto layerTags = std::to_array<std::string_view>({"layer", "objectgroup", "imagelayer", "group"});

/// The map's property that holds what `describeOwnData` lists.
constexpr const char* ownDataProperty = "terrace.data";

/// A sprite's attributes for its size, each with the mark that says it only repeats the picture's own.
inline constexpr std::array<std::pair<const char*, const char*>, 2> pictureSizeMarks{
    {{"width", "terrace.ownWidth"}, {"height", "terrace.ownHeight"}}};

/// A scene with the settings that a Tiled map has unless it says otherwise.
inline Scene plainTiledScene()
{
    Scene scene;
    scene.grid.roundsDown = true;
    scene.depth.order = Order::Tiled;
    return scene;
}

inline const Spellings& gridSpellings()
{
    static const Spellings spellings{
        {"orientation", "shape", true},     {"width", "columns", true},
        {"height", "rows", true},           {"tilewidth", "tileWidth", true},
        {"tileheight", "tileHeight", true}, {"infinite", "endless", true},
        {"hexsidelength", "hexSide"},       {"staggeraxis", "shifted", false, {"y", "x"}},
        {"staggerindex", "parity"},
    };
    return spellings;
}

inline const Spellings& mapSpellings()
{
    static const Spellings spellings{
        {"class", "class"},
        {"renderorder", "rowOrder", true},
        {"backgroundcolor", "background"},
        {.attribute = "parallaxoriginx", .key = "parallaxOriginX", .lenient = true},
        {.attribute = "parallaxoriginy", .key = "parallaxOriginY", .lenient = true},
    };
    return spellings;
}

inline const Spellings& layerSpellings()
{
    static const Spellings spellings{
        {"name", "name", true},
        {"class", "class"},
        {"visible", "visible"},
        {"locked", "locked"},
        {.attribute = "opacity", .key = "opacity", .lenient = true},
        {.attribute = "mode", .key = "blend", .lenient = true},
        {"tintcolor", "tint"},
        {"offsetx", "offsetX"},
        {"offsety", "offsetY"},
        {.attribute = "parallaxx", .key = "parallaxX", .lenient = true},
        {.attribute = "parallaxy", .key = "parallaxY", .lenient = true},
        {"draworder", "keepsPropOrder", false, {"topdown", "index"}},
        {"repeatx", "repeatX"},
        {"repeaty", "repeatY"},
    };
    return spellings;
}

} // namespace terrace::files
