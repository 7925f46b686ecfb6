#include "edit/layers.h"
#include "edit/tilesets.h"
#include "support/suite.h"

#include <QTest>

using namespace terrace;

class TilesetsTest : public QObject {
    Q_OBJECT

private slots:
    void givesIdsUntilFull()
    {
        Scene scene;
        for (int id = 1; id <= TileRef::maxTilesetId; ++id)
            scene.tilesets.emplace_back(Tileset{.id = id});
        QCOMPARE(addTileset(scene, {}), 0);
        removeTileset(scene, 7);
        QCOMPARE(addTileset(scene, {.name = "new"}), 7);
        QCOMPARE(scene.tileset(7)->name, "new");
    }

    void removesItsUsesAndNoOthers()
    {
        Scene scene;
        const TileRef gone = TileRef::of(addTileset(scene, {}), 3, TileRef::flipX);
        const TileRef kept = TileRef::of(addTileset(scene, {}), 3);
        addLayer(scene, LayerKind::Tiles, "tiles");
        addLayer(scene, LayerKind::Props, "props");
        scene.layers[0].tiles.set({-40, 2}, gone);
        scene.layers[0].tiles.set({1, 2}, kept);
        scene.layers[1].props.append({.id = 1, .tile = gone});
        scene.layers[1].props.append({.id = 2, .tile = kept, .templatePath = "/a.tx"});
        scene.layers[1].props.append({.id = 3, .shape = PropShape::Point});
        scene.templates.edit().push_back({.path = "/a.tx", .prop = {.tile = gone}});
        QCOMPARE(countUses(scene, gone.tilesetId()), 2U);

        removeTileset(scene, gone.tilesetId());
        QCOMPARE(countUses(scene, gone.tilesetId()), 0U);
        QCOMPARE(countUses(scene, kept.tilesetId()), 2U);
        QVERIFY(scene.prop(3));
        QVERIFY(scene.templates->empty());
        QVERIFY(scene.prop(2)->templatePath.empty());
    }

    void guessesWhereOtherFilesMoved_data()
    {
        QTest::addColumn<QString>("other");
        QTest::addColumn<QString>("guess");
        QTest::newRow("beside it") << "/old/trees/b.png"
                                   << "/new/art/trees/b.png";
        QTest::newRow("below it") << "/old/trees/big/b.png"
                                  << "/new/art/trees/big/b.png";
        QTest::newRow("in a sister folder") << "/old/rocks/b.png"
                                            << "/new/art/rocks/b.png";
        QTest::newRow("elsewhere") << "/older/b.png"
                                   << "";
    }

    void guessesWhereOtherFilesMoved()
    {
        QFETCH(QString, other);
        QTEST(QString::fromStdString(movedAlong(other.toStdString(), "/old/trees/a.png", "/new/art/trees/a.png")),
              "guess");
    }

    void cellsKeepTheirArtOnAWiderSheet()
    {
        const ArtLibrary art([](const ImageRef& image) {
            return image.path == "/new.png" ? Picture({50, 20}) : Picture();
        });
        Tileset sheet{.sheet = {.path = "/old.png", .size = {40, 20}}, .tileWidth = 10, .tileHeight = 10};
        recutSheet(sheet);
        Scene scene;
        addLayer(scene, LayerKind::Tiles, "tiles");
        scene.layers[0].tiles.set({0, 0}, TileRef::of(addTileset(scene, sheet), 5));
        relocatePicture(scene, art, "/old.png", "/new.png");
        QCOMPARE(scene.layers[0].tiles.at({0, 0}).tileId(), 6);
        replaceTileset(scene, 1, sheet);
        QCOMPARE(scene.layers[0].tiles.at({0, 0}).tileId(), 5);
    }

    void relocatesOnlyWhatIsMissingAndFound()
    {
        const ArtLibrary art([](const ImageRef& image) {
            const bool there =
                image.path == "/old/here.png" || (image.path.starts_with("/new/") && image.path != "/new/lost.png");
            return there ? Picture({4, 6}) : Picture();
        });
        Tileset loose;
        for (const char* path : {"/old/a.png", "/old/b.png", "/old/here.png", "/old/lost.png"})
            loose.tiles.emplace(loose.idLimit(), Tile{.image = {.path = path}});
        Scene scene;
        addTileset(scene, loose);
        relocatePicture(scene, art, "/old/a.png", "/new/renamed.png");
        QStringList paths;
        for (const auto& [id, tile] : scene.tileset(1)->tiles)
            paths << QString::fromStdString(tile.image.path);
        QCOMPARE(paths, (QStringList{"/new/renamed.png", "/new/b.png", "/old/here.png", "/old/lost.png"}));
        QCOMPARE(scene.tileset(1)->tile(1).image.size, Point(4, 6));
    }
};

TERRACE_TEST(TilesetsTest)
#include "tilesets_test.moc"
