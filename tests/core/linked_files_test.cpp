#include "file_bench.h"
#include "model/sheet_resize.h"
#include "support/suite.h"

using namespace terrace;
using namespace terrace::test;

class LinkedFilesTest : public QObject {
    Q_OBJECT

    static QByteArray barrelTemplate(const QByteArray& name = "barrel")
    {
        return "<template><tileset firstgid='10' source='a.tsx'/><object name='" + name
            + "' type='Crate' gid='15' width='64' height='32' rotation='90'><properties>"
              "<property name='gold' type='int' value='1'/><property name='elevation' type='float' value='4'/>"
              "</properties></object></template>";
    }

    static QByteArray barrelMap()
    {
        return tmxMap(objectLayer("<object id='1' template='barrel.tx' x='8' y='8'/>"
                                  "<object id='2' template='barrel.tx' name='keg' x='0' y='0' rotation='0'><properties>"
                                  "<property name='gold' type='int' value='9'/></properties></object>"));
    }

    static Pixel artOf(const Scene& scene, TileRef tile)
    {
        const PicturePtr picture = makeArtLibrary()->tile(*scene.tileset(tile.tilesetId()), tile.tileId());
        return picture ? picture->at(0, 0) : 0;
    }

private slots:
    void missingTilesetsLoseNothing_data() { addFormatRows(); }
    void missingTilesetsLoseNothing()
    {
        QFETCH(QString, name);
        const FileBench bench;
        const LoadedScene away =
            bench.load("map.tmx",
                       tmxMap("<tileset firstgid='3' source='a.tsx'/><tileset firstgid='11' source='b.tsx'/>"
                              + csvLayer("3,10,11,2147483660") + objectLayer("<object gid='18'/>")));
        QCOMPARE(away.warnings.size(), 2U);
        QCOMPARE(away.warnings[1].kind, FileNote::Kind::MissingTileset);
        QCOMPARE(away.warnings[1].path, bench.path("b.tsx"));
        QVERIFY(away.scene.tileset(2)->missing);
        bench.save(bench.through(away.scene, name), "again.tmx");
        QVERIFY(bench.read("again.tmx").contains("3,10,\n11,2147483660"));

        bench.write("a.tsx", sheetTileset({}));
        bench.write("b.tsx", sheetTileset({}));
        const LoadedScene back = bench.load(name);
        QVERIFY(back.warnings.empty());
        QVERIFY(back.scene == bench.load("map.tmx").scene);
    }

    void aMissingPictureKeepsItsPlace()
    {
        const FileBench bench;
        const Scene whole = bench.load("map.tmx", tmxMap(sheetTileset() + csvLayer())).scene;
        QFile::remove(bench.path("sheet.png"));
        const LoadedScene loaded = bench.load("map.tmx");
        QCOMPARE(loaded.warnings.size(), 1U);
        QCOMPARE(loaded.warnings[0].kind, FileNote::Kind::MissingPicture);
        QVERIFY(loaded.scene == whole);
    }

    void aBrokenTilesetIsAWarningWithItsCause()
    {
        const FileBench bench;
        bench.write("a.tsx", "<tileset\n tilewidth='wide'/>");
        const LoadedScene loaded = bench.load("map.tmx", tmxMap("<tileset firstgid='1' source='a.tsx'/>" + csvLayer()));
        QVERIFY(
            loaded.warnings.at(0).message().endsWith("a.tsx, line 2: \"tilewidth\" must be a number, not \"wide\""));
        QVERIFY_THROWS_EXCEPTION(FileError, saveTileset(*loaded.scene.tileset(1)));
    }

    void aTemplateFillsInItsProps()
    {
        const FileBench bench;
        bench.write("a.tsx", sheetTileset({}));
        bench.write("barrel.tx", barrelTemplate());
        Scene scene = bench.load("map.tmx", barrelMap()).scene;
        QCOMPARE(scene.tilesets.size(), 1U);
        QCOMPARE(scene.prop(1)->tile, TileRef::of(1, 5));
        QCOMPARE(scene.prop(1)->position, Vec2(12, 12));
        QCOMPARE(scene.prop(2)->className, std::string("Crate"));
        QCOMPARE(scene.prop(2)->rotation, 0);
        QCOMPARE(scene.prop(2)->properties.at(0).value, std::string("9"));
        for (const char* name : {"copy.terrace", "copy.tmx", "copy.tmj"})
            QVERIFY2(bench.through(scene, name) == scene, name);
        QVERIFY(bench.read("copy.tmx").contains(R"(<object id="1" template="barrel.tx" x="8" y="8"/>)"));

        // Tiled has no way to say that an instance lacks a property.
        scene.editProp(1)->properties.clear();
        Prop detached = *scene.prop(1);
        detached.templatePath.clear();
        QVERIFY(*bench.through(scene, "copy.tmx").prop(1) == detached);
    }

