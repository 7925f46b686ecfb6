#include "draw/framing.h"
#include "draw/shapes.h"
#include "file_bench.h"
#include "images/render.h"
#include "support/bundle_picture.h"
#include "support/sketch.h"
#include "support/suite.h"

using namespace terrace;
using namespace terrace::test;

/// What Tiled makes of the files that Terrace writes, and Terrace of those that Tiled opens.
class TiledFidelityTest : public QObject {
    Q_OBJECT

    /// Three pictures with three pivots, flipped every way.
    static Sketch pivoted(const Grid& grid)
    {
        Sketch sketch(grid, Order::Tiled);
        sketch.scene.editTileset(Sketch::tilesetId)->placement = Placement::Pivot;
        const std::array tiles{sketch.addTile(Picture({41, 70}, distinctColour(1)), {.pivotX = 9, .pivotY = 60}),
                               sketch.addTile(Picture({20, 30}, distinctColour(2)), {.pivotX = 3.5, .pivotY = 12}),
                               sketch.addTile(Picture({90, 50}, distinctColour(3)), {.footprintX = 2})};
        for (int i = 0; i < 24; ++i) {
            const auto flags = static_cast<std::uint32_t>(i / 3) << 29 & (grid.isHex() ? 0xC0000000 : 0xE0000000);
            sketch.paint(Sketch::wallLayer, {i % 5, i / 5}, tiles.at(i % 3).withFlags(flags));
        }
        return sketch;
    }

    /// Tiled ignores Terrace's properties.
    static Scene asTiledReads(const FileBench& bench, const QString& name)
    {
        return bench.load("plain-" + name, bench.read(name).replace("terrace.", "ignored.")).scene;
    }

    static QString causesOf(const std::vector<FileNote>& notes)
    {
        QStringList causes;
        for (const FileNote& note : notes)
            causes << note.cause;
        return causes.join('\n');
    }

private slots:
    void tilesOnPivotsLookTheSameAndComeBack_data()
    {
        QTest::addColumn<Grid>("grid");
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("withProp");
        QTest::addColumn<bool>("shared");
        QTest::newRow("isometric") << Grid{.columns = 6, .rows = 6} << "a.tmx" << false << false;
        QTest::newRow("with a prop") << Grid{.columns = 6, .rows = 6} << "a.tmj" << true << false;
        QTest::newRow("a shared tileset") << Grid{.columns = 6, .rows = 6} << "a.tmx" << false << true;
        QTest::newRow("hexes") << hexagonalGrid() << "a.tmx" << true << false;
        QTest::newRow("squares") << Grid{.shape = GridShape::Orthogonal} << "a.tmj" << false << false;
    }
    void tilesOnPivotsLookTheSameAndComeBack()
    {
        QFETCH(Grid, grid);
        QFETCH(QString, name);
        QFETCH(bool, withProp);
        QFETCH(bool, shared);
        const FileBench bench;
        Sketch sketch = pivoted(grid);
        if (withProp)
            sketch.addProp(TileRef::of(Sketch::tilesetId, 0), {2, 2});
        Scene scene = sketch.withArtIn(bench.path({}));
        if (shared) {
            scene.editTileset(1)->sourcePath = bench.path("set.tsx").toStdString();
            saveTileset(*scene.tileset(1));
        }
        QCOMPARE(causesOf(bench.save(scene, name)), "");
        QCOMPARE(bench.text(bench.load(name).scene), bench.text(scene));

        if (shared)
            bench.write("set.tsx", bench.read("set.tsx").replace("terrace.", "ignored."));
        const Stage ours(scene, makeArtLibrary());
        const Stage theirs(asTiledReads(bench, name), makeArtLibrary());
        QCOMPARE(theirs.scene().tileset(1)->placement, Placement::Corner);
        QCOMPARE(differingPixels(renderView(theirs, artFrame(ours)), renderView(ours, artFrame(ours))), 0);
    }

