#include "draw/layer_guess.h"
#include "formats/native/native_file.h"
#include "formats/scene_parts.h"
#include "formats/tiled/cells.h"
#include "formats/tiled/map.h"
#include "formats/tiled/map_schema.h"
#include "formats/tiled/objects.h"
#include "formats/tiled/pivot_offsets.h"
#include "formats/tiled/tilesets.h"

namespace terrace::files {
namespace {

/// `ground - drop`, without the noise that adding and subtracting leaves in the last digits.
double drawnAt(double ground, double drop)
{
    const double tidy = std::round((ground - drop) * 1e6) / 1e6;
    return tidy + drop == ground ? tidy : ground - drop;
}

/// Whether the tile ids of a shared sheet count other columns than its file would make a reader think.
bool outgrewItsFile(const Tileset& tileset)
{
    try {
        return tileset.isSheet()
            && readTilesetFile(QString::fromStdString(tileset.sourcePath)).columns != tileset.columns;
    } catch (const FileError&) {
        return true;
    }
}

/// Tiled knows no floors, so the lift of each goes into its layer's offset. The reader takes it out again.
Scene withStoreyOffsets(Scene scene)
{
    for (Layer& layer : scene.layers)
        layer.offset.y -= layer.floor * scene.storeyHeight;
    return scene;
}

/// What a reader guesses, before it knows the layers' floors.
std::vector<Layer> guessAsRead(const Scene& scene, const ArtLibrary& art)
{
    Scene asRead = withStoreyOffsets(scene);
    asRead.storeyHeight = 0;
    return guessLayerSettings(asRead, art);
}

class MapWriter {
public:
    MapWriter(const Scene& scene, bool forJson, const QString& path, const ArtLibrary& art, Progress* progress)
        : m_scene(withStoreyOffsets(withPivotOffsets(scene).scene))
        , m_forJson(forJson)
        , m_paths(path)
        , m_gids(GidTable::of(m_scene))
        , m_guesses(guessAsRead(scene, art))
        , m_progress(progress)
    {
    }

    Node write() const
    {
        const Scene plain = plainTiledScene();
        const Grid& grid = m_scene.grid;
        Node map{"map"};
        setVersion(map);
        setAttributes(map, gridSpellings(), gridFields(), grid, plain.grid);
        if (grid.isHex())
            map.setNumber("hexsidelength", grid.hexSide);
        if (grid.isStaggered()) {
            map.set("staggeraxis", grid.shifted == Shifted::Rows ? "y" : "x");
            map.set("staggerindex", grid.parity == Parity::Odd ? "odd" : "even");
        }
        setAttributes(map, mapSpellings(), sceneFields(), m_scene, plain);
        map.setNumber("nextlayerid", m_scene.nextLayerId).setNumber("nextobjectid", m_scene.nextPropId);

        Properties properties = m_scene.properties;
        lowerSettings(sceneFields(), m_scene, plain, m_scene.extras, properties);
        forEachSettingsTable([&](const char*, const auto& fields, auto part) {
            lowerSettings(fields, part(m_scene), part(plain), m_scene.extras, properties);
        });
        dropInheritedSettings(properties, m_scene.inherited);
        if (std::string data = writeOwnData(m_scene, m_paths); !data.empty())
            putProperty(properties, {.name = ownDataProperty, .value = std::move(data)});
        addProperties(map, properties, m_paths);

        for (const Shared<Tileset>& tileset : m_scene.tilesets)
            map.children.push_back(tilesetNode(*tileset));
        addLayers(map, 0);
        addExtras(map, m_scene.extras, m_paths);
        return map;
    }

private:
    Node tilesetNode(const Tileset& tileset) const
    {
        Node node{"tileset"};
        node.setNumber("firstgid", m_gids.firstGid(tileset.id));
        if (tileset.sourcePath.empty()) {
            writeTileset(node, tileset, m_paths);
            return node;
        }
        node.set("source", m_paths.relative(tileset.sourcePath));
        if (tileset.columns > 0 && (tileset.missing || outgrewItsFile(tileset)))
            node.setNumber("columns", tileset.columns);
        if (tileset.missing)
            addExtras(node, tileset.extras, m_paths);
        return node;
    }

