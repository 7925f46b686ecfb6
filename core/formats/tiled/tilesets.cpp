#include "formats/tiled/tilesets.h"

#include "formats/syntax/document.h"
#include "formats/tiled/json_form.h"
#include "formats/tiled/objects.h"
#include "formats/tiled/settings.h"
#include "formats/tiled/terrains.h"
#include "model/limits.h"

#include <set>

namespace terrace::files {
namespace {

const Spellings& tilesetSpellings()
{
    static const Spellings spellings{
        {"name", "name", true},
        {"class", "class"},
        {"tilewidth", "tileWidth", true},
        {"tileheight", "tileHeight", true},
        {"spacing", "spacing"},
        {"margin", "margin"},
        {.attribute = "objectalignment", .key = "alignment", .lenient = true},
        {"tilerendersize", "fitsCell", false, {"tile", "grid"}},
        {"fillmode", "keepsAspect", false, {"stretch", "preserve-aspect-fit"}},
    };
    return spellings;
}

const Spellings& tileOffsetSpellings()
{
    static const Spellings spellings{{"x", "offsetX", true}, {"y", "offsetY", true}};
    return spellings;
}

const Spellings& shapeGridSpellings()
{
    static const Spellings spellings{{"orientation", "isometricShapes", true, {"orthogonal", "isometric"}},
                                     {"width", "shapeCellWidth", true},
                                     {"height", "shapeCellHeight", true}};
    return spellings;
}

const Spellings& tileSpellings()
{
    static const Spellings spellings{{.attribute = "probability", .key = "probability", .lenient = true}};
    return spellings;
}

std::vector<Prop> takeCollision(Node& tile, const Paths& paths)
{
    std::vector<Prop> shapes;
    if (std::optional<Node> group = tile.takeChild("objectgroup")) {
        for (Node& shape : group->takeChildren("object"))
            shapes.push_back(readObject(shape, plainObject(), nullptr, paths));
        // We write "index" unless told otherwise, and a group with no shapes only if something is kept of it.
        if (const std::string order = group->take("draworder").value_or("topdown"); order != "index" || shapes.empty())
            group->set("draworder", order);
        tile.keep(std::move(*group));
    }
    return shapes;
}

void addCollision(Node& node, const Tile& tile, const Paths& paths)
{
    const Markup* kept = childOf(*tile.extras, "objectgroup");
    if (tile.collision.empty() && !kept)
        return;
    Node& group = node.add("objectgroup");
    if (!kept || !attributeOf(*kept, "draworder"))
        group.set("draworder", "index");
    for (const Prop& shape : tile.collision)
        group.children.push_back(writeObject(shape, plainObject(), nullptr, paths));
}

Tile readTile(Node& node, const Paths& paths)
{
    Tile tile{.className = takeClass(node), .image = takeImage(node, paths)};
    takeAttributes(node, tileSpellings(), tileFields(), tile);
    if (node.has("x") || node.has("y") || node.has("width") || node.has("height")) {
        constexpr Range inPicture{0, limits::pictureSide};
        const Point corner(node.takeWhole("x", inPicture), node.takeWhole("y", inPicture));
        tile.part = Rect::at(corner,
                             {node.takeWhole("width", inPicture, tile.image.size.x),
                              node.takeWhole("height", inPicture, tile.image.size.y)});
    }
    tile.collision = takeCollision(node, paths);
    for (Node& animation : node.takeChildren("animation")) {
        for (Node& frame : animation.takeChildren("frame"))
            tile.animation.push_back({frame.takeWhole("tileid", anyTileId), frame.takeWhole("duration", {0, 1e9})});
    }
    takeRest(node, tileFields(), tile, paths);
    return tile;
}

Node writeTile(int tileId, const Tile& tile, const Paths& paths)
{
    static const Tile plain;
    Node node{"tile"};
    setClass(node.setNumber("id", tileId), tile.className);
    setAttributes(node, tileSpellings(), tileFields(), tile, plain);
    if (!tile.part.isEmpty()) {
        node.setNumber("x", tile.part.left).setNumber("y", tile.part.top);
        node.setNumber("width", tile.part.width()).setNumber("height", tile.part.height());
    }
    addPropertiesAndSettings(node, tileFields(), tile, plain, paths);
    addImage(node, tile.image, paths);
    addCollision(node, tile, paths);
    if (!tile.animation.empty()) {
        Node& animation = node.add("animation");
        for (const AnimationFrame& frame : tile.animation)
            animation.add("frame").setNumber("tileid", frame.tileId).setNumber("duration", frame.milliseconds);
    }
    addExtras(node, tile.extras, paths);
    return node;
}

/// Tiled lists tiles in the palette's order, and all those of a sheet once that order isn't by id.
void addTiles(Node& node, const Tileset& tileset, const Paths& paths)
{
    std::set<int> ids;
    for (const auto& [tileId, tile] : tileset.tiles)
        ids.insert(tileId);
    for (int tileId = 0; tileset.isSheet() && !tileset.order.empty() && tileId < tileset.tileCount; ++tileId)
        ids.insert(tileId);
    for (const int tileId : tileset.inPaletteOrder({ids.begin(), ids.end()}))
        node.children.push_back(writeTile(tileId, tileset.tile(tileId), paths));
}

} // namespace

void takeShapeGrid(Node& node, Tileset& tileset)
{
    if (std::optional<Node> grid = node.takeChild("grid")) {
        if (grid->at("orientation") != "isometric")
            grid->take("orientation");
        takeAttributes(*grid, shapeGridSpellings(), tilesetFields(), tileset);
        node.keep(std::move(*grid));
    }
}

Tileset readTileset(Node& node, const Paths& paths)
{
    Tileset tileset;
    dropVersion(node);
    takeAttributes(node, tilesetSpellings(), tilesetFields(), tileset);
    if (std::optional<Node> offset = node.takeChild("tileoffset")) {
        takeAttributes(*offset, tileOffsetSpellings(), tilesetFields(), tileset);
        node.keep(std::move(*offset));
    }
    takeShapeGrid(node, tileset);
    tileset.sheet = takeImage(node, paths);
    if (tileset.isSheet() && (tileset.tileWidth == 0 || tileset.tileHeight == 0))
        failValue(node.place, tileset.tileWidth == 0 ? "tilewidth" : "tileheight", "0");
    const Point layout = tileset.sheetLayout(tileset.sheet.size);
    tileset.columns = std::max(0, node.takeWhole("columns", {-1, limits::pictureSide}));
    const int count = node.takeWhole("tilecount", {});
    if (tileset.isSheet()) {
        tileset.columns = tileset.columns > 0 ? tileset.columns : layout.x;
        tileset.tileCount = std::min(count > 0 ? count : layout.x * layout.y, TileRef::maxTileId + 1);
    }
    tileset.terrainSets = takeTerrainSets(node, paths);
    for (Node& element : node.takeChildren("tile")) {
        const int tileId = element.takeWhole("id", anyTileId);
        tileset.order.push_back(tileId);
        if (Tile tile = readTile(element, paths); tile != Tile() || !tileset.isSheet())
            tileset.tiles[tileId] = std::move(tile);
    }
    // A sheet that lists only some of its tiles says nothing about their order.
    if (std::ranges::is_sorted(tileset.order) || std::ssize(tileset.order) < tileset.tileCount)
        tileset.order.clear();
    takeRest(node, tilesetFields(), tileset, paths);
    return tileset;
}

void writeTileset(Node& node, const Tileset& tileset, const Paths& paths)
{
    static const Tileset plain;
    setAttributes(node, tilesetSpellings(), tilesetFields(), tileset, plain);
    node.setNumber("tilecount", tileset.isSheet() ? tileset.tileCount : static_cast<int>(tileset.tiles.size()));
    node.setNumber("columns", tileset.columns);
    if (tileset.offset != plain.offset)
        setAttributes(node.add("tileoffset"), tileOffsetSpellings(), tilesetFields(), tileset, plain);
    if (tileset.isometricShapes || tileset.shapeCell != plain.shapeCell)
        setAttributes(node.add("grid"), shapeGridSpellings(), tilesetFields(), tileset, plain);
    addPropertiesAndSettings(node, tilesetFields(), tileset, plain, paths);
    addImage(node, tileset.sheet, paths);
    addTiles(node, tileset, paths);
    addTerrainSets(node, tileset.terrainSets, paths);
    addExtras(node, tileset.extras, paths);
}

std::optional<Node> readTiledFile(const QString& path, std::string_view tag)
{
    std::variant<Node, Json> parsed = parseFile(path);
    Json* json = std::get_if<Json>(&parsed);
    Node root = json ? inFile(path, [&] { return treeFromJson(std::move(*json)); }) : std::move(std::get<Node>(parsed));
    return root.tag == tag ? std::optional(std::move(root)) : std::nullopt;
}

Tileset readTilesetFile(const QString& path)
{
    std::optional<Node> root = readTiledFile(path, "tileset");
    if (!root)
        throw FileError(path, {}, QCoreApplication::translate("Files", "this is not a Tiled tileset"));
    root->take("firstgid");
    root->take("source");
    Tileset tileset = inFile(path, [&] { return readTileset(*root, Paths(path)); });
    tileset.sourcePath = QDir::cleanPath(QFileInfo(path).absoluteFilePath()).toStdString();
    return tileset;
}

} // namespace terrace::files
