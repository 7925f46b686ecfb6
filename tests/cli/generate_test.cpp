#include "cli/program.h"
#include "formats/safe_file.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class GenerateTest : public QObject {
    Q_OBJECT

private slots:
    void theSameSeedGivesTheSameIsland_data()
    {
        QTest::addColumn<QString>("grid");
        for (const char* grid : {"iso", "staggered", "hex-pointy", "hex-flat"})
            QTest::newRow(grid) << grid;
    }
    void theSameSeedGivesTheSameIsland()
    {
        QFETCH(QString, grid);
        const QTemporaryDir folder;
        const QString path = folder.filePath("land.terrace");
        const auto generated = [&](const char* seed) {
            return runTerrace({"generate", path, "--grid", grid, "--size", "30x30", "--seed", seed, "--island"}).status
                    == 0
                ? readFile(path)
                : QByteArray();
        };
        const QByteArray first = generated("7");
        QVERIFY(!first.isEmpty() && generated("8") != first);
        QCOMPARE(generated("7"), first);

        const LoadedScene loaded = loadScene(path, *makeArtLibrary());
        const Scene& scene = loaded.scene;
        QVERIFY(loaded.warnings.empty());
        const TileMap& tiles = scene.layers.front().tiles;
        int cells = 0;
        int dry = 0;
        tiles.forEach([&](Cell, TileRef tile) {
            ++cells;
            dry += scene.tile(tile).blocked ? 0 : 1;
        });
        QCOMPARE(cells, 900);
        QVERIFY(dry > 100 && scene.tile(tiles.at({0, 0})).blocked);

        // Neighbours agree on the corners that they share, so no transition is missing.
        const auto marks = [&](Cell cell) {
            return scene.tilesets.front()->terrainSets.at(0).marks.at(tiles.at(cell).tileId());
        };
        for (int i = 0; !scene.grid.isHex() && i < 900; ++i) {
            const Cell cell{i % 30, i / 30};
            if (const Cell next = scene.grid.moved(cell, {1, 0}); scene.grid.contains(next))
                QVERIFY(marks(cell)[1] == marks(next)[7] && marks(cell)[3] == marks(next)[5]);
        }
    }
};

TERRACE_TEST(GenerateTest)
#include "generate_test.moc"
