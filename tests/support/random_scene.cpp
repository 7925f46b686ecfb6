#include "support/random_scene.h"

#include "model/fields.h"
#include "model/parts_text.h"
#include "support/grids.h"

namespace terrace::test {
namespace {

class SceneMaker {
public:
    SceneMaker(std::uint32_t seed, const QString& folder)
        : m_dice(seed)
        , m_folder(folder.toStdString() + '/')
    {
    }

    Scene make()
    {
        roll(gridFields(), m_scene.grid);
        roll(depthFields(), m_scene.depth);
        roll(motionFields(), m_scene.motion);
        roll(walkFields(), m_scene.walk);
        roll(sightFields(), m_scene.sight);
        roll(streamFields(), m_scene.stream);
        roll(exportFields(), m_scene.exporting);
        Character& character = m_scene.characters.edit().emplace_back();
        roll(characterFields(), character);
        roll(clipFields(), character.clips.emplace_back());
        m_scene.explored.set(m_dice.cell(40), 1);
        addSortingData();
        roll(sceneFields(), m_scene);
        m_scene.grid.hexSide %= std::min(m_scene.grid.tileWidth, m_scene.grid.tileHeight);
        addDetails(m_scene);
        m_scene.tilesets = {missingTileset(), sheet(), loosePictures()};
        for (const LayerKind kind : {LayerKind::Tiles, LayerKind::Props, LayerKind::Image, LayerKind::Group})
            addLayer(kind, 0, 0);
        return m_scene;
    }

private:
    bool coin() { return m_dice.between(0, 1) == 1; }
    double eighths(int reach) { return m_dice.between(-8 * reach, 8 * reach) / 8.0; }
    Colour colour()
    {
        return {static_cast<std::uint32_t>(m_dice.between(0, 0xFFFFFF)) | (coin() ? 0xFF000000 : 0x80000000)};
    }

    std::string words()
    {
        static const std::array samples{"oak", "<a & \"b\">", "草地 Трава", "two\nlines\r\tand a tab", " it's \\ %1 "};
        return samples.at(m_dice.between(0, samples.size() - 1));
    }

    FieldValue valueFor(const FieldInfo& field)
    {
        switch (field.kind) {
        case FieldKind::Flag:
            return coin();
        case FieldKind::Text:
            if (field.isWellFormed)
                return partsText({{{0, eighths(1)}, {1, 0.25}, 8, 24}, {{0.5, 0}, {2, 1}, 0, 8.5, true, Rise::MinusY}});
            return words();
        case FieldKind::Colour:
            return toText(colour());
        case FieldKind::Choice:
            return std::string(field.choices.at(m_dice.between(0, static_cast<int>(field.choices.size()) - 1)).key);
        default:
            const int parts = field.kind == FieldKind::Whole ? 1 : 8;
            const int lowest = ceilToInt(std::max(field.range.minimum, -64.0) * parts);
            const int highest =
                floorToInt(std::min(field.range.maximum, std::max(field.range.minimum, 0.0) + 64) * parts);
            return m_dice.between(lowest, highest) / static_cast<double>(parts);
        }
    }

    template <typename Owner>
    void roll(const Fields<Owner>& fields, Owner& owner)
    {
        for (const Field<Owner>& field : fields) {
            if (coin())
                field.set(owner, valueFor(field));
        }
    }

    template <typename Owner>
    void addDetails(Owner& owner)
    {
        const Properties all{
            {.name = "title " + words(), .value = words()},
            {.name = "count", .type = "int", .customType = "Rarity", .value = std::to_string(m_dice.between(-9, 9))},
            {.name = "open", .type = "bool", .value = coin() ? "true" : "false"},
            {.name = "glow", .type = "color", .value = "#80ff0000"},
            {.name = "script", .type = "file", .value = m_folder + "scripts/door.lua"},
            {.name = "target", .type = "object", .value = "1"},
            {.name = "loot",
             .type = "class",
             .customType = "Loot",
             .members = {{.name = "odds", .type = "float", .value = coin() ? "2" : "0.25"},
                         {.name = "inner", .type = "class", .members = {{.name = "note", .value = words()}}}}},
            {.name = "stops", .type = "list", .members = {{.type = "int", .value = "3"}, {.value = words()}}},
        };
        for (const Property& property : all) {
            if (m_dice.between(0, 4) == 0)
                owner.properties.push_back(property);
        }
        if (m_dice.between(0, 3) == 0)
            owner.extras = Markup{.attributes = {{"novel", words()}}, .children = {{.tag = "later", .text = words()}}};
    }

