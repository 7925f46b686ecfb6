#include "draw/shapes.h"
#include "engines/bundle_json.h"
#include "engines/godot/host_project.h"
#include "engines/godot/level_parts.h"
#include "engines/tile_layout.h"
#include "engines/writers.h"

#include <numeric>

namespace terrace {
namespace {

/// Writes the scene alone, in scene pixels.
class Godot3Scene {
public:
    using Text = GodotSceneText;

    Godot3Scene(Text& text, const Bundle& bundle, const GodotNames& names, QStringList& warnings)
        : m_text(text)
        , m_bundle(bundle)
        , m_scene(bundle.scene())
        , m_names(names)
        , m_warnings(warnings)
    {
    }

    void write()
    {
        addGodotRoot(m_text, m_bundle,
                     {{"script", m_text.file("Script", m_bundle.place.up().toStdString() + "terrace/scene.gd")}},
                     pagesOfSprites(m_bundle, [](int) { return false; }),
                     [this](JsonStream& rules) { addSolidsAndCells(rules, m_bundle); });
        addFlat("Ground", m_bundle.ground);
        std::vector<int> places(m_bundle.pieces.size());
        std::iota(places.begin(), places.end(), 0);
        addGodotPieces(
            m_text, m_bundle, places, m_text.node({".", "Sorted", "YSort"}),
            [this](const Thing& thing) { return m_names.of(thing); }, false);
        addFlat("Overlays", m_bundle.overlays);
        addPropsAndShapes();
        const std::string body = m_text.node({".", "Collision", "StaticBody2D"});
        for (const Collider& collider : collidersOf(m_bundle.stage))
            addGodotOutline(m_text, {body, m_names.of(collider.thing)}, isClosed(collider.shape), collider.points,
                            {0, 0});
    }

private:
    void addFlat(const char* name, const FlatSprites& sprites)
    {
        const std::string parent = m_text.node({".", name, "Node2D"});
        for (const FlatSprites::Run& run : sprites.runs()) {
            const Layer& layer = *m_scene.layer(run.layerId);
            if (const std::optional<TileLayout> layout = exactLayoutOf(sprites, run)) {
                addTileMap(*layout, layer, parent);
                continue;
            }
            if (layer.kind == LayerKind::Tiles)
                m_warnings << madeOfSpritesWarning(layer);
            addGodotSpriteLayer(m_text, m_bundle, sprites, run, parent, m_names);
        }
    }

    /// Nothing where Godot can't put every picture on the same pixel and in the same order.
    std::optional<TileLayout> exactLayoutOf(const FlatSprites& sprites, const FlatSprites::Run& run) const
    {
        const Grid& grid = m_scene.grid;
        // It rounds each tile's place down.
        for (const Cell next : {Cell{1, 0}, Cell{0, 1}}) {
            if (const Vec2 apart = grid.cellCentre(next) - grid.cellCentre({0, 0}); apart != Vec2(rounded(apart)))
                return std::nullopt;
        }
        // Its diamonds, unlike all else, are drawn from right to left. Their tips meet in a few pixels, which nobody
        // sees.
        if (grid.shape == GridShape::Isometric && overlapsAlongRows(m_bundle, sprites, run, 4))
            return std::nullopt;
        std::optional<TileLayout> layout = tileLayoutOf(m_bundle, sprites, run);
        return layout && Rect{-32767, -32767, 32767, 32767}.contains(layout->cells.bounds()) ? layout : std::nullopt;
    }