    void propsFollowATemplateThatReturnsOrChanges_data() { addFormatRows(); }
    void propsFollowATemplateThatReturnsOrChanges()
    {
        QFETCH(QString, name);
        const FileBench bench;
        bench.write("a.tsx", sheetTileset({}));
        const LoadedScene away = bench.load("map.tmx", barrelMap());
        QCOMPARE(away.warnings.size(), 1U);
        QCOMPARE(away.warnings[0].kind, FileNote::Kind::MissingTemplate);
        bench.save(away.scene, name);

        for (const char* title : {"barrel", "cask"}) {
            bench.write("barrel.tx", barrelTemplate(title));
            const Scene back = bench.load(name).scene;
            QCOMPARE(back.prop(1)->name, std::string(title));
            QCOMPARE(back.prop(1)->tile, TileRef::of(1, 5));
            QCOMPARE(back.prop(1)->position, Vec2(12, 12));
            QCOMPARE(back.prop(2)->name, std::string("keg"));
            QCOMPARE(back.prop(2)->rotation, 0);
            bench.save(back, name);
        }
    }

    void aWiderSheetKeepsEverythingOnItsArt_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("shared");
        for (const char* name : {"copy.terrace", "copy.tmx", "copy.tmj"}) {
            QTest::addRow("embedded in %s", name) << QString(name) << false;
            QTest::addRow("shared by %s", name) << QString(name) << true;
        }
    }
    void aWiderSheetKeepsEverythingOnItsArt()
    {
        QFETCH(QString, name);
        QFETCH(bool, shared);
        const FileBench bench;
        const QByteArray settings =
            "<tile id='7' type='Last'><animation><frame tileid='4' duration='9'/></animation></tile>"
            "<wangsets><wangset type='corner' tile='7'><wangcolor tile='4'/>"
            "<wangtile tileid='7' wangid='0,1,0,1,0,1,0,1'/></wangset></wangsets>";
        bench.write("a.tsx", sheetTileset({}, settings));
        const QByteArray tileset =
            shared ? "<tileset firstgid='1' source='a.tsx'/>" : sheetTileset("firstgid='1'", settings);
        const Scene before =
            bench.load("map.tmx", tmxMap(tileset + csvLayer() + objectLayer("<object id='1' gid='6'/>"))).scene;
        const Pixel art = artOf(before, before.layers[0].tiles.at({1, 1}));
        bench.save(before, name);

        bench.drawSheet("sheet.png", 5, 2);
        const LoadedScene wider = bench.load(name);
        QCOMPARE(wider.warnings.size(), 1U);
        const TileRef last = wider.scene.layers[0].tiles.at({1, 1});
        QCOMPARE(artOf(wider.scene, last), art);
        QCOMPARE(wider.scene.tile(last).className, std::string("Last"));
        QCOMPARE(wider.scene.tile(last).animation.at(0).tileId, 5);
        QCOMPARE(wider.scene.prop(1)->tile, TileRef::of(1, 6));
        const TerrainSet& terrains = wider.scene.tileset(1)->terrainSets.at(0);
        QVERIFY(terrains.marks.contains(8) && terrains.tileId == 8 && terrains.terrains.at(0).tileId == 5);

        Scene live = before;
        resizeSheet(live, 1, {320, 64});
        QVERIFY(live == wider.scene);
        // Saved once more, nothing moves a second time, even while a shared tileset's file is out of date.
        QVERIFY(bench.through(wider.scene, name) == wider.scene);
    }

    void tilesCutOffASheetTakeNoOtherArt()
    {
        const SheetResize narrower{4, {3, 2}};
        QCOMPARE(narrower.newId(4), 3);
        QVERIFY(narrower.newId(3) >= 6 && narrower.newId(7) >= 6 && narrower.newId(3) != narrower.newId(7));
    }

    void cellsPastASheetsEndStayInTheirTileset()
    {
        const FileBench bench;
        const QByteArray map = tmxMap(sheetTileset() + sheetTileset("firstgid='9'") + csvLayer("8,9,0,0"));
        bench.drawSheet("sheet.png", 4, 1);
        const Scene scene = bench.through(bench.load("map.tmx", map).scene, "copy.tmx");
        QCOMPARE(scene.layers[0].tiles.at({0, 0}), TileRef::of(1, 7));
        QCOMPARE(scene.layers[0].tiles.at({1, 0}), TileRef::of(2, 0));
    }

    void aTilesetIsSavedInEitherForm()
    {
        const FileBench bench;
        const auto art = makeArtLibrary();
        Tileset tileset = loadTileset(bench.write("a.tsx", sheetTileset({})), *art);
        tileset.placement = Placement::Pivot;
        tileset.tiles[2].solid.pivotX = 20.5;
        for (const char* name : {"b.tsx", "b.tsj"}) {
            tileset.sourcePath = bench.path(name).toStdString();
            saveTileset(tileset);
            QVERIFY2(loadTileset(bench.path(name), *art) == tileset, name);
        }
        QVERIFY(bench.read("b.tsj").startsWith('{'));
    }
};

TERRACE_TEST(LinkedFilesTest)
#include "linked_files_test.moc"
