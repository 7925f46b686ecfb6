#include "file_bench.h"
#include "support/places.h"
#include "support/suite.h"

using namespace terrace;
using namespace terrace::test;

class TiledMapTest : public QObject {
    Q_OBJECT

    static QByteArray withProperty(const QByteArray& attributes)
    {
        return "<properties><property " + attributes + "/></properties>";
    }

private slots:
    void readsAndKeepsEveryEncoding_data()
    {
        QTest::addColumn<QByteArray>("attributes");
        QTest::addColumn<QByteArray>("cells");
        const auto row = [](const char* name, const QByteArray& attributes, const QByteArray& cells) {
            QTest::newRow(name) << attributes << cells;
        };
        row("csv", R"( encoding="csv")", "\n 1, 2,\r\n\n0 ,8\n");
        row("elements", "", "<tile gid='1'/><tile gid='2'/><tile/><tile gid='8'/>");
        row("base64", R"( encoding="base64")", "\n  AQAAAAIAAAAAAAAACAAAAA==\n");
        row("zlib", R"( encoding="base64" compression="zlib")", "eJxjZGBgYGKAAA4gBgAAWAAM");
        row("gzip", R"( encoding="base64" compression="gzip")", "H4sIAAAAAAACA2NkYGBgYoAADiAGALRsXGsQAAAA");
        row("zstd", R"( encoding="base64" compression="zstd")", "KLUv/QRYgQAAAQAAAAIAAAAAAAAACAAAAMpX/Ug=");
    }
    void readsAndKeepsEveryEncoding()
    {
        QFETCH(QByteArray, attributes);
        QFETCH(QByteArray, cells);
        const FileBench bench;
        TileMap expected;
        expected.set({0, 0}, TileRef::of(1, 0));
        expected.set({1, 0}, TileRef::of(1, 1));
        expected.set({1, 1}, TileRef::of(1, 7));
        const auto layer = [&](const QByteArray& inside) {
            return sheetTileset() + "<layer><data" + attributes + ">" + inside + "</data></layer>";
        };
        const Scene fixed = bench.load("map.tmx", tmxMap(layer(cells))).scene;
        QVERIFY(fixed.layers[0].tiles == expected);

        const QByteArray chunk = "<chunk x='-17' y='-1' width='2' height='2'>" + cells + "</chunk>";
        const Scene endless =
            bench
                .load("map.tmx",
                      tmxMap(layer(chunk), "orientation='isometric' tilewidth='64' tileheight='32' infinite='1'"))
                .scene;
        QCOMPARE(endless.layers[0].tiles.bounds(), (Rect{-17, -1, -15, 1}));
        QCOMPARE(endless.layers[0].tiles.at({-16, 0}), TileRef::of(1, 7));

        for (const Scene& scene : {fixed, endless}) {
            QVERIFY(bench.through(scene, "copy.tmj").layers[0].tiles == scene.layers[0].tiles);
            QVERIFY(bench.through(bench.through(scene, "copy.terrace"), "copy.tmx") == scene);
            QVERIFY(bench.read("copy.tmx").contains("<data" + attributes + ">"));
        }
    }

    void hexTurnsAreReadAndWrittenBack()
    {
        const FileBench bench;
        const QByteArray grid = "orientation='hexagonal' tilewidth='64' tileheight='32' hexsidelength='16'";
        const Scene scene =
            bench.load("map.tmx", tmxMap(sheetTileset() + csvLayer("536870917,268435461,0,0"), grid)).scene;
        QCOMPARE(scene.layers[0].tiles.at({0, 0}), TileRef::of(1, 4, TileRef::diagonal));
        QCOMPARE(scene.layers[0].tiles.at({1, 0}), TileRef::of(1, 4, TileRef::turn120));
        for (const char* name : {"copy.tmx", "copy.tmj"}) {
            bench.save(bench.through(scene, "copy.terrace"), name);
            QVERIFY(bench.read(name).contains("536870917,268435461"));
        }
    }

    void isometricObjectsAreInTileHeights()
    {
        const FileBench bench;
        const Scene scene =
            bench
                .load("map.tmx",
                      tmxMap(objectLayer("<object id='1' x='128' y='128'/><object id='2' x='256' y='128'/>")))
                .scene;
        const auto onScreen = [&](int id) {
            return scene.grid.planeToPixel(scene.prop(id)->position) - scene.grid.groundToPixel({0, 0});
        };
        QCOMPARE(onScreen(1), Vec2(0, 128));
        QCOMPARE(onScreen(2), Vec2(128, 192));
    }

