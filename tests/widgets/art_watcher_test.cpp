#include "formats/safe_file.h"
#include "images/art_loader.h"
#include "images/png_writer.h"
#include "images/render.h"
#include "session/art_watcher.h"
#include "session/document.h"
#include "support/sketch.h"
#include "support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class ArtWatcherTest : public QObject {
    Q_OBJECT

private slots:
    // F4
    void cellsKeepTheirArtWhenASheetWidens()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("sheet.png");
        const auto writeSheet = [&](int columns, int shade) {
            Picture sheet({columns * 8, 16});
            for (int i = 0; i < columns * 2; ++i)
                sheet.draw(Picture({8, 8}, distinctColour(shade + i % columns * 2 + i / columns)),
                           Point(i % columns, i / columns) * 8);
            writeFile(path, encodePng(sheet));
        };
        writeSheet(4, 0);
        Scene scene = Sketch({.shape = GridShape::Orthogonal, .tileWidth = 8, .tileHeight = 8}).scene;
        scene.tilesets = {Tileset{.id = 1,
                                  .sheet = {path.toStdString(), {32, 16}},
                                  .tileWidth = 8,
                                  .tileHeight = 8,
                                  .columns = 4,
                                  .tileCount = 8,
                                  .tiles = {{6, {.solid = {.height = 5, .pivotX = 3}}}}}};
        scene.layers.front().tiles.set({0, 0}, TileRef::of(1, 6));
        Document document(scene, makeArtLibrary());
        const ArtWatcher watcher(document);
        const auto shown = [&] { return renderView(*document.stage(), {0, 0, 1, 1}).at(0, 0); };
        QCOMPARE(shown(), distinctColour(5));

        writeSheet(5, 0);
        QTRY_COMPARE(document.scene().tilesets.front()->columns, 5);
        QCOMPARE(shown(), distinctColour(5));
        QVERIFY(document.scene().tile(document.scene().layers.front().tiles.at({0, 0})).solid
                == scene.tile(TileRef::of(1, 6)).solid);

        writeSheet(5, 100);
        QTRY_COMPARE(shown(), distinctColour(105));
        QCOMPARE(document.history().index(), 1);
    }

    void aPictureThatComesBackIsReloaded()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("art/back.png");
        Scene scene = Sketch({.shape = GridShape::Orthogonal, .tileWidth = 8, .tileHeight = 8}).scene;
        scene.layers.front().kind = LayerKind::Image;
        scene.layers.front().image = {path.toStdString(), {8, 8}};
        Document document(scene, makeArtLibrary());
        const ArtWatcher watcher(document);
        const auto shown = [&] { return renderView(*document.stage(), {0, 0, 1, 1}).at(0, 0); };
        for (const int shade : {1, 2}) {
            QTRY_COMPARE(shown(), Pixel{0});
            document.setFileNotes({{.path = path, .kind = FileNote::Kind::MissingPicture}});
            makeFolder(folder.filePath("art"));
            writeFile(path, encodePng(Picture({8, 8}, distinctColour(shade))));
            QTRY_COMPARE(shown(), distinctColour(shade));
            QVERIFY(document.fileNotes().empty());
            QVERIFY(QDir(folder.filePath("art")).removeRecursively());
        }
    }
};

TERRACE_TEST(ArtWatcherTest)
#include "art_watcher_test.moc"
