#include "art/calibration/guide_lines.h"
#include "art/calibration/trial_patch.h"
#include "formats/safe_file.h"
#include "images/art_loader.h"
#include "images/measured_art.h"
#include "support/grids.h"
#include "support/places.h"
#include "support/sketch.h"
#include "support/suite.h"
#include "support/tile_factory.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

/// Calibration of sheets with guide lines, uneven borders, rims and overhangs.
class HardSheetsTest : public QObject {
    Q_OBJECT

    static constexpr Pixel grass = 0xFF40A040;
    static constexpr Pixel guide = 0xFF0CFF00;
    static constexpr int trials = 40;

    static bool isRight(const Calibration& found, const Grid& truth, double share = 0)
    {
        if (found.guesses.empty())
            return false;
        const Grid& grid = found.guesses.front().grid;
        const Vec2 step = exactStep(truth);
        const Vec2 apart = exactStep(grid) - step;
        return grid.shape == truth.shape && grid.shifted == truth.shifted
            && std::abs(apart.x) <= std::max(1.0, step.x * share) && std::abs(apart.y) <= std::max(1.0, step.y * share);
    }

    /// A diamond, a pointy hex or a flat hex, of 32 to 128 pixels.
    static Grid someGrid(Dice& dice, int kind)
    {
        const int quarter = dice.between(8, 32);
        const int inset = quarter * dice.between(80, 115) / 100;
        if (kind % 3 == 0)
            return {.tileWidth = 4 * quarter, .tileHeight = 2 * quarter};
        return kind % 3 == 1 ? hexagonalGrid(Shifted::Rows, 4 * quarter, 4 * inset, 2 * inset)
                             : hexagonalGrid(Shifted::Columns, 4 * quarter, 2 * (inset * 7 / 4), 2 * quarter);
    }

    /// The frames, over and over, in `count` columns and rows. What lies between them is `between`.
    static Picture sheetOf(const std::vector<Picture>& frames, Point count, const SheetLayout& layout,
                           Pixel between = 0, Pixel background = 0)
    {
        const Point pitch = layout.frame + layout.spacing;
        Picture sheet(count * pitch - layout.spacing + 2 * layout.margin, between);
        for (int i = 0; i < count.x * count.y; ++i) {
            const Point corner = Point(i % count.x, i / count.x) * pitch + layout.margin;
            for (int y = 0; y < layout.frame.y; ++y)
                std::fill_n(sheet.row(corner.y + y) + corner.x, layout.frame.x, background);
            sheet.draw(frames[i % frames.size()], corner);
        }
        return sheet;
    }

    static Picture padded(const Picture& tile, int padding) { return tile.copy(tile.rect().grown(padding)); }

    static bool holds(const Picture& picture, Pixel colour)
    {
        return withoutColour(picture, Colour{colour}) != picture;
    }

private slots:
    void guideLinesAreCutAway()
    {
        int right = 0;
        for (unsigned seed = 0; seed < trials; ++seed) {
            Dice dice(seed);
            const KnownArt art = knownArt(seed);
            SheetLayout cut = art.sheet;
            cut.colourKey = findColourKey(art.picture);
            const int thickness = dice.between(1, 3);
            const SheetLayout layout{cut.frame, dice.between(0, thickness), thickness, cut.colourKey};
            const Pixel colour = std::array{guide, 0xFF000000, 0x80800000}.at(dice.between(0, cut.colourKey ? 1 : 2));
            const Picture sheet = sheetOf(cutFrames(art.picture, cut), {dice.between(2, 4), dice.between(1, 3)}, layout,
                                          colour, cut.colourKey ? cut.colourKey->argb : 0);
            const Calibration found = calibrate(sheet);
            QVERIFY2(found.sheet == layout, qPrintable(QString("seed %1: %2").arg(seed).arg(art.traits.c_str())));
            QVERIFY(calibrate(sheet, layout.frame).sheet == layout);
            right += isRight(found, art.grid);
        }
        QVERIFY2(right >= trials * 0.95, qPrintable(QString::number(right)));
    }

