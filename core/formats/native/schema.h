#pragma once

#include "formats/scene_parts.h"
#include "model/limits.h"

/// The keys of a `.terrace` file. Each `describe` serves both directions: `io` is a Saver or a Loader.
/// Keys are part of the format: add to them, never rename one.
namespace terrace::files {

/// Constant while saving.
template <typename Io, typename T>
using Described = typename Io::template Ref<T>;

constexpr Range idRange{0, coordinateLimit};
constexpr Range tileIdRange{0, TileRef::maxTileId};
constexpr Range optionalTileIdRange{-1, TileRef::maxTileId};

/// Whether a struct is spread over lines, or takes one.
template <typename T>
constexpr bool spreadsOverLines =
    std::is_same_v<
        T,
        Layer> || std::is_same_v<T, Tileset> || std::is_same_v<T, TerrainSet> || std::is_same_v<T, Prefab> || std::is_same_v<T, Derived>;

template <typename Io>
void describe(Io& io, Described<Io, Property> property)
{
    io.member("name", property.name);
    io.member("type", property.type, std::string("string"));
    io.member("customType", property.customType);
    if (property.type == "file")
        io.path("value", property.value, false);
    else
        io.member("value", property.value);
    io.path("map", property.map);
    io.member("members", property.members);
}

template <typename Io>
void describe(Io& io, Described<Io, Attribute> attribute)
{
    io.member("name", attribute.name);
    io.member("value", attribute.value);
    io.choice("kind", attribute.kind, {"text", "number", "flag", "json"});
}

template <typename Io>
void describe(Io& io, Described<Io, Markup> markup)
{
    io.member("tag", markup.tag);
    io.member("attributes", markup.attributes);
    io.member("children", markup.children);
    io.member("text", markup.text);
}

template <typename Io, typename Owner>
void describeProperties(Io& io, Owner& owner)
{
    io.member("properties", owner.properties);
    io.member("tiled", owner.extras);
}

template <typename Io>
void describe(Io& io, Described<Io, ImageRef> image)
{
    io.path("path", image.path);
    io.member("size", image.size, Point(0, 0), {0, limits::pictureSide});
    io.member("colourKey", image.colourKey);
    io.bytes("embedded", image.embedded);
    io.member("tiled", image.extras);
}

template <typename Io>
void describe(Io& io, Described<Io, Prop> prop)
{
    io.member("id", prop.id, 0, idRange);
    io.member("tile", prop.tile);
    io.fields(propFields(), prop);
    io.member("points", prop.points, {}, {-limits::pixelCoordinate, limits::pixelCoordinate});
    io.path("template", prop.templatePath);
    describeProperties(io, prop);
}

template <typename Io>
void describe(Io& io, Described<Io, PropTemplate> source)
{
    io.path("path", source.path);
    io.member("missing", source.missing);
    io.member("prop", source.prop);
}

template <typename Io>
void describe(Io& io, Described<Io, AnimationFrame> frame)
{
    io.member("tile", frame.tileId, 0, tileIdRange);
    io.member("milliseconds", frame.milliseconds, 100, {0, 1e9});
}

template <typename Io>
void describe(Io& io, Described<Io, Tile> tile)
{
    io.member("image", tile.image);
    io.member("part", tile.part, {}, {0, 2 * limits::pictureSide});
    io.fields(tileFields(), tile);
    io.member("animation", tile.animation);
    io.member("collision", tile.collision);
    describeProperties(io, tile);
}

template <typename Io>
void describe(Io& io, Described<Io, Terrain> terrain)
{
    io.member("name", terrain.name);
    io.member("colour", terrain.colour);
    io.member("tile", terrain.tileId, -1, optionalTileIdRange);
    io.member("probability", terrain.probability, 1.0, {0, 1e9});
    io.member("wholeTiles", terrain.wholeTileIds, {}, tileIdRange);
    io.fields(terrainFields(), terrain);
    describeProperties(io, terrain);
}

template <typename Io>
void describe(Io& io, Described<Io, TerrainSet> set)
{
    io.member("name", set.name);
    io.choice("kind", set.kind, {"corners", "edges", "mixed", "hexEdges"});
    io.member("tile", set.tileId, -1, optionalTileIdRange);
    io.fields(terrainSetFields(), set);
    io.member("terrains", set.terrains);
    io.member("marks", set.marks, {}, {0, std::min(255.0, static_cast<double>(set.terrains.size()))});
    describeProperties(io, set);
}

template <typename Io>
void describe(Io& io, Described<Io, Tileset> tileset)
{
    io.member("id", tileset.id, 0, {1, TileRef::maxTilesetId});
    io.path("source", tileset.sourcePath);
    io.member("columns", tileset.columns, 0, {0, limits::pictureSide});
    io.member("tileCount", tileset.tileCount, 0, {0, TileRef::maxTileId + 1});
    if (!tileset.sourcePath.empty()) {
        if (Io::loads || tileset.missing)
            io.member("tiled", tileset.extras);
        return;
    }
    io.fields(tilesetFields(), tileset);
    io.member("sheet", tileset.sheet);
    io.member("tiles", tileset.tiles);
    io.member("order", tileset.order, {}, tileIdRange);
    io.member("terrainSets", tileset.terrainSets);
    describeProperties(io, tileset);
}

template <typename Io>
void describe(Io& io, Described<Io, Layer> layer)
{
    io.member("id", layer.id, 0, idRange);
    io.member("parent", layer.parentId, 0, idRange);
    io.choice("kind", layer.kind, {"tiles", "props", "image", "group"});
    io.fields(layerFields(), layer);
    io.member("image", layer.image);
    describeProperties(io, layer);
    io.member("props", layer.props);
    io.cells("cells", layer.tiles, layer.kind == LayerKind::Tiles);
}

template <typename Io>
void describe(Io& io, Described<Io, SortingGroup> group)
{
    io.member("id", group.id, 0, idRange);
    io.member("parent", group.parentId, 0, idRange);
    io.fields(groupFields(), group);
}

template <typename Io>
void describe(Io& io, Described<Io, Region> region)
{
    io.member("id", region.id, 0, idRange);
    io.fields(regionFields(), region);
    io.member("outline", region.outline, {}, {-limits::pixelCoordinate, limits::pixelCoordinate});
}

template <typename Io>
void describe(Io& io, Described<Io, Thing> thing)
{
    io.member("layer", thing.layerId, 0, idRange);
    io.member("prop", thing.propId, 0, idRange);
    io.member("cell", thing.cell, {}, {-limits::cellCoordinate, limits::cellCoordinate});
}

template <typename Io>
void describe(Io& io, Described<Io, FrontWish> wish)
{
    io.member("front", wish.front);
    io.member("behind", wish.behind);
}

template <typename Io>
void describe(Io& io, Described<Io, Stamp::Mark> mark)
{
    constexpr Range reach{-2 * limits::cellCoordinate, 2 * limits::cellCoordinate};
    io.member("q", mark.offset.q, 0, reach);
    io.member("r", mark.offset.r, 0, reach);
    io.member("tile", mark.tile);
    io.member("layer", mark.layer, 0, reach);
}

template <typename Io>
void describe(Io& io, Described<Io, Stamp> stamp)
{
    io.member("marks", stamp.marks);
}

template <typename Io>
void describe(Io& io, Described<Io, Prefab> prefab)
{
    io.member("id", prefab.id, 0, idRange);
    io.member("name", prefab.name);
    io.member("props", prefab.props);
    io.member("groups", prefab.groups);
}

template <typename Io>
void describe(Io& io, Described<Io, Clip> clip)
{
    io.fields(clipFields(), clip);
}

template <typename Io>
void describe(Io& io, Described<Io, Character> character)
{
    io.fields(characterFields(), character);
    io.member("sheet", character.sheet);
    io.member("frames", character.frames);
    io.member("clips", character.clips);
}

template <typename Io>
void describe(Io& io, Described<Io, Scene> scene)
{
    forEachSettingsTable([&](const char* key, const auto& fields, auto part) { io.table(key, fields, part(scene)); });
    io.fields(sceneFields(), scene);
    io.member("nextLayerId", scene.nextLayerId, 1, {1, 2e9});
    io.member("nextPropId", scene.nextPropId, 1, {1, 2e9});
    describeProperties(io, scene);
    io.member("tilesets", scene.tilesets);
    io.member("templates", scene.templates);
    io.member("layers", scene.layers);
    describeOwnData(io, scene);
}

} // namespace terrace::files