    void addLayers(Node& holder, int parentId) const
    {
        for (std::size_t i = 0; i < m_scene.layers.size(); ++i) {
            if (m_scene.layers[i].parentId != parentId)
                continue;
            report(m_progress, 0.5 * static_cast<double>(i) / static_cast<double>(m_scene.layers.size()));
            holder.children.push_back(layerNode(m_scene.layers[i], m_guesses[i]));
        }
    }

    Node layerNode(const Layer& layer, const Layer& plain) const
    {
        Node node{std::string(layerTags[static_cast<std::size_t>(layer.kind)])};
        node.setNumber("id", layer.id);
        setAttributes(node, layerSpellings(), layerFields(), layer, plain);
        // An old picture layer's x and y would pass for its offset.
        const bool hasOldPlace = attributeOf(*layer.extras, "x") || attributeOf(*layer.extras, "y");
        if (layer.offset != plain.offset || (layer.kind == LayerKind::Image && hasOldPlace))
            node.setNumber("offsetx", layer.offset.x).setNumber("offsety", layer.offset.y);
        addPropertiesAndSettings(node, layerFields(), layer, plain, m_paths);
        if (layer.kind == LayerKind::Tiles)
            addCells(node, layer, m_scene, m_gids);
        else if (layer.kind == LayerKind::Image)
            addImage(node, layer.image, m_paths);
        else if (layer.kind == LayerKind::Props)
            layer.props.forEach([&](const Prop& prop) { node.children.push_back(propNode(prop)); });
        else if (layer.id != 0)
            addLayers(node, layer.id);
        addExtras(node, layer.extras, m_paths);
        return node;
    }

    Node propNode(const Prop& prop) const
    {
        const auto source = std::ranges::find(*m_scene.templates, prop.templatePath, &PropTemplate::path);
        Node node =
            writeObject(prop, source != m_scene.templates->end() ? source->prop : plainObject(), &m_gids, m_paths);
        if (prop.elevation != 0) {
            const Vec2 drop = dropToGround(m_scene.grid, prop.elevation);
            node.setNumber("x", drawnAt(prop.position.x, drop.x)).setNumber("y", drawnAt(prop.position.y, drop.y));
        }
        if (m_forJson && node.has("gid") && !node.has("template"))
            statePictureSize(node, prop);
        return node;
    }

    /// In JSON, Tiled doesn't give a sprite without a size that of its picture.
    void statePictureSize(Node& node, const Prop& prop) const
    {
        const Tileset* tileset = m_scene.tileset(prop.tile.tilesetId());
        if (!tileset || (prop.size.x != 0 && prop.size.y != 0))
            return;
        const Tile& tile = tileset->tile(prop.tile.tileId());
        const Point loose = tile.part.isEmpty() ? tile.image.size : tile.part.size();
        const Point size = tile.image.isSet() ? loose : Point(tileset->tileWidth, tileset->tileHeight);
        for (int axis = 0; axis < 2; ++axis) {
            const auto [name, mark] = pictureSizeMarks[axis];
            if (prop.size[axis] == 0 && size[axis] != 0)
                node.setNumber(name, size[axis]).attributes.push_back({mark, "1", Attribute::Kind::Flag});
        }
    }

    Scene m_scene;
    bool m_forJson;
    Paths m_paths;
    GidTable m_gids;
    std::vector<Layer> m_guesses;
    Progress* m_progress;
};

} // namespace

Node writeTiledMap(const Scene& scene, bool forJson, const QString& path, const ArtLibrary& art, Progress* progress)
{
    return MapWriter(scene, forJson, path, art, progress).write();
}

} // namespace terrace::files
