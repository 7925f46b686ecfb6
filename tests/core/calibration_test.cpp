#include "art/calibration/lattice_fit.h"
#include "art/calibration/trial_patch.h"
#include "draw/framing.h"
#include "edit/new_art.h"
#include "images/art_loader.h"
#include "support/grids.h"
#include "support/sketch.h"
#include "support/suite.h"
#include "support/tile_factory.h"

#include <QRandomGenerator>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class CalibrationTest : public QObject {
    Q_OBJECT

    static bool isWithinAPixel(const Calibration& found, const Grid& truth)
    {
        if (found.guesses.empty())
            return false;
        const Grid& grid = found.guesses.front().grid;
        const Vec2 apart = exactStep(grid) - exactStep(truth);
        return grid.shape == truth.shape && grid.shifted == truth.shifted
            && std::max(std::abs(apart.x), std::abs(apart.y)) <= 1;
    }

    static void addThreeShapes()
    {
        QTest::addColumn<Grid>("grid");
        QTest::newRow("isometric") << Grid();
        QTest::newRow("pointy") << hexagonalGrid(Shifted::Rows, 60, 52, 26);
        QTest::newRow("flat") << hexagonalGrid(Shifted::Columns, 60, 40, 30);
    }

private slots:
    void knownArtComesBackWithinAPixel()
    {
        constexpr int count = 400;
        int withFrame = 0;
        int alone = 0;
        for (unsigned seed = 5000; seed < 5000 + count; ++seed) {
            const KnownArt art = knownArt(seed);
            withFrame += isWithinAPixel(calibrate(art.picture, art.sheet.frame), art.grid);
            alone += isWithinAPixel(calibrate(art.picture), art.grid);
        }
        qInfo("%d of %d with the frame given, %d from the picture alone", withFrame, count, alone);
        QVERIFY(withFrame >= count * 0.95);
        QVERIFY(alone >= count * 0.95);
    }

    // H1
    void coloursTellAThickSideFromATallHex()
    {
        const Calibration found = calibrate(cellPicture(hexagonalGrid(), 0xFF40A040, 24));
        const GridGuess& best = found.guesses.at(0);
        QVERIFY(best.grid.isHex() && best.grid.shifted == Shifted::Rows);
        QCOMPARE(best.grid.step(), Vec2(64, 48));
        QCOMPARE(best.grid.hexSide, 32);
        QCOMPARE(best.thickness, 24);
        QCOMPARE(best.pivot, Vec2(32, 32));
        QVERIFY(std::ranges::any_of(found.guesses, [](const GridGuess& guess) { return guess.grid.hexSide == 56; }));
    }

    void aCubeIsNotTheHexThatHasItsOutline()
    {
        const Calibration cube = calibrate(cellPicture({}, 0xFF40A040, 32));
        QVERIFY(isWithinAPixel(cube, {}));
        QCOMPARE(cube.guesses.front().pivot, Vec2(32, 48));
        QVERIFY(calibrate(cellPicture({}, 0xFF40A040, 32, 0xFF40A040)).guesses.at(0).grid.isHex());
    }

    void findsMarginSpacingAndColourKey()
    {
        const Picture tile = cellPicture(hexagonalGrid(), 0xFF40A040);
        Picture sheet({3 * 64 + 2 * 3 + 4, 2 * 64 + 3 + 4}, 0xFFFF00FF);
        for (int i = 0; i < 6; ++i)
            sheet.draw(tile, Point(i % 3, i / 3) * 67 + 2);
        QVERIFY(calibrate(sheet).sheet == (SheetLayout{{64, 64}, 2, 3, Colour{0xFFFF00FF}}));
    }

    void saysWhenItCannotTell_data()
    {
        QTest::addColumn<Picture>("picture");
        QTest::addColumn<Doubt>("doubt");
        const auto drawn = [](int side, const std::function<Pixel(Vec2)>& shade) {
            Picture picture({side, side});
            for (int i = 0; i < side * side; ++i)
                picture.row(0)[i] = shade((Vec2(i % side, floorDiv(i, side)) + 0.5) * (2.0 / side) - 1.0);
            return picture;
        };
        QRandomGenerator random(1);
        constexpr Pixel green = 0xFF40A040;
        QTest::newRow("blank") << Picture({64, 64}) << Doubt::Blank;
        QTest::newRow("one colour") << Picture({64, 32}, green) << Doubt::NoBackground;
        QTest::newRow("a photo") << drawn(200, [&](Vec2) { return random.generate() | 0xFF000000; })
                                 << Doubt::NoBackground;
        QTest::newRow("a rectangle") << drawn(80, [](Vec2 at) {
            return std::abs(at.x) < 0.8 && std::abs(at.y) < 0.5 ? green : 0;
        }) << Doubt::NoTileOutline;
        QTest::newRow("a triangle") << drawn(80, [](Vec2 at) { return std::abs(at.x) < (1 - at.y) / 2 ? green : 0; })
                                    << Doubt::NoTileOutline;
        for (const int side : {24, 48, 64, 200})
            QTest::addRow("a ball of %d", side)
                << drawn(side, [](Vec2 at) { return lengthOf(at) < 0.95 ? green : 0; }) << Doubt::NoTileOutline;
        QTest::newRow("an ellipse") << drawn(96, [](Vec2 at) { return lengthOf(at * Vec2(1, 2)) < 0.95 ? green : 0; })
                                    << Doubt::NoTileOutline;
    }
    void saysWhenItCannotTell()
    {
        QFETCH(Picture, picture);
        QFETCH(Doubt, doubt);
        const Calibration found = calibrate(picture);
        QCOMPARE(found.doubt, doubt);
        QVERIFY(found.guesses.empty());
    }

    void artThatIsNoGroundNamesNoGrid_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"hero", "villager_b", "island_flat_ways", "island_pointy_ways", "village_props/oak"})
            QTest::newRow(name) << name;
    }
    void artThatIsNoGroundNamesNoGrid()
    {
        QFETCH(QString, name);
        const Calibration found = calibrate(loadPicture(":/samples/art/" + name + ".png"));
        QVERIFY(found.guesses.empty() || found.guesses.front().confidence < 0.5);
    }

    void aTallPropIsNotCutIntoStrips()
    {
        const Picture turret = loadPicture(":/samples/art/village_props/turret.png");
        QCOMPARE(calibrate(turret).sheet.frame, turret.size());
    }

    void thePatchCountsGapsAndOverlaps_data() { addThreeShapes(); }
    void thePatchCountsGapsAndOverlaps()
    {
        QFETCH(Grid, grid);
        const Picture tile = cellPicture(grid, 0xFF40A040, 10);
        const auto laidAt = [&](int wider) {
            GridGuess guess{grid, grid.cellSize() / 2.0, 10};
            guess.grid.tileWidth += wider;
            return layTrialPatch(tile, guess);
        };
        QCOMPARE(laidAt(0).gaps + laidAt(0).overlaps, 0);
        QVERIFY(laidAt(4).gaps > 20 && laidAt(4).gaps > 4 * laidAt(4).overlaps);
        QVERIFY(laidAt(-4).overlaps > 20 && laidAt(-4).overlaps > 4 * laidAt(-4).gaps);
    }

    void clickedCentresGiveTheGrid_data() { addThreeShapes(); }
    void clickedCentresGiveTheGrid()
    {
        QFETCH(Grid, grid);
        QRandomGenerator random(3);
        for (int trial = 0; trial < 20; ++trial) {
            std::vector<Vec2> points;
            for (const Cell cell :
                 {Cell{3, 3}, Cell{4, 3}, Cell{random.bounded(3), 8}, Cell{9, random.bounded(3)}, Cell{7, 7}})
                points.push_back(grid.cellCentre(cell) + Vec2(random.bounded(2.0), random.bounded(2.0)) - 1.0);
            const LatticeFit fit = fitCentres(points, grid).value_or(LatticeFit());
            QVERIFY(lengthOf(fit.step - grid.step()) < 0.6);
            QVERIFY(fit.residual > 0 && fit.residual < 1.2);
        }
        QVERIFY(!fitCentres(std::array{Vec2(0, 0), Vec2(60, 0), Vec2(120, 0)}, grid));
    }

    void twoCentresGiveARegularCell()
    {
        const auto sizeOf = [](Vec2 second, int apart, const Grid& kind) {
            return fitTwoCentres({0, 0}, second, apart, kind).value_or(LatticeFit()).grid.step();
        };
        QCOMPARE(sizeOf({150, 75}, 3, {}), Vec2(50, 25));
        QCOMPARE(sizeOf({100, 1}, 1, {}), Vec2(50, 25));
        QCOMPARE(sizeOf({52, 90}, 1, hexagonalGrid()), Vec2(104, 90));
        QCOMPARE(sizeOf({0, 208}, 2, hexagonalGrid(Shifted::Columns)), Vec2(90, 104));
    }

    void newArtStandsOnItsCell()
    {
        Sketch sketch;
        const TileRef house = sketch.addTile(boxPicture({}, {2, 2}, 40, 0xFF808080));
        standOnPivots(*sketch.scene.editTileset(Sketch::tilesetId), {}, sketch.scene.grid, *sketch.art);
        sketch.paint(Sketch::wallLayer, {3, 3}, house);
        const auto stage = sketch.stage();
        QVERIFY(drawList(*stage, artFrame(*stage)).drawables.at(0).solid == (Solid{{3, 3}, {2, 2}, 0, 40}));
    }

    void aPaintedMapLinesUpWithTheGrid_data() { addThreeShapes(); }
    void aPaintedMapLinesUpWithTheGrid()
    {
        QFETCH(Grid, grid);
        Scene scene{grid};
        addPaintedMap(scene, {"/map.png", {700, 500}}, {123, 77}, "map");
        const Vec2 offset = scene.layers.front().offset;
        QCOMPARE(scene.grid.cellCentre(scene.grid.cellAt(offset + Vec2(123, 77))), offset + Vec2(123, 77));
        for (const Vec2 corner : {Vec2(0, 0), Vec2(700, 0), Vec2(0, 500), Vec2(700, 500)})
            QVERIFY(scene.grid.contains(scene.grid.cellAt(offset + corner)));
    }
};

TERRACE_TEST(CalibrationTest)
#include "calibration_test.moc"
