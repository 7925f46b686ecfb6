#include "art/solid_guess.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "support/grids.h"
#include "support/places.h"
#include "support/sketch.h"
#include "support/suite.h"

#include <QTest>

using namespace terrace;
using namespace terrace::test;

class SolidGuessTest : public QObject {
    Q_OBJECT

private slots:
    void boxesAreExactWhateverTheirMarginAndShadow()
    {
        for (int x = 2; x <= 40; x += 3) {
            for (int y = 2; y <= 24; y += 5) {
                const Vec2 footprint = Vec2(x, y) / 8.0;
                const Picture box = boxPicture({}, footprint, 37, 0xFFC08040);
                Picture art(box.size() + Point(50, 30));
                art.draw(Picture({box.width(), 24}, 0x50000000), {30, box.height() - 6});
                art.draw(box, {11, 5});
                QVERIFY(guessSolid(art, {})
                        == (ArtSolid{footprint, 37, restingPivot(box.size(), footprint, {}) + Vec2(11, 5),
                                     Certainty::PlainBox}));
            }
        }
    }

    void aTreeStandsOnItsTrunk_data()
    {
        QTest::addColumn<Grid>("grid");
        QTest::newRow("isometric") << Grid();
        QTest::newRow("hex") << hexagonalGrid();
        QTest::newRow("square") << Grid{.shape = GridShape::Orthogonal, .tileHeight = 64};
    }
    void aTreeStandsOnItsTrunk()
    {
        QFETCH(Grid, grid);
        Picture tree({100, 120});
        tree.draw(Picture({10, 50}, 0xFF604020), {35, 60});
        tree.draw(Picture({90, 60}, 0xFF208020), {5, 5});
        const ArtSolid solid = guessSolid(tree, grid);
        QVERIFY(solid.footprint.x < 0.3 && solid.footprint.y < 0.3);
        QVERIFY(lengthOf(solid.pivot - Vec2(40, 107)) < 3.5);
    }

    void aThickHexFillsItsCell()
    {
        for (const Shifted shifted : {Shifted::Rows, Shifted::Columns}) {
            const Grid grid = hexagonalGrid(shifted);
            QVERIFY(guessSolid(cellPicture(grid, 0xFF208020, 20), grid) == (ArtSolid{{1, 1}, 20, {32, 52}}));
        }
    }

    void otherPeoplesCubesFillTheirCells_data()
    {
        QTest::addColumn<QString>("map");
        QTest::addColumn<int>("tileId");
        QTest::newRow("smooth") << "excaliburjs+excalibur-tiled/example/formats/example-isometric.tmx" << 1;
        QTest::newRow("pixel art") << "excaliburjs+excalibur-tiled/example/isometric/isometric.tmx" << 0;
        QTest::newRow("a street with a kerb") << "mfessenden+SKTiled/Demo/Assets/isometric-130x66.tmx" << 3;
    }
    void otherPeoplesCubesFillTheirCells()
    {
        QFETCH(QString, map);
        QFETCH(int, tileId);
        if (corpusPath().isEmpty())
            QSKIP("There is no corpus.");
        const auto art = makeArtLibrary();
        const Scene scene = loadScene(corpusPath(map), *art).scene;
        QCOMPARE(guessSolid(*art->tile(*scene.tilesets.front(), tileId), scene.grid).footprint, Vec2(1, 1));
    }
};

TERRACE_TEST(SolidGuessTest)
#include "solid_guess_test.moc"