    void aLegendMayCoverSomeLines()
    {
        const SheetLayout layout{{64, 32}, 1, 1};
        Picture sheet = sheetOf({cellPicture({}, grass)}, {5, 6}, layout, guide);
        sheet.draw(Picture({129, 98}, 0xFF60A0FF), {196, 1});
        QVERIFY(calibrate(sheet).sheet == layout);
    }

    void linesInsideAFrameAreMadeClearUnlessTheArtHasTheirColour()
    {
        const SheetLayout layout{{64, 32}, 1, 1};
        Picture divided(layout.frame);
        divided.draw(Picture({64, 1}, guide), {0, 16});
        const Picture tile = cellPicture({}, grass);
        Picture sheet = sheetOf({tile, tile, tile, tile, divided}, {4, 2}, layout, guide);
        const Calibration found = calibrate(sheet);
        QCOMPARE(found.sheet.frame, layout.frame);
        for (const Picture& frame : cutFrames(sheet, found.sheet))
            QVERIFY(!holds(frame, guide));

        sheet.draw(Picture({4, 4}, guide), {31, 15});
        QVERIFY(calibrate(sheet).sheet == layout);
    }

    void outlinesAndBackgroundsAreNoGuideLines()
    {
        for (unsigned seed = 0; seed < 100; ++seed)
            QVERIFY2(!findGuideLines(knownArt(seed).picture), qPrintable(QString::number(seed)));
    }

    void bordersAreFoundInASheetWithRoomToSpare()
    {
        for (int seed = 0; seed < trials; ++seed) {
            Dice dice(seed);
            const Grid grid = someGrid(dice, seed);
            const Picture tile = cellPicture(grid, grass, dice.between(0, 1) * 6);
            const SheetLayout layout{tile.size(), dice.between(0, 6), dice.between(1, 6)};
            const Picture tight = sheetOf({tile}, {dice.between(2, 5), dice.between(1, 3)}, layout);
            const Picture sheet = tight.copy(Rect::at({0, 0}, tight.size() + dice.between(0, 150)));
            const Calibration found = calibrate(sheet, layout.frame);
            QVERIFY2(found.sheet == layout && isRight(found, grid), qPrintable(QString::number(seed)));
            QVERIFY2(isRight(calibrate(sheet), grid), qPrintable(QString::number(seed)));
        }
    }

    void paddedTilesDoNotDriftThroughTheirFrames()
    {
        const Picture tile = padded(cellPicture({}, grass), 12);
        const Picture sheet = sheetOf({tile}, {4, 1}, {tile.size(), 0, 2}).copy({0, 0, 512, 128});
        QCOMPARE(calibrate(sheet, tile.size()).sheet.spacing, 2);
    }

    void aRimIsNoSide()
    {
        for (int seed = 0; seed < trials; ++seed) {
            Dice dice(seed);
            const Grid grid = someGrid(dice, seed);
            const int rim = dice.between(1, grid.tileWidth / 16);
            const Picture face = padded(cellPicture(grid, grass), dice.between(0, 4));
            const Pixel colour = std::array{0xFF202020, 0xFFF0D090, 0xC0604830}.at(dice.between(0, 2));
            Picture tile = face;
            for (int y = 0; y < tile.height(); ++y) {
                for (int x = 0; x < tile.width(); ++x) {
                    const bool inside =
                        face.at(x - rim, y) && face.at(x + rim, y) && face.at(x, y - rim) && face.at(x, y + rim);
                    tile.row(y)[x] = face.at(x, y) && !inside ? colour : face.at(x, y);
                }
            }
            const Calibration found = calibrate(sheetOf({tile}, {2, dice.between(1, 3)}, {tile.size()}));
            QVERIFY2(isRight(found, grid) && found.guesses.front().thickness == 0, qPrintable(QString::number(seed)));
        }
    }

    void grassThatStandsOverTheUpperEdgeIsNoPartOfTheCell()
    {
        int right = 0;
        for (int seed = 0; seed < trials; ++seed) {
            Dice dice(seed);
            const Grid grid = someGrid(dice, seed);
            std::vector frames(3, padded(cellPicture(grid, grass), 8));
            for (Picture& frame : frames) {
                for (int x = 0; x < frame.width(); ++x) {
                    const Rect column = frame.copy({x, 0, x + 1, frame.height()}).boundsOfAlpha();
                    if (const int blade = dice.between(0, 1 + grid.tileWidth / 24); !column.isEmpty())
                        frame.draw(Picture({1, blade}, grass), {x, column.top - blade});
                }
            }
            right += isRight(calibrate(sheetOf(frames, {3, 1}, {frames.front().size()})), grid, 0.03);
        }
        QVERIFY2(right >= trials * 0.95, qPrintable(QString::number(right)));
    }