    void aCopyWhoseOriginalIsGoneStays()
    {
        const FileBench bench;
        bench.save(pivoted({}).withArtIn(bench.path({})), "a.tmx");
        const Scene scene = bench.load("b.tmx", bench.read("a.tmx").replace("name=\"sketch\"", "name=\"other\"")).scene;
        QCOMPARE(scene.tilesets.size(), asTiledReads(bench, "a.tmx").tilesets.size());
        QVERIFY(scene.tilesets.size() > 1);
    }

    void savingWarnsOnlyOfWhatTiledShowsDifferently()
    {
        const FileBench bench;
        Sketch sketch({.columns = 6, .rows = 6});
        sketch.addBox({1, 1}, {1, 1}, 60);
        const auto warnings = [&](const QString& name) {
            return causesOf(bench.save(sketch.withArtIn(bench.path({})), name));
        };
        QCOMPARE(warnings("a.tmx"), "");
        sketch.paint(Sketch::wallLayer, {2, 2}, sketch.addBoxTile({1, 1}, 60, distinctColour(9)));
        QVERIFY(warnings("a.tmx").contains("layer by layer"));
        sketch.scene.heights.set({4, 4}, 10);
        QVERIFY(warnings("a.tmj").contains("raised cells"));
        QCOMPARE(warnings("a.terrace"), "");
    }

    void anOverrideThatEqualsItsTemplateSurvives_data() { addFormatRows(); }
    void anOverrideThatEqualsItsTemplateSurvives()
    {
        QFETCH(QString, name);
        const FileBench bench;
        const auto content = [](const QByteArray& value) {
            return "type='c" + value + "' opacity='0." + value + "'><properties><property name='k' value='" + value
                + "'/></properties><polygon points='0,0 9," + value + " 5,5'/></object>";
        };
        bench.write("t.tx", "<template><object " + content("1") + "</template>");
        const QByteArray objects = "<object id='1' template='t.tx'/><object id='2' template='t.tx' " + content("1");
        bench.save(bench.load("in.tmx", tmxMap(objectLayer(objects))).scene, name);
        bench.write("t.tx", "<template><object " + content("2") + "</template>");
        const Scene scene = bench.load(name).scene;
        for (const auto& [id, value] : {std::pair(1, 2), {2, 1}}) {
            const Prop& prop = *scene.prop(id);
            QCOMPARE(prop.className, 'c' + std::to_string(value));
            QCOMPARE(prop.opacity, value / 10.0);
            QCOMPARE(prop.properties.at(0).value, std::to_string(value));
            QCOMPARE(prop.points.at(1).y, value);
        }
    }

    void anOverriddenTileSurvives()
    {
        const FileBench bench;
        bench.write("s.tsx", sheetTileset(""));
        const QByteArray tileset = "<tileset firstgid='1' source='s.tsx'/>";
        bench.write("t.tx", "<template>" + tileset + "<object gid='2'/></template>");
        bench.save(
            bench.load("in.tmx", tmxMap(tileset + objectLayer("<object id='1' template='t.tx' gid='2'/>"))).scene,
            "out.tmx");
        QVERIFY(bench.read("out.tmx").contains(" gid=\"2\""));
    }

    void thePalettesOrderSurvives_data() { addFormatRows(); }
    void thePalettesOrderSurvives()
    {
        QFETCH(QString, name);
        const FileBench bench;
        QByteArray loose = "<tileset firstgid='20' name='loose' tilewidth='256' tileheight='64'>";
        for (const char* id : {"5", "0", "2"})
            loose += "<tile id='" + QByteArray(id) + "'><image source='sheet.png'/></tile>";
        QByteArray all;
        for (const char id : QByteArray("76543201"))
            all += "<tile id='" + QByteArray(1, id) + "'/>";
        const QByteArray tilesets = sheetTileset("firstgid='1'", all)
            + sheetTileset("firstgid='9'", "<tile id='3' type='a'/><tile id='1' type='b'/>") + loose + "</tileset>";
        const Scene scene = bench.through(bench.load("in.tmx", tmxMap(tilesets)).scene, name);
        QCOMPARE(scene.tileset(1)->tileIds(), std::vector({7, 6, 5, 4, 3, 2, 0, 1}));
        QCOMPARE(scene.tileset(2)->tileIds(), std::vector({0, 1, 2, 3, 4, 5, 6, 7}));
        QCOMPARE(scene.tileset(3)->tileIds(), std::vector({5, 0, 2}));
    }