    void addTileMap(const TileLayout& layout, const Layer& layer, const std::string& parent)
    {
        const Grid& grid = m_scene.grid;
        const bool isIsometric = grid.shape == GridShape::Isometric;
        const Vec2 corner = floored(grid.cellCentre({}) - grid.cellSize() * Vec2(isIsometric ? 0 : 0.5, 0.5));
        // It draws an isometric tile from the left of the cell's box, though it measures the cell from its top corner.
        const Vec2 drawnFrom = corner - grid.cellCentre({}) - Vec2(isIsometric ? grid.cellSize().x / 2 : 0, 0);
        Text::Values tileSet;
        Json animated = Json::array(true);
        for (int index = 0; const TileLayout::Tile& tile : layout.tiles) {
            const std::string id = std::to_string(index) + '/';
            tileSet.insert(tileSet.end(),
                           {{id + "texture", godotTexture(m_text, tile.frame.page)},
                            {id + "tex_offset", Text::vector(tile.corner - drawnFrom)},
                            {id + "region", Text::rect(tile.frame.rect)}});
            if (tile.animation >= 0)
                animated.items.push_back(toJson(Point(index, tile.animation)));
            ++index;
        }
        std::string cells;
        layout.cells.forEach([&](Cell cell, std::uint32_t number) {
            cells += (cells.empty() ? "" : ", ") + std::to_string(cell.y * 65536 + (cell.x & 65535)) + ", "
                + std::to_string(number - 1) + ", 0";
        });

        Text::Node map{parent, layer.name, "TileMap", godotMixing(m_text, layer.blend, layout.opacity),
                       layerJson(m_scene, layer, m_bundle.place)};
        map.values.insert(map.values.end(),
                          {{"position", Text::vector(corner)},
                           {"mode", isIsometric ? "1" : "0"},
                           {"cell_size", Text::vector(isIsometric ? grid.cellSize() : Projection(grid).pitch())},
                           {"cell_y_sort", "true"},
                           {"compatibility_mode", "false"}});
        if (grid.isStaggered())
            map.values.emplace_back(
                "cell_half_offset",
                std::to_string((grid.shifted == Shifted::Rows ? 0 : 1) + (grid.parity == Parity::Even ? 3 : 0)));
        map.values.insert(map.values.end(),
                          {{"tile_set", m_text.resource("TileSet", tileSet)},
                           {"format", "1"},
                           {"tile_data", "PoolIntArray(" + cells + ')'}});
        if (!animated.items.empty())
            map.metadata.add("animated_tiles", std::move(animated));
        m_text.node(map);
    }

    void addPropsAndShapes()
    {
        const std::string props = m_text.node({".", "Props", "Node2D"});
        const std::string shapes = m_text.node({".", "Shapes", "Node2D"});
        for (const Layer& layer : m_scene.layers) {
            layer.props.forEach([&](const Prop& prop) {
                const std::vector<Vec2> outline =
                    prop.tile ? std::vector{m_bundle.stage.prop(prop.id).foot()} : drawnOutline(m_bundle.stage, prop);
                const bool isMarker = outline.size() == 1 || prop.shape == PropShape::Text;
                const std::string node = m_text.node(
                    {.parent = prop.tile ? props : shapes,
                     .name = m_names.of(prop.id),
                     .type = isMarker ? "Position2D" : "Area2D",
                     .values = isMarker ? Text::Values{{"position", Text::vector(outline.front())}} : Text::Values(),
                     .metadata = propJson(m_bundle.stage, prop, m_bundle.place),
                     .uniqueId = prop.id});
                if (!isMarker)
                    addGodotOutline(m_text, {node, "Outline"}, isClosed(prop.shape), outline, {0, 0});
            });
        }
    }

    Text& m_text;
    const Bundle& m_bundle;
    const Scene& m_scene;
    const GodotNames& m_names;
    QStringList& m_warnings;
};

} // namespace

void writeGodot3(const Bundle& bundle, ExportSink& sink, QStringList& warnings)
{
    const QString folder = bundle.place.down();
    const GodotNames names(bundle.scene(), sink, folder);
    names.write(sink);
    writePages(bundle, sink, folder);
    addRuntime(sink, "godot/terrace", "terrace/");
    addLicence(sink, "terrace/");
    if (QStringList unheard; !GodotHost(bundle, sink, unheard).isForeign())
        addGodotProject(sink, bundle, 3);
    sink.stream(folder + "scene.tscn", GodotSceneText::scene(3, {}, [&](GodotSceneText& text) {
                    Godot3Scene(text, bundle, names, warnings).write();
                }));
    warnings.removeDuplicates();
}

} // namespace terrace