    void anElevatedObjectStandsBelowWhereItIsDrawn()
    {
        const FileBench bench;
        const QByteArray object =
            "<object id='1' x='0.1' y='40'>" + withProperty("name='elevation' type='float' value='16'") + "</object>";
        for (const QByteArray shape : {"isometric", "orthogonal"}) {
            const Scene scene =
                bench
                    .load("map.tmx",
                          tmxMap(objectLayer(object), "tilewidth='64' tileheight='32' orientation='" + shape + "'"))
                    .scene;
            QVERIFY(scene.prop(1)->properties.empty());
            QVERIFY(isSamePoint(scene.grid.planeToPixel(scene.prop(1)->position),
                                scene.grid.planeToPixel({0.1, 40}) + Vec2(0, 16)));
            bench.save(scene, "copy.tmx");
            QVERIFY(bench.read("copy.tmx").contains(R"(x="0.1" y="40")"));
        }
    }

    void aStatedSettingKeepsItsType_data()
    {
        QTest::addColumn<QByteArray>("property");
        QTest::addColumn<double>("elevation");
        QTest::newRow("the default") << QByteArray(R"(type="float" value="0")") << 0.0;
        QTest::newRow("an int") << QByteArray(R"(type="int" value="8")") << 8.0;
        QTest::newRow("a string") << QByteArray(R"(value="8")") << 8.0;
        QTest::newRow("the user's own word") << QByteArray(R"(value="high")") << 0.0;
        QTest::newRow("out of range") << QByteArray(R"(type="int" value="99999999")") << 0.0;
    }
    void aStatedSettingKeepsItsType()
    {
        QFETCH(QByteArray, property);
        QFETCH(double, elevation);
        property.prepend(R"(name="elevation" )");
        const FileBench bench;
        const Scene scene =
            bench.load("map.tmx", tmxMap(objectLayer("<object id='1'>" + withProperty(property) + "</object>"))).scene;
        QCOMPARE(scene.prop(1)->elevation, elevation);
        bench.save(bench.through(bench.through(scene, "copy.terrace"), "copy.tmj"), "copy.tmx");
        QVERIFY(bench.read("copy.tmx").contains(property));
    }

    void defaultsAndGuessesAreNotWritten()
    {
        const FileBench bench;
        Scene scene =
            bench.load("map.tmx", tmxMap(sheetTileset() + csvLayer() + objectLayer("<object gid='1'/>"))).scene;
        QCOMPARE(scene.depth.order, Order::Tiled);
        QCOMPARE(scene.layers[1].role, LayerRole::Sorted);
        bench.save(scene, "copy.tmx");
        QVERIFY(!bench.read("copy.tmx").contains("propert"));
        scene.layers[1].role = LayerRole::Ground;
        QCOMPARE(bench.through(scene, "copy.tmx").layers[1].role, LayerRole::Ground);
    }

    void jsonStatesTheSizeOfEverySprite()
    {
        const FileBench bench;
        const Scene scene = bench.load("map.tmx", tmxMap(sheetTileset() + objectLayer("<object gid='1'/>"))).scene;
        QVERIFY(bench.through(scene, "copy.tmj") == scene);
        QVERIFY(bench.read("copy.tmj").contains(R"("width": 64)"));
    }

    void oddHexSizesRoundOnImportAndWarnOnExport()
    {
        const FileBench bench;
        Scene scene = bench
                          .load("map.tmx",
                                tmxMap({}, "orientation='hexagonal' tilewidth='65' tileheight='65' hexsidelength='33'"))
                          .scene;
        const auto tenColumns = [&] { return scene.grid.cellCentre({10, 0}).x - scene.grid.cellCentre({0, 0}).x; };
        QCOMPARE(tenColumns(), 640);
        QVERIFY(bench.save(scene, "copy.tmx").empty());

        scene.grid.roundsDown = false;
        QCOMPARE(tenColumns(), 650);
        QVERIFY(bench.save(scene, "copy.terrace").empty());
        const std::vector<FileNote> notes = bench.save(scene, "copy.tmx");
        QCOMPARE(notes.size(), 1U);
        QVERIFY(notes[0].cause.contains("65 x 65"));
        QVERIFY(bench.load("copy.tmx").scene == scene);
    }

    void aHexSideOfZeroOpensWithANote()
    {
        const LoadedScene loaded = FileBench().load(
            "map.tmx", tmxMap({}, "orientation='hexagonal' tilewidth='64' tileheight='32' hexsidelength='0'"));
        QCOMPARE(loaded.warnings.size(), 1U);
        QVERIFY(loaded.warnings[0].cause.contains("diamonds"));
    }

