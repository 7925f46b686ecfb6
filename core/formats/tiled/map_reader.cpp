#include "draw/layer_guess.h"
#include "formats/linker.h"
#include "formats/native/native_file.h"
#include "formats/repair/repair.h"
#include "formats/scene_parts.h"
#include "formats/syntax/document.h"
#include "formats/tiled/cells.h"
#include "formats/tiled/map.h"
#include "formats/tiled/map_schema.h"
#include "formats/tiled/objects.h"
#include "formats/tiled/pivot_offsets.h"
#include "formats/tiled/tilesets.h"
#include "model/limits.h"

#include <utility>

namespace terrace::files {
namespace {

constexpr Range anyId{0, coordinateLimit};

class MapReader {
public:
    MapReader(const QString& path, const ArtLibrary& art, std::vector<FileNote>& warnings, Progress* progress)
        : m_paths(path)
        , m_art(art)
        , m_linker(m_scene, path, art, warnings)
        , m_progress(progress)
    {
    }

    Scene read(Node map)
    {
        dropVersion(map);
        takeGrid(map);
        takeAttributes(map, mapSpellings(), sceneFields(), m_scene);
        m_scene.nextLayerId = std::max(1, map.takeWhole("nextlayerid", anyId));
        m_scene.nextPropId = std::max(1, map.takeWhole("nextobjectid", anyId));
        takeTilesets(map);
        takeLayers(map, noParent, 0);
        takeMapProperties(map);
        m_linker.finish();
        dropPivotOffsets(m_scene);
        finishLayers();
        return std::move(m_scene);
    }

private:
    static constexpr std::size_t noParent = -1;

    /// What a layer still needs once all have been read.
    struct Unfinished {
        std::size_t parent;
        Node rest;
    };

    void takeGrid(Node& map)
    {
        if (map.at("orientation") == "oblique")
            fail(map.place, QCoreApplication::translate("Files", "Terrace can't open oblique maps"));
        for (const char* name : {"orientation", "tilewidth", "tileheight"})
            map.require(name);
        if (map.at("hexsidelength").starts_with('-') && map.at("orientation") != "hexagonal")
            map.take("hexsidelength");
        Grid& grid = m_scene.grid;
        grid.columns = grid.rows = 0;
        takeAttributes(map, gridSpellings(), gridFields(), grid);
        checkSize(grid, map.place);
        if (grid.isHex() && grid.hexSide == 0)
            m_linker.warn(map.place,
                          QCoreApplication::translate("Files", "the hex side is 0, so the cells are diamonds"));
    }

    void takeTilesets(Node& map)
    {
        for (Node& node : map.takeChildren("tileset")) {
            const Place place = node.place;
            const int firstGid = node.takeWhole("firstgid", {1, ~TileRef::allFlags}, 1);
            Tileset tileset{.sourcePath = m_paths.locate(node.takeText("source"))};
            if (tileset.sourcePath.empty()) {
                tileset = readTileset(node, m_paths);
            } else {
                tileset.columns = node.takeWhole("columns", {0, limits::pictureSide});
                tileset.extras = extrasFrom(std::move(node.setNumber("firstgid", firstGid)), m_paths);
            }
            m_gids.add(m_linker.addTileset(std::move(tileset), place), firstGid);
        }
        for (Shared<Tileset>& tileset : m_scene.tilesets) {
            if (tileset->missing)
                tileset.edit().tileCount = m_gids.roomOf(tileset->id);
        }
    }

    void takeLayers(Node& holder, std::size_t parent, int depth)
    {
        std::vector<Node> children = std::exchange(holder.children, {});
        for (std::size_t i = 0; i < children.size(); ++i) {
            const auto tag = std::ranges::find(layerTags, children[i].tag);
            if (tag == layerTags.end())
                holder.children.push_back(std::move(children[i]));
            else
                readLayer(std::move(children[i]), static_cast<LayerKind>(tag - layerTags.begin()), parent, depth);
            if (depth == 0)
                m_share =
                    parsingShare + (1 - parsingShare) * static_cast<double>(i) / static_cast<double>(children.size());
            report(m_progress, m_share);
        }
    }