    void aMountainMayOverhangItsNeighbours()
    {
        for (int seed = 0; seed < trials; ++seed) {
            Dice dice(seed);
            const int quarter = dice.between(12, 32);
            const int half = quarter * dice.between(160, 200) / 100;
            const Grid grid = hexagonalGrid(Shifted::Columns, 4 * quarter, 2 * half, 2 * quarter);
            const double reach = quarter * dice.between(225, 250) / 100.0;
            const double peak = dice.between(5, 30) / 100.0;
            Picture picture(Point(8 * quarter, 6 * half));
            for (int x = 0; x < picture.width(); ++x) {
                const double away = std::abs(x + 0.5 - 4 * quarter);
                const int bottom = roundToInt(half * (4 - std::max(0.0, away / quarter - 1)));
                const int top = roundToInt(2 * half - peak * (quarter - away)) - dice.between(0, 2);
                if (away < reach && bottom > top)
                    picture.draw(Picture({1, bottom - top}, grass), {x, top});
            }
            const Calibration found = calibrate(picture);
            QVERIFY2(isRight(found, grid, 0.03), qPrintable(QString::number(seed)));
            QVERIFY(found.guesses.front().confidence < 0.6);
        }
    }

    void onlyASeamlessGridIsNearlyCertain()
    {
        int faulty = 0;
        int certain = 0;
        for (unsigned seed = 0; seed < trials; ++seed) {
            const KnownArt art = knownArt(seed);
            const Calibration found = calibrate(art.picture);
            if (found.guesses.empty())
                continue;
            GridGuess best = found.guesses.front();
            best.pivot += sampleShift(found);
            const TrialPatch patch =
                layTrialPatch(cutFrames(art.picture, found.sheet).at(found.groundFrames.front()), best);
            faulty += patch.gaps + patch.overlaps > 0;
            certain += best.confidence > 0.9;
            QVERIFY(patch.gaps + patch.overlaps == 0 || best.confidence <= 0.9);
        }
        QVERIFY(faulty > 0 && certain > 0);
    }

    void otherPeoplesSheetsGiveTheirAuthorsGrids_data()
    {
        QTest::addColumn<QString>("list");
        QTest::newRow("plain") << "calibration.json";
        QTest::newRow("hard") << "calibration-hard.json";
    }
    void otherPeoplesSheetsGiveTheirAuthorsGrids()
    {
        QFETCH(QString, list);
        if (corpusPath().isEmpty())
            QSKIP("TERRACE_CORPUS is not set.");
        const QJsonArray cases = QJsonDocument::fromJson(readFile(corpusPath(list))).array();
        QVERIFY(!cases.isEmpty());
        for (const auto& entry : cases) {
            const QJsonObject truth = entry.toObject();
            const QString name = truth["image"].toString();
            const Picture sheet = loadPicture(corpusPath(name));
            const Point frame(truth["frame"][0].toInt(), truth["frame"][1].toInt());
            const Vec2 step(truth["stepX"].toDouble(), truth["stepY"].toDouble());
            for (const Calibration& found : {calibrate(sheet, frame), calibrate(sheet)}) {
                QVERIFY2(!found.guesses.empty(), qPrintable(name));
                const Grid& grid = found.guesses.front().grid;
                const char* hex = grid.shifted == Shifted::Rows ? "hex-pointy" : "hex-flat";
                QVERIFY2(truth["shape"].toString() == (grid.isHex() ? hex : "iso"), qPrintable(name));
                for (const int axis : {0, 1})
                    QVERIFY2(std::abs(exactStep(grid)[axis] - step[axis]) <= std::max(1.0, step[axis] * 0.03),
                             qPrintable(name));
            }
        }
    }
};

TERRACE_TEST(HardSheetsTest)
#include "hard_sheets_test.moc"
