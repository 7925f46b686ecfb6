#include "engines/bundle_json.h"
#include "engines/cell_chunks.h"
#include "engines/godot/level.h"
#include "engines/godot/level_parts.h"
#include "engines/godot/tile_set.h"
#include "engines/godot/typed_values.h"
#include "engines/writers.h"
#include "formats/exploration_file.h"
#include "images/png_writer.h"
#include "model/references.h"

#include <QCoreApplication>

namespace terrace {
namespace {

/// Godot's importer would otherwise change soft edges.
constexpr const char* pictureImportSettings = "[remap]\n\nimporter=\"texture\"\ntype=\"CompressedTexture2D\"\n\n["
                                              "params]\n\ncompress/mode=0\nprocess/fix_alpha_border=false\n";

/// Writes a level alone, in scene pixels.
class Godot4Writer {
public:
    using Text = GodotSceneText;

    Godot4Writer(const Bundle& bundle, ExportSink& sink, QStringList& warnings)
        : m_bundle(bundle)
        , m_scene(bundle.scene())
        , m_sink(sink)
        , m_warnings(warnings)
        , m_folder(bundle.place.down())
        , m_host(bundle, sink, warnings)
        , m_names(m_scene, sink, m_folder)
        , m_barriers(bundle)
        , m_tiles(bundle, m_host)
        , m_level{bundle, m_host, m_names, m_barriers, godotScriptPaths(*m_scene.types)}
        , m_pages(pagesOfSprites(bundle, [this](int layerId) { return m_tiles.mapOf(layerId) != nullptr; }))
        , m_cells(bundle.stage, bundle.place)
    {
    }

    void write()
    {
        addRuntime(m_sink, "godot/terrace", "terrace/");
        addRuntime(m_sink, "godot/terrace4", "terrace/");
        addLicence(m_sink, "terrace/");
        if (!m_host.isForeign())
            addGodotProject(m_sink, m_bundle, 4);
        for (const ThingType& type : m_scene.types->types)
            m_sink.add(QString::fromStdString(m_level.typeScripts.at(type.name)),
                       godotScript(*m_scene.types, type, m_host));
        m_names.write(m_sink);
        QStringList pictures = m_tiles.write(m_sink, m_folder);
        for (const int page : m_pages) {
            pictures << m_folder + pageName(page);
            m_sink.add(pictures.back(), encodePng(m_bundle.pages[page]));
        }
        for (const QString& picture : pictures)
            m_sink.seed(picture + ".import", pictureImportSettings);

        divide();
        if (isChunked())
            writeChunks();
        m_sink.stream(m_folder + "scene.tscn", Text::scene(4, {}, [this](Text& text) { addScene(text); }));
        warnOfSprites();
    }

private:
    bool isChunked() const { return m_scene.exporting.chunks; }

    GodotPart& partOf(Cell key) { return isChunked() ? m_chunks[key] : m_whole; }

    void divide()
    {
        const Grid& grid = m_scene.grid;
        for (int place = 0; const BundleSprite& piece : m_bundle.pieces) {
            GodotPart& part = partOf(chunkOfSprite(m_bundle, piece));
            if (!m_host.replaces(piece))
                part.pieces.push_back(place);
            part.bounds = part.bounds.united(m_bundle.boundsOf(piece));
            ++place;
        }
        for (const Layer& layer : m_scene.layers) {
            layer.props.forEach([&](const Prop& prop) {
                GodotPart& part = partOf(chunkOfProp(m_bundle.stage, prop.id));
                part.props.push_back(&prop);
                part.bounds = part.bounds.united(m_bundle.stage.prop(prop.id).bounds());
            });
            if (!m_host.replacesTiles())
                continue;
            layer.tiles.forEach([&](Cell cell, TileRef tile) {
                if (!m_host.sceneOf(tile).empty())
                    partOf(chunkOf(cell)).replacedCells.push_back({layer.id, 0, cell});
            });
        }
        for (Collider& collider : collidersOf(m_bundle.stage)) {
            const Thing thing = collider.thing;
            partOf(thing.propId != 0 ? chunkOfProp(m_bundle.stage, thing.propId) : chunkOf(thing.cell))
                .colliders.push_back(std::move(collider));
        }
        for (const Cell key : m_barriers.chunks())
            partOf(key).chunks.push_back(key);
        for (int place = 0; isChunked() && place < std::ssize(m_bundle.solids); ++place) {
            const Solid& solid = m_bundle.solids[place].solid;
            m_chunks[chunkOf(grid.cellAt(grid.groundToPixel(solid.ground)))].solids.push_back(place);
        }
        const Rect reach = m_bundle.stage.looks().reach();
        for (auto& [key, part] : m_chunks) {
            const Rect cells = grid.pixelsOf(cellsOfChunk(key));
            part.bounds = part.bounds.united({cells.left + reach.left, cells.top + reach.top, cells.right + reach.right,
                                              cells.bottom + reach.bottom});
        }
    }