    ImageRef picture(const std::string& name, Point size)
    {
        ImageRef image{.size = size};
        if (m_dice.between(0, 3) == 0)
            image.embedded = std::string("\x89PNG\0\xFF", 6) + name;
        else
            image.path = m_folder + "art/" + name + ".png";
        if (coin())
            image.colourKey = Colour{0xFFFF00FF};
        return image;
    }

    TileRef anyTile()
    {
        const int tilesetId = m_dice.between(1, 3);
        const std::vector<int> ids = m_scene.tileset(tilesetId)->tileIds();
        const int tileId =
            ids.empty() ? m_dice.between(0, 9) : ids.at(m_dice.between(0, static_cast<int>(ids.size()) - 1));
        return TileRef::of(tilesetId, tileId, coin() ? static_cast<std::uint32_t>(m_dice.between(0, 15)) << 28 : 0);
    }

    Prop prop(int id, bool mayBeSprite)
    {
        Prop made{.id = id};
        roll(propFields(), made);
        made.size = {std::abs(made.size.x), std::abs(made.size.y)};
        if (made.shape == PropShape::Tile && !mayBeSprite)
            made.shape = PropShape::Rectangle;
        if (made.shape == PropShape::Tile)
            made.tile = anyTile();
        if (made.shape != PropShape::Text)
            made.text.clear();
        for (int i = 0; i < 3 && (made.shape == PropShape::Polygon || made.shape == PropShape::Path); ++i)
            made.points.push_back({eighths(50), eighths(50)});
        addDetails(made);
        return made;
    }

    Tile tile()
    {
        Tile made;
        roll(tileFields(), made);
        made.animation = {{0, m_dice.between(1, 500)}, {2, 100}};
        if (coin())
            made.collision = {prop(1, false), prop(2, false)};
        addDetails(made);
        return made;
    }

    TerrainSet terrainSet()
    {
        TerrainSet set{
            .name = words(), .kind = static_cast<TerrainKind>(m_dice.between(0, 3)), .tileId = m_dice.between(-1, 3)};
        for (int i = 0; i < 2; ++i) {
            addDetails(
                set.terrains.emplace_back(Terrain{words(), colour(), m_dice.between(-1, 3), std::abs(eighths(2))}));
            roll(terrainFields(), set.terrains.back());
            set.terrains.back().wholeTileIds.assign(i, m_dice.between(0, 5));
            for (std::uint8_t& mark : set.marks[m_dice.between(0, 5)])
                mark = static_cast<std::uint8_t>(m_dice.between(0, 2));
        }
        roll(terrainSetFields(), set);
        addDetails(set);
        return set;
    }

    Tileset missingTileset()
    {
        return {.id = 1,
                .name = "away",
                .sourcePath = m_folder + "sets/away.tsx",
                .missing = true,
                .tileCount = 10,
                .extras = Markup{.attributes = {{"firstgid", "1"}}}};
    }

    Tileset sheet()
    {
        Tileset set{.id = 2, .columns = 3, .tileCount = 6};
        roll(tilesetFields(), set);
        const Point frame(++set.tileWidth, ++set.tileHeight);
        const Point size = (frame + set.spacing) * Point(3, 2) - set.spacing + set.margin;
        // The size is in the name, because one library serves all seeds.
        set.sheet = picture("sheet " + std::to_string(size.x) + 'x' + std::to_string(size.y), size);
        set.tiles = {{1, tile()}, {5, tile()}};
        set.terrainSets = {terrainSet()};
        addDetails(set);
        return set;
    }

    Tileset loosePictures()
    {
        Tileset set{.id = 3};
        roll(tilesetFields(), set);
        for (const int tileId : {0, 2, 40}) {
            Tile& made = set.tiles[tileId] = tile();
            made.image = picture("loose" + std::to_string(tileId), {32 + tileId, 96});
            made.part = coin() ? Rect{4, 8, 20, 90} : Rect{};
        }
        return set;
    }