    void readLayer(Node node, LayerKind kind, std::size_t parent, int depth)
    {
        if (depth > limits::nesting)
            failTooDeep(node.place);
        Layer layer{.id = node.takeWhole("id", anyId), .kind = kind};
        if (kind == LayerKind::Image && !node.has("offsetx") && !node.has("offsety"))
            node.set("offsetx", std::string(node.at("x"))).set("offsety", std::string(node.at("y"))); // Before 0.15.
        takeAttributes(node, layerSpellings(), layerFields(), layer);
        if (kind == LayerKind::Tiles)
            layer.tiles = takeCells(node, m_scene.grid, m_gids);
        else if (kind == LayerKind::Image)
            layer.image = takeImage(node, m_paths);
        else if (kind == LayerKind::Props)
            layer.props = takeProps(node);

        const std::size_t index = m_scene.layers.size();
        m_scene.layers.push_back(std::move(layer));
        m_unfinished.push_back({parent, {}});
        if (kind == LayerKind::Group)
            takeLayers(node, index, depth + 1);
        m_unfinished[index].rest = std::move(node);
    }

    PropList takeProps(Node& layer)
    {
        PropList props;
        for (Node& node : layer.takeChildren("object")) {
            const Prop& base = m_linker.templateAt(m_paths.locate(std::string(node.at("template"))));
            for (const auto& [name, mark] : pictureSizeMarks) {
                if (node.take(mark))
                    node.take(name);
            }
            Prop prop = readObject(node, base, &m_gids, m_paths);
            prop.position += dropToGround(m_scene.grid, prop.elevation);
            props.append(std::move(prop));
        }
        return props;
    }

    void takeMapProperties(Node& map)
    {
        Properties& properties = m_scene.properties;
        properties = takeProperties(map, m_paths);
        liftSettings(sceneFields(), m_scene, properties, map);
        const Scene plain = plainTiledScene();
        forEachSettingsTable([&](const char*, const auto& fields, auto part) {
            liftSettings(fields, part(m_scene), properties, map);
            if (!m_scene.className.empty())
                noteGuesses(fields, part(m_scene), part(plain), map, m_scene.inherited);
        });
        const auto data = findByName(properties, ownDataProperty);
        if (data != properties.end()) {
            try {
                Scene filled = m_scene;
                readOwnData(data->value, filled, m_paths);
                std::erase(filled.properties, *data);
                m_scene = std::move(filled);
            } catch (const FileError& error) {
                m_linker.warn({},
                              QCoreApplication::translate("Files", "the property \"%1\" is kept as text: %2")
                                  .arg(ownDataProperty, error.note().cause));
            }
        }
        m_scene.extras = extrasFrom(std::move(map), m_paths);
    }

    /// The file's ids may be missing or shared, so the guess is given layers that are numbered by their places.
    std::vector<Layer> guessLayers() const
    {
        Scene numbered = m_scene;
        for (std::size_t i = 0; i < numbered.layers.size(); ++i) {
            numbered.layers[i].id = static_cast<int>(i + 1);
            numbered.layers[i].parentId =
                m_unfinished[i].parent == noParent ? 0 : static_cast<int>(m_unfinished[i].parent + 1);
        }
        return guessLayerSettings(numbered, m_art);
    }

    void finishLayers()
    {
        const std::vector<Layer> guesses = guessLayers();
        for (std::size_t i = 0; i < guesses.size(); ++i) {
            Layer& layer = m_scene.layers[i];
            layer.role = guesses[i].role;
            layer.keepsPicture = guesses[i].keepsPicture;
            layer.thickness = guesses[i].thickness;
            takeRest(m_unfinished[i].rest, layerFields(), layer, m_paths);
            if (!layer.className.empty())
                noteGuesses(layerFields(), layer, guesses[i], toNode(*layer.extras), layer.inherited);
            layer.offset.y += layer.floor * m_scene.storeyHeight;
        }
        for (const QString& cause : repairIds(m_scene))
            m_linker.warn({}, cause);
        for (std::size_t i = 0; i < m_unfinished.size(); ++i) {
            if (const std::size_t parent = m_unfinished[i].parent; parent != noParent)
                m_scene.layers[i].parentId = m_scene.layers[parent].id;
        }
    }

    Scene m_scene = plainTiledScene();
    Paths m_paths;
    const ArtLibrary& m_art;
    Linker m_linker;
    GidTable m_gids;
    std::vector<Unfinished> m_unfinished;
    Progress* m_progress;
    double m_share = parsingShare;
};

} // namespace

Scene readTiledMap(Node map, const QString& path, const ArtLibrary& art, std::vector<FileNote>& warnings,
                   Progress* progress)
{
    return MapReader(path, art, warnings, progress).read(std::move(map));
}

} // namespace terrace::files