    void addSorted(Text& text, const GodotPart& part) const
    {
        const std::string sorted = text.node({".", "Sorted", "Node2D", {{"y_sort_enabled", "true"}}});
        addGodotPieces(
            text, m_bundle, part.pieces, sorted, [this](const Thing& thing) { return m_names.of(thing); }, isChunked());
        addGodotInstances(text, m_level, part, sorted);
    }

    /// Of some chunks, as `tile_map_data` has them.
    void writeTileData(const GodotTileSet::Map& map, const std::vector<Cell>& keys, const ByteSink& write) const
    {
        write("PackedByteArray(\"");
        QByteArray bytes(2, '\0');
        for (const Cell key : keys) {
            m_tiles.forEachCell(map, key, [&](const std::array<int, 5>& cell) {
                for (const int value : cell)
                    bytes.append(static_cast<char>(value & 255)).append(static_cast<char>(value >> 8 & 255));
                bytes.append(2, '\0');
            });
            const qsizetype whole = bytes.size() / 3 * 3;
            write(bytes.left(whole).toBase64());
            bytes.remove(0, whole);
        }
        write(QByteArray(bytes.toBase64() + "\")"));
    }

    void writeChunks()
    {
        const std::set<Cell> withCells = chunksInUse(m_scene);
        for (const auto& entry : m_chunks) {
            const Cell key = entry.first;
            const GodotPart& part = entry.second;
            const auto addData = [&](const ByteSink& write) {
                write("metadata/tiles = {");
                for (bool isFirst = true; const GodotTileSet::Map& map : m_tiles.maps()) {
                    write((std::exchange(isFirst, false) ? "" : ",\n") + std::to_string(map.layerId) + ": ");
                    writeTileData(map, {key}, write);
                }
                write("}\nmetadata/terrace = ");
                JsonStream data(write);
                data.list("cells", withCells.contains(key) ? std::vector{key} : std::vector<Cell>(),
                          [&](Cell each) { return m_cells.chunkJson(each); });
                data.list("solids", part.solids,
                          [&](int place) { return solidJson(m_bundle, m_bundle.solids[place]); });
                data.finish();
            };
            m_sink.stream(m_folder + fileOfChunk(key), Text::scene(4, "../", [&](Text& text) {
                              text.node({.name = "Chunk", .type = "Node2D"});
                              text.stream(addData);
                              addSorted(text, part);
                              addGodotThings(text, m_level, part);
                              addGodotWalking(text, m_level, part);
                          }));
        }
    }

    static QString fileOfChunk(Cell key) { return "chunks/" + chunkName(key) + ".tscn"; }

    /// What the level must know of its chunks before it loads them: where they lie, and the things worth asking for.
    void addChunkList(JsonStream& data) const
    {
        std::set<int> targets;
        for (const Link& link : linksOf(m_scene))
            targets.insert(link.target.map.empty() ? link.target.propId : 0);
        data.set("solids", Json::array()).set("cells", Json::array()).set("tiles", m_cells.tiles());
        data.list("chunks", m_chunks, [&](const auto& entry) {
            Json things = Json::array(true);
            for (const Prop* prop : entry.second.props) {
                const std::string& className = classOf(m_scene, *prop);
                if (!prop->tile || !prop->name.empty() || !className.empty() || targets.contains(prop->id)
                    || !m_host.sceneOf(prop->id).empty())
                    things.items.push_back(JsonObject()
                                               .set("id", prop->id)
                                               .optional("name", prop->name)
                                               .optional("class", className)
                                               .take());
            }
            return JsonObject()
                .set("file", fileOfChunk(entry.first).toStdString())
                .set("bounds", entry.second.bounds)
                .set("things", std::move(things))
                .take();
        });
    }

    void addData(JsonStream& data) const
    {
        isChunked() ? addChunkList(data) : addSolidsAndCells(data, m_bundle);
        const Floors& floors = m_barriers.plan().floors();
        data.set("storeys", jsonList(floors.levels()));
        data.list("crossings", m_barriers.plan().crossingsIn(m_barriers.chunks()), [&](const StoreyCrossing& crossing) {
            return JsonObject()
                .set("feet", jsonList(std::array{crossing.lower.foot, crossing.upper.foot}))
                .set("storeys",
                     Point(floors.storeyOf(crossing.lower.elevation), floors.storeyOf(crossing.upper.elevation)))
                .take();
        });
        const Affine space = godotNavigationSpace(m_scene.grid);
        data.set("navigationSpace", jsonList(std::array{space.x, space.y, space.origin}, [](Vec2 each) {
                     return jsonList(std::array{each.x, each.y});
                 }));
    }