    void paint(Layer& layer)
    {
        const Grid& grid = m_scene.grid;
        for (int stroke = 0; stroke < 20; ++stroke) {
            const TileRef tile = anyTile();
            Cell cell = m_dice.cell(64);
            for (int length = m_dice.between(1, 40); length > 0; --length, ++cell.x) {
                if (grid.contains(cell))
                    layer.tiles.set(cell, tile);
            }
        }
        if (coin()) {
            const char* compression = std::array{"zlib", "gzip", "zstd"}.at(m_dice.between(0, 2));
            std::vector<Markup>& kept = layer.extras.edit().children;
            kept.push_back({.tag = "data", .attributes = {{"encoding", "base64"}, {"compression", compression}}});
        }
    }

    void addProps(Layer& layer)
    {
        for (int count = m_dice.between(1, 8); count > 0; --count)
            layer.props.append(prop(m_scene.nextPropId++, true));
        const PropTemplate source{m_folder + "away.tx", true, {.shape = PropShape::Rectangle}};
        m_scene.templates = std::vector{source};
        layer.props.append({.id = m_scene.nextPropId++,
                            .shape = PropShape::Rectangle,
                            .position = {eighths(99), 4},
                            .templatePath = source.path});
    }

    void addSortingData()
    {
        for (int id = m_dice.between(0, 3); id > 0; --id) {
            roll(groupFields(), m_scene.groups.edit().emplace_back(SortingGroup{id, id - 1}));
            roll(regionFields(),
                 m_scene.regions.edit().emplace_back(Region{id, {}, {{eighths(9), 0}, {9, eighths(9)}, {1, 9}}}));
            m_scene.wishes.edit().push_back({{1, id}, {2, 0, {m_dice.between(-9, 9), id}}});
            m_scene.heights.set({m_dice.between(-40, 40), id}, static_cast<std::int16_t>(m_dice.between(1, 300)));
            m_scene.obstacles.set({id, m_dice.between(-40, 40)}, static_cast<std::int16_t>(m_dice.between(1, 300)));
        }
    }

    void addDerived(int layerId)
    {
        Rule rule{.tests = {{{1, -2}, CellTest::Kind::Rises, coin(), layerId, {anyTile()}, {words()}, -3, 40}},
                  .outputs = {{{0, 1}, {anyTile()}}},
                  .edgeTerrain = words()};
        roll(ruleFields(), rule);
        Derived derived{static_cast<Derivation>(m_dice.between(0, 3)),
                        {layerId},
                        layerId - 1,
                        m_dice.between(0, 9),
                        std::vector{rule},
                        words(),
                        std::vector{Room{anyTile(), {{anyTile(), 5}}}},
                        std::vector{Opening{m_dice.cell(40), {anyTile(), 2}}}};
        derived.plan.set(m_dice.cell(40), 7);
        derived.pinned.set(m_dice.cell(40), 1);
        derived.props.set(m_dice.cell(40), 123'456'789);
        m_scene.derived.push_back(std::move(derived));
    }

    void addLayer(LayerKind kind, int parentId, int depth)
    {
        Layer layer{.id = m_scene.nextLayerId++, .parentId = parentId, .kind = kind};
        roll(layerFields(), layer);
        addDetails(layer);
        if (kind == LayerKind::Tiles && layer.id > 1 && coin())
            addDerived(layer.id);
        if (kind == LayerKind::Tiles)
            paint(layer);
        else if (kind == LayerKind::Props)
            addProps(layer);
        else if (kind == LayerKind::Image)
            layer.image = picture("sky", {120, 80});
        m_scene.layers.push_back(layer);
        for (int count = kind == LayerKind::Group && depth < 3 ? m_dice.between(0, 3) : 0; count > 0; --count)
            addLayer(static_cast<LayerKind>(m_dice.between(0, 3)), layer.id, depth + 1);
    }

    Dice m_dice;
    std::string m_folder;
    Scene m_scene;
};

} // namespace

Scene randomScene(std::uint32_t seed, const QString& folder)
{
    return SceneMaker(seed, folder).make();
}

const ArtLibrary& randomSceneArt()
{
    static const ArtLibrary art([](const ImageRef& source) { return Picture(source.size, 0xFF408020); });
    return art;
}

} // namespace terrace::test