    void idsThatAreUsedTwiceAreToldApart()
    {
        const FileBench bench;
        const Scene scene =
            bench.load("map.tmx", tmxMap(objectLayer("<object id='7' name='a'/><object id='7' name='b'/>"))).scene;
        QCOMPARE(scene.prop(7)->name, std::string("a"));
        QCOMPARE(scene.prop(8)->name, std::string("b"));
        bench.save(scene, "copy.tmx");
        QCOMPARE(bench.read("copy.tmx").count(R"(<object id="7")"), 1);
        QCOMPARE(bench.load("map.tmx").warnings.size(), 1U);
    }

    void readsAnEmbeddedPicture_data() { addFormatRows(); }
    void readsAnEmbeddedPicture()
    {
        QFETCH(QString, name);
        const FileBench bench;
        const QByteArray image =
            "<image format='png'><data encoding='base64'>" + bench.read("sheet.png").toBase64() + "</data></image>";
        const Scene scene =
            bench
                .load("map.tmx", tmxMap("<tileset firstgid='1' tilewidth='64' tileheight='32'>" + image + "</tileset>"))
                .scene;
        QCOMPARE(scene.tileset(1)->tileCount, 8);
        QVERIFY(bench.through(scene, name) == scene);
    }

    void keepsWhatItDoesNotModel_data() { addFormatRows(); }
    void keepsWhatItDoesNotModel()
    {
        QFETCH(QString, name);
        const FileBench bench;
        for (const QString file : {"modern.tmx", "dots.pbm"})
            bench.write(file, readFile(sourcePath("tests/data/" + file)));
        const Scene scene = bench.load("modern.tmx").scene;
        QCOMPARE(scene.layers[1].tiles.at({1, 0}), TileRef::of(1, 0));
        QCOMPARE(scene.prop(2)->shape, PropShape::Capsule);
        QCOMPARE(scene.properties[2].members.size(), 2U);
        QVERIFY(scene.tileset(1)->fitsCell);

        bench.write("deeper/copy.tmx", {});
        bench.save(bench.through(scene, name), "deeper/copy.tmx");
        const QByteArray copy = bench.read("deeper/copy.tmx");
        for (const char* kept :
             {R"(novel="kept")", "<part>words</part>", R"(mode="multiply")", R"(compressionlevel="7")",
              R"(target="../out/level.json")", R"(pixelsize="9" wrap="1")", R"(rotate="1")", R"(class="Soft")",
              R"(x="1" y="0" width="2" height="1")", "#00ff00"})
            QVERIFY2(copy.contains(kept), kept);
    }

    void keepsUnknownJsonWithItsTypes()
    {
        const FileBench bench;
        const QByteArray unknown = R"("depthScale": 2.5, "wraps": true, "tags": {"a": [1, null]})";
        const Scene scene =
            bench
                .load("map.json",
                      R"({"orientation": "isometric", "tilewidth": 64, "tileheight": 32, "layers": [], )" + unknown
                          + "}")
                .scene;
        bench.save(bench.through(scene, "copy.terrace"), "copy.tmj");
        QVERIFY(bench.read("copy.tmj").simplified().contains(unknown));
    }

    void readsOldXml()
    {
        const Scene scene = loadScene(sourcePath("tests/data/old.tmx"), *makeArtLibrary()).scene;
        const TerrainSet& terrains = scene.tileset(1)->terrainSets.at(0);
        QCOMPARE(terrains.kind, TerrainKind::Corners);
        QVERIFY(terrains.marks.at(0) == (TerrainMarks{0, 2, 0, 2, 0, 0, 0, 1}));
        const TerrainSet& wang = scene.tileset(2)->terrainSets.at(0);
        QCOMPARE(wang.kind, TerrainKind::Mixed);
        QVERIFY(wang.marks.at(0) == (TerrainMarks{1, 2, 0, 0, 0, 0, 0, 3}));
        QCOMPARE(scene.layer(2)->offset, Vec2(5, 6));
        QCOMPARE(scene.prop(2)->tile, TileRef::of(1, 0));
    }

    void readsOldJson()
    {
        const Scene scene = loadScene(sourcePath("tests/data/old.json"), *makeArtLibrary()).scene;
        QVERIFY(scene.properties == (Properties{{.name = "lives", .type = "int", .value = "3"}}));
        QVERIFY(scene.tileset(1)->tile(0).solid.height == 20);
        QVERIFY(scene.tileset(1)->terrainSets.at(0).marks.at(0) == (TerrainMarks{0, 0, 0, 1, 0, 0, 0, 1}));
    }
};

TERRACE_TEST(TiledMapTest)
#include "tiled_map_test.moc"