    void addTileMap(Text& text, const GodotTileSet::Map& map, const std::string& parent) const
    {
        const Layer& layer = *m_scene.layer(map.layerId);
        Text::Node node{parent, layer.name, "TileMapLayer", godotMixing(text, layer.blend, map.opacity),
                        layerJson(m_scene, layer, m_bundle.place)};
        if (!m_bundle.stage.layer(layer.id)->state.visible)
            node.values.emplace_back("visible", "false");
        if (map.needsSorting)
            node.values.emplace_back("y_sort_enabled", "true");
        node.values.insert(
            node.values.end(),
            {{"position", Text::vector(map.position)}, {"tile_set", text.file("TileSet", "tiles.tres")}});
        text.node(node);
        if (isChunked())
            return;
        text.stream([&](const ByteSink& write) {
            write("tile_map_data = ");
            writeTileData(map, map.cells.chunkKeys(), write);
            write("\n");
        });
    }

    void addFlat(Text& text, bool isGround) const
    {
        const FlatSprites& sprites = isGround ? m_bundle.ground : m_bundle.overlays;
        const std::string parent = text.node({".", isGround ? "Ground" : "Overlays", "Node2D"});
        for (const FlatSprites::Run& run : sprites.runs()) {
            if (const GodotTileSet::Map* map = m_tiles.mapOf(run.layerId))
                addTileMap(text, *map, parent);
            else
                addGodotSpriteLayer(text, m_bundle, sprites, run, parent, m_names,
                                    [this](const BundleSprite& sprite) { return m_host.replaces(sprite); });
        }
        for (const GodotTileSet::Map& map :
             isGround ? std::span(m_tiles.maps()) : std::span<const GodotTileSet::Map>()) {
            if (!map.hasArt)
                addTileMap(text, map, parent);
        }
    }

    void addScene(Text& text) const
    {
        // A pack of selected scenes leaves out scripts that are only preloaded.
        std::string scripts;
        for (const char* folder : {"godot/terrace", "godot/terrace4"}) {
            for (const QString& name : runtimeFiles(folder).keys())
                scripts += (scripts.empty() ? "" : ", ") + m_level.script(text, "terrace/" + name.toStdString());
        }
        addGodotRoot(text, m_bundle,
                     {{"texture_filter", "1"},
                      {"script", m_level.script(text, "terrace/level.gd")},
                      {"metadata/scripts", '[' + scripts + ']'},
                      {"metadata/tile_set", text.file("TileSet", "tiles.tres")}},
                     m_pages, [this](JsonStream& data) { addData(data); });
        addFlat(text, true);
        addSorted(text, m_whole);
        addFlat(text, false);
        addGodotThings(text, m_level, m_whole);
        addGodotWalking(text, m_level, m_whole);
    }

    void warnOfSprites()
    {
        for (const FlatSprites* sprites : {&m_bundle.ground, &m_bundle.overlays}) {
            for (const FlatSprites::Run& run : sprites->runs()) {
                if (const Layer& layer = *m_scene.layer(run.layerId);
                    layer.kind == LayerKind::Tiles && !m_tiles.mapOf(layer.id))
                    m_warnings << madeOfSpritesWarning(layer);
            }
        }
        const auto lowest = std::ranges::find_if(m_bundle.stage.layers(), [](const StagedLayer& staged) {
            return staged.state.visible && !staged.layer->tiles.isEmpty();
        });
        if (lowest == m_bundle.stage.layers().end() || lowest->layer->role == LayerRole::Overlay)
            return;
        const auto count = std::ranges::count(m_bundle.pieces, lowest->layer->id,
                                              [](const BundleSprite& piece) { return piece.thing.layerId; });
        if (count > 0 && lowest->layer->role == LayerRole::Sorted) {
            m_warnings << QCoreApplication::translate(
                              "Export",
                              "the lowest layer, “%1”, is sorted, so what stands up in it is made of sprites; give it "
                              "the role Ground if nobody walks behind its art")
                              .arg(QString::fromStdString(lowest->layer->name));
        }
    }

    const Bundle& m_bundle;
    const Scene& m_scene;
    ExportSink& m_sink;
    QStringList& m_warnings;
    QString m_folder;
    GodotHost m_host;
    GodotNames m_names;
    BundleBarriers m_barriers;
    GodotTileSet m_tiles;
    GodotLevel m_level;
    std::set<int> m_pages;
    CellChunks m_cells; ///< Of the chunks' own files.
    GodotPart m_whole; ///< Empty if there are chunks.
    std::map<Cell, GodotPart> m_chunks;
};

} // namespace

void writeGodot4(const Bundle& bundle, ExportSink& sink, QStringList& warnings)
{
    Godot4Writer(bundle, sink, warnings).write();
}

} // namespace terrace
