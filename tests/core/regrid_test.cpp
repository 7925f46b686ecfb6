#include "draw/stage.h"
#include "edit/layers.h"
#include "edit/regrid.h"
#include "edit/tilesets.h"
#include "support/suite.h"

#include <QTest>

#include <random>

using namespace terrace;

class RegridTest : public QObject {
    Q_OBJECT

    static Scene sceneWith(const Grid& grid, const std::vector<Prop>& props)
    {
        Scene scene{.grid = grid};
        addTileset(
            scene,
            {.tiles = {
                 {0, {.image = {.path = "/post.png", .size = {40, 90}}, .solid = {.pivotX = 11, .pivotY = 60}}}}});
        addLayer(scene, LayerKind::Props, "props");
        for (const Prop& prop : props)
            scene.layers[0].props.append(prop);
        return scene;
    }

private slots:
    void keepsFeetInTheirCells_data()
    {
        const std::map<QString, Grid> grids{
            {"isometric", {}},
            {"tall isometric", {.tileWidth = 50, .tileHeight = 45}},
            {"staggered", {.shape = GridShape::Staggered, .parity = Parity::Even}},
            {"square", {.shape = GridShape::Orthogonal, .tileWidth = 20, .tileHeight = 30}},
            {"pointy", {.shape = GridShape::Hexagonal, .tileHeight = 64, .hexSide = 32}},
            {"narrow pointy", {.shape = GridShape::Hexagonal, .tileWidth = 33, .tileHeight = 65, .hexSide = 5}},
            {"flat", {.shape = GridShape::Hexagonal, .hexSide = 20, .shifted = Shifted::Columns}},
        };
        QTest::addColumn<Grid>("from");
        QTest::addColumn<Grid>("to");
        for (const auto& [fromName, from] : grids) {
            for (const auto& [toName, to] : grids)
                QTest::addRow("%s to %s", qPrintable(fromName), qPrintable(toName)) << from << to;
        }
    }

    void keepsFeetInTheirCells()
    {
        QFETCH(Grid, from);
        QFETCH(Grid, to);
        std::mt19937 random(1);
        std::uniform_real_distribution<double> anywhere(-500, 500);
        std::vector<Prop> props;
        for (int id = 1; id <= 100; ++id) {
            const Vec2 position{anywhere(random), anywhere(random)};
            props.push_back(id % 2 ? Prop{.id = id, .tile = TileRef::of(1, 0), .position = position}
                                   : Prop{.id = id, .shape = PropShape::Point, .position = position});
        }
        const auto art =
            std::make_shared<ArtLibrary>([](const ImageRef& image) { return Picture(image.size, 0xFF808080); });
        Scene scene = sceneWith(from, props);
        const Stage before(scene, art);
        regrid(scene, to, art);
        const Stage after(scene, art);
        regrid(scene, from, art);
        for (const Prop& prop : props) {
            QVERIFY(to.cellAt(after.prop(prop.id).foot()) == from.cellAt(before.prop(prop.id).foot()));
            QVERIFY(lengthOf(scene.prop(prop.id)->position - prop.position) < 1e-3);
        }
    }

    void shapesGrowWithTheCellsAndArtDoesNot()
    {
        Scene scene = sceneWith({},
                                {{.id = 1, .shape = PropShape::Rectangle, .position = {32, 64}, .size = {96, 16}},
                                 {.id = 2, .shape = PropShape::Path, .position = {8, 8}, .points = {{0, 0}, {64, 40}}},
                                 {.id = 3, .tile = TileRef::of(1, 0), .size = {40, 90}}});
        regrid(scene, {.shape = GridShape::Orthogonal, .tileWidth = 16, .tileHeight = 64});
        QCOMPARE(scene.prop(1)->position, Vec2(16, 128));
        QCOMPARE(scene.prop(1)->size, Vec2(48, 32));
        QCOMPARE(scene.prop(2)->points[1], Vec2(32, 80));
        QCOMPARE(scene.prop(3)->size, Vec2(40, 90));
    }

    void hexTurnsEndWithTheHexes()
    {
        Scene scene{.grid = {.shape = GridShape::Hexagonal, .hexSide = 16}};
        addLayer(scene, LayerKind::Tiles, "tiles");
        scene.layers[0].tiles.set({3, 4}, TileRef::of(1, 5, TileRef::turn120 | TileRef::flipX));
        regrid(scene, {});
        QVERIFY(scene.layers[0].tiles.at({3, 4}) == TileRef::of(1, 5, TileRef::flipX));
    }
};

TERRACE_TEST(RegridTest)
#include "regrid_test.moc"