    void valuesPastTheirRangeOpenAndAreWrittenBack()
    {
        const FileBench bench;
        Scene scene = bench
                          .load("in.tmx",
                                tmxMap("<objectgroup id='1' opacity='1.2' mode='hue' parallaxx='99999'>"
                                       "<object id='1' opacity='-1'/></objectgroup>"))
                          .scene;
        QCOMPARE(scene.layer(1)->opacity, 1);
        QCOMPARE(scene.layer(1)->blend, BlendMode::Normal);
        QCOMPARE(scene.prop(1)->opacity, 0);
        bench.save(bench.through(scene, "a.terrace"), "a.tmx");
        for (const char* text : {"opacity=\"1.2\"", "mode=\"hue\"", "parallaxx=\"99999\"", "opacity=\"-1\""})
            QVERIFY2(bench.read("a.tmx").contains(text), text);
        scene.editLayer(1)->opacity = 0.5;
        QCOMPARE(bench.through(scene, "a.tmj").layer(1)->opacity, 0.5);
    }

    void tileNumbersMayBeSpeltAsFractions()
    {
        const FileBench bench;
        const Scene clean = bench.load("clean.tmx", tmxMap(sheetTileset() + csvLayer("1,2,0,2147483656"))).scene;
        const QByteArray cells = "1.0, 0.2e1 ,0.00,2147483656.0";
        QVERIFY(bench.load("a.tmx", tmxMap(sheetTileset() + csvLayer(cells))).scene == clean);
        bench.save(clean, "a.tmj");
        QByteArray json = bench.read("a.tmj");
        const qsizetype from = json.indexOf('[', json.indexOf("\"data\"")) + 1;
        json.replace(from, json.indexOf(']', from) - from, cells);
        QVERIFY(bench.load("b.tmj", json).scene.layers.at(0).tiles == clean.layers.at(0).tiles);
        QVERIFY_THROWS_EXCEPTION(FileError, bench.load("c.tmx", tmxMap(sheetTileset() + csvLayer("1.5,2,0,8"))));
    }

    void collisionShapesFollowAnIsometricGrid()
    {
        const FileBench bench;
        const QByteArray inside =
            "<grid orientation='isometric' width='64' height='32'/>"
            "<tile id='0'><objectgroup><object id='1' width='32' height='32'/></objectgroup></tile>";
        const Scene scene =
            bench.through(bench.load("in.tmx", tmxMap(sheetTileset("firstgid='1'", inside))).scene, "a.tmj");
        const Tileset& tileset = *scene.tileset(1);
        QCOMPARE(collisionOutline(tileset.tile(0).collision.at(0), tileset, {64, 64}),
                 std::vector<Vec2>({{32, 32}, {64, 48}, {32, 64}, {0, 48}}));
    }

    void whatEarlierReleasesOnlyKeptBecomesSettings()
    {
        const FileBench bench;
        const Markup grid{.tag = "grid", .attributes = {{"orientation", "isometric"}, {"width", "8"}, {"height", "4"}}};
        const Scene scene = bench.through({.tilesets = {Tileset{.id = 1, .extras = Markup{.children = {grid}}}},
                                           .layers = {{.id = 1, .extras = Markup{.attributes = {{"mode", "screen"}}}}},
                                           .nextLayerId = 2,
                                           .extras = Markup{.attributes = {{"parallaxoriginy", "12"}}}},
                                          "old.terrace");
        QCOMPARE(scene.layer(1)->blend, BlendMode::Screen);
        QCOMPARE(scene.parallaxOrigin, Vec2(0, 12));
        QVERIFY(scene.tileset(1)->isometricShapes);
        QCOMPARE(scene.tileset(1)->shapeCell, Point(8, 4));
    }
};

TERRACE_TEST(TiledFidelityTest)
#include "tiled_fidelity_test.moc"
