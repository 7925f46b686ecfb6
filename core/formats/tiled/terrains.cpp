#include "formats/tiled/terrains.h"

#include "formats/tiled/settings.h"
#include "model/fields.h"

#include <utility>

namespace terrace::files {
namespace {

constexpr Range tileOrNone{-1, TileRef::maxTileId};
constexpr std::size_t mostTerrains = 255;
constexpr const char* hexEdgesProperty = "terrace.hexEdges";
/// On a terrain: tile ids with commas between them.
constexpr const char* wholeTilesProperty = "terrace.wholeTiles";

/// Old terrain types have no colour. These are the ones that Tiled shows them in.
constexpr auto oldTerrainColours =
    std::to_array<std::uint32_t>({0xff0000, 0x00ff00, 0x0000ff, 0xff7700, 0x00e9ff, 0xff00d8, 0xffff00, 0xa000ff,
                                  0x00ffa1, 0xffa8a8, 0xb4a8ff, 0x96ffa7, 0x8e7848, 0x5a5a5a, 0x0e7a46});

void addTerrain(TerrainSet& set, Node& node, const Paths& paths)
{
    if (set.terrains.size() == mostTerrains) {
        fail(node.place,
             QCoreApplication::translate("Files", "a terrain set is past the limit of %1 terrains").arg(mostTerrains));
    }
    const Colour fallback{0xFF000000 | oldTerrainColours[set.terrains.size() % oldTerrainColours.size()]};
    Terrain& terrain = set.terrains.emplace_back();
    terrain.name = node.takeText("name");
    terrain.colour = parseColour(node.takeText("color")).value_or(fallback);
    terrain.tileId = node.takeWhole("tile", tileOrNone, -1);
    terrain.probability = std::clamp(node.takeNumber("probability", {-1e300, 1e300}, 1), 0.0, 1e9);
    const Place place = node.place;
    takeRest(node, terrainFields(), terrain, paths);
    if (const auto listed = findByName(terrain.properties, wholeTilesProperty); listed != terrain.properties.end()) {
        for (const auto& tileId : split(listed->value, ','))
            terrain.wholeTileIds.push_back(readWhole(place, wholeTilesProperty, tileId, anyTileId));
        terrain.properties.erase(listed);
    }
}

TerrainSet readTerrainTypes(Node& types, Node& tileset, const Paths& paths)
{
    TerrainSet set{.name = "Terrains"};
    for (Node& terrain : types.takeChildren("terrain"))
        addTerrain(set, terrain, paths);
    constexpr std::array<std::size_t, 4> corners{7, 1, 5, 3}; // Top left, top right, bottom left, bottom right.
    const Range known{-1, static_cast<double>(set.terrains.size()) - 1};
    for (Node& tile : tileset.children) {
        const std::string text = tile.tag == "tile" ? tile.takeText("terrain") : std::string();
        const auto indices = split(text, ',');
        TerrainMarks marks{};
        for (std::size_t i = 0; i < std::min(indices.size(), corners.size()); ++i) {
            if (!indices[i].empty())
                marks[corners[i]] = static_cast<std::uint8_t>(readWhole(tile.place, "terrain", indices[i], known) + 1);
        }
        if (marks != TerrainMarks{})
            set.marks[readWhole(tile.place, "id", tile.at("id"), anyTileId)] = marks;
    }
    return set;
}

/// Eight numbers; before Tiled 1.5, eight hexadecimal digits with the first mark last.
TerrainMarks takeMarks(Node& tile)
{
    const std::string text = tile.takeText("wangid");
    const auto numbers = split(text, ',');
    TerrainMarks marks{};
    bool ok = numbers.size() == marks.size();
    const uint digits = ok ? 0 : QByteArray::fromStdString(text).toUInt(&ok, 16);
    if (!ok)
        failValue(tile.place, "wangid", text);
    for (std::size_t i = 0; i < marks.size(); ++i) {
        marks[i] = static_cast<std::uint8_t>(numbers.size() > 1
                                                 ? readWhole(tile.place, "wangid", numbers[i], {0, mostTerrains})
                                                 : digits >> (4 * i) & 15);
    }
    return marks;
}

/// By mark, the terrain that it means on an edge and on a corner. Before Tiled 1.5 the two were counted apart.
using MarkMeanings = std::array<std::vector<std::uint8_t>, 2>;

MarkMeanings takeColours(Node& node, TerrainSet& set, const Paths& paths)
{
    MarkMeanings meanings{{{0}, {0}}};
    for (Node& child : std::exchange(node.children, {})) {
        const bool onEdges = child.tag == "wangcolor" || child.tag == "wangedgecolor";
        const bool onCorners = child.tag == "wangcolor" || child.tag == "wangcornercolor";
        if (onEdges || onCorners)
            addTerrain(set, child, paths);
        else
            node.children.push_back(std::move(child));
        if (onEdges)
            meanings[0].push_back(static_cast<std::uint8_t>(set.terrains.size()));
        if (onCorners)
            meanings[1].push_back(static_cast<std::uint8_t>(set.terrains.size()));
    }
    return meanings;
}

TerrainSet readWangSet(Node& node, const Paths& paths)
{
    TerrainSet set{.name = node.takeText("name"), .tileId = node.takeWhole("tile", tileOrNone, -1)};
    const MarkMeanings meanings = takeColours(node, set, paths);
    const std::string type = node.takeText("type");
    const bool hasEdges = meanings[0].size() > 1;
    const bool hasCorners = meanings[1].size() > 1;
    set.kind = type == "corner" || (hasCorners && !hasEdges) ? TerrainKind::Corners
        : type == "edge" || (hasEdges && !hasCorners)        ? TerrainKind::Edges
                                                             : TerrainKind::Mixed;
    for (Node& tile : node.takeChildren("wangtile")) {
        TerrainMarks marks = takeMarks(tile);
        for (std::size_t i = 0; i < marks.size(); ++i) {
            if (marks[i] >= meanings[i % 2].size())
                failValue(tile.place, "wangid", std::to_string(marks[i]));
            marks[i] = meanings[i % 2][marks[i]];
        }
        set.marks[tile.takeWhole("tileid", anyTileId)] = marks;
    }
    takeRest(node, terrainSetFields(), set, paths);
    if (std::erase(set.properties, Property{.name = hexEdgesProperty, .type = "bool", .value = "true"}) > 0)
        set.kind = TerrainKind::HexEdges;
    return set;
}

template <typename Numbers>
std::string withCommas(const Numbers& numbers)
{
    std::string text;
    for (const int number : numbers)
        text += (text.empty() ? "" : ",") + std::to_string(number);
    return text;
}

Node writeWangSet(const TerrainSet& set, const Paths& paths)
{
    Node node{"wangset"};
    const char* type = set.kind == TerrainKind::Corners ? "corner" : set.kind == TerrainKind::Edges ? "edge" : "mixed";
    node.set("name", set.name).set("type", type).setNumber("tile", set.tileId);
    for (const Terrain& terrain : set.terrains) {
        Node& colour = node.add("wangcolor").set("name", terrain.name).set("color", toText(terrain.colour));
        colour.setNumber("tile", terrain.tileId).setNumber("probability", terrain.probability);
        Properties properties = terrain.properties;
        lowerSettings(terrainFields(), terrain, Terrain(), terrain.extras, properties);
        if (!terrain.wholeTileIds.empty())
            putProperty(properties, {.name = wholeTilesProperty, .value = withCommas(terrain.wholeTileIds)});
        addProperties(colour, properties, paths);
        addExtras(colour, terrain.extras, paths);
    }
    for (const auto& [tileId, marks] : set.marks)
        node.add("wangtile").setNumber("tileid", tileId).set("wangid", withCommas(marks));
    Properties properties = set.properties;
    lowerSettings(terrainSetFields(), set, TerrainSet(), set.extras, properties);
    if (set.kind == TerrainKind::HexEdges)
        putProperty(properties, {.name = hexEdgesProperty, .type = "bool", .value = "true"});
    addProperties(node, properties, paths);
    addExtras(node, set.extras, paths);
    return node;
}

} // namespace

std::vector<TerrainSet> takeTerrainSets(Node& tileset, const Paths& paths)
{
    std::vector<TerrainSet> sets;
    if (std::optional<Node> types = tileset.takeChild("terraintypes"); types && types->child("terrain"))
        sets.push_back(readTerrainTypes(*types, tileset, paths));
    for (Node& list : tileset.takeChildren("wangsets")) {
        for (Node& set : list.takeChildren("wangset"))
            sets.push_back(readWangSet(set, paths));
    }
    return sets;
}

void addTerrainSets(Node& tileset, const std::vector<TerrainSet>& sets, const Paths& paths)
{
    if (sets.empty())
        return;
    Node& list = tileset.add("wangsets");
    for (const TerrainSet& set : sets)
        list.children.push_back(writeWangSet(set, paths));
}

} // namespace terrace::files
