#include "grid/cell_walk.h"
#include "grid/lattice.h"
#include "model/limits.h"
#include "support/grids.h"
#include "support/suite.h"

#include <QTest>

#include <set>

using namespace terrace;
using namespace terrace::test;

class GridTest : public QObject {
    Q_OBJECT

    static std::vector<Cell> cellsIn(const Rect& block)
    {
        std::vector<Cell> cells;
        for (int y = block.top; y < block.bottom; ++y) {
            for (int x = block.left; x < block.right; ++x)
                cells.push_back({x, y});
        }
        return cells;
    }

    static std::vector<Cell> walk(const Grid& grid, const Rect& block, const Rect& pixels = Rect::everything(),
                                  RowOrder order = RowOrder::RightDown)
    {
        std::vector<Cell> cells;
        forEachCellByScreenRow(grid, block, pixels, order, [&](Cell cell) { cells.push_back(cell); });
        return cells;
    }

    static Rect randomRect(Dice& dice, int reach, int largest)
    {
        const Point corner = rounded(dice.point(reach));
        return Rect::at(corner, {dice.between(1, largest), dice.between(1, largest)});
    }

private slots:
    void laysOutDiamonds()
    {
        const Grid grid{.columns = 10, .rows = 6};
        QCOMPARE(grid.pixelsOf(grid.cells()), (Rect{0, 0, 512, 256}));
        QCOMPARE(grid.groundToPixel({0, 0}), Vec2(192, 0));
        QCOMPARE(grid.cellCentre({3, 1}), Vec2(256, 80));
        QCOMPARE(grid.planeToPixel({256, 128}), Vec2(192 + 128, 192));
    }

    void laysOutHexes()
    {
        const Grid grid = hexagonalGrid();
        QCOMPARE(grid.cellCentre({0, 0}), Vec2(32, 32));
        QCOMPARE(grid.pixelsOf(grid.cells()), (Rect{0, 0, 672, 496}));
        QCOMPARE(grid.toAxial({3, 5}), (Axial{1, 5}));
        QVERIFY(toCube({1, 5}) == (Cube{1, 5, -6}));
    }

    void picksHexes_data()
    {
        QTest::addColumn<Vec2>("pixel");
        QTest::addColumn<Cell>("cell");
        QTest::newRow("just above a slanted edge") << Vec2(70, 50) << Cell{1, 0};
        QTest::newRow("just below it") << Vec2(70, 54) << Cell{0, 1};
        QTest::newRow("in the tip of a shifted row") << Vec2(63, 60) << Cell{0, 1};
        QTest::newRow("in the map's empty corner") << Vec2(2, 2) << Cell{-1, -1};
    }

    void picksHexes()
    {
        QFETCH(Vec2, pixel);
        QFETCH(Cell, cell);
        QCOMPARE(hexagonalGrid().cellAt(pixel), cell);
        QCOMPARE(hexagonalGrid(Shifted::Columns).cellAt({pixel.y, pixel.x}), (Cell{cell.y, cell.x}));
    }

    void roundsOddSizesOnlyForTiled()
    {
        Grid grid = hexagonalGrid(Shifted::Rows, 65, 65, 33);
        QCOMPARE(grid.pixelsOf(rectOf({10, 0})).left, 650);
        QCOMPARE(grid.cellCentre({0, 1}).y - grid.cellCentre({0, 0}).y, 49.0);
        QCOMPARE(grid.step(), Vec2(65, 49));
        grid.roundsDown = true;
        QCOMPARE(grid.pixelsOf(rectOf({10, 0})).left, 640);
    }

    void hexNeighboursShareTwoCorners_data()
    {
        QTest::addColumn<Grid>("grid");
        for (const int side : {1, 5}) {
            QTest::addRow("pointy, side %d", side) << hexagonalGrid(Shifted::Rows, 16, 16, side);
            QTest::addRow("flat, side %d", side) << hexagonalGrid(Shifted::Columns, 16, 16, side);
        }
    }

    void hexNeighboursShareTwoCorners()
    {
        QFETCH(Grid, grid);
        for (const Cell cell : cellsIn({-2, -2, 2, 2})) {
            for (const Cell neighbour : neighbours(grid, cell)) {
                std::ptrdiff_t shared = 0;
                for (const Vec2 corner : grid.outline(neighbour))
                    shared += std::ranges::count(grid.outline(cell), corner);
                QCOMPARE(shared, 2);
            }
        }
    }

    void coordinatesRoundTrip_data() { addGridRows(); }
    void coordinatesRoundTrip()
    {
        QFETCH(Grid, grid);
        Dice dice(1);
        for (int i = 0; i < 200; ++i) {
            const Cell cell = dice.cell(i % 2 == 0 ? 5 : limits::cellCoordinate);
            const Axial axial = grid.toAxial(cell);
            QCOMPARE(grid.cellAt(grid.cellCentre(cell)), cell);
            QCOMPARE(grid.toCell(axial), cell);
            QCOMPARE(grid.axialToPixel({axial.q, axial.r}), grid.cellCentre(cell));

            const Vec2 pixel = dice.point(5000);
            QVERIFY(isSamePoint(grid.axialToPixel(grid.pixelToAxial(pixel)), pixel));
            QVERIFY(isSamePoint(grid.groundToPixel(grid.pixelToGround(pixel)), pixel));
            QVERIFY(isSamePoint(grid.planeToPixel(grid.pixelToPlane(pixel)), pixel));
        }
    }

    void pickingAgreesWithOutlines_data() { addGridRows(); }
    void pickingAgreesWithOutlines()
    {
        QFETCH(Grid, grid);
        Dice dice(2);
        // From diamonds, through bricks, to a side longer than the tile.
        for (grid.hexSide = 0; grid.hexSide <= 70; ++grid.hexSide) {
            for (int i = 0; i < 30; ++i) {
                const Vec2 pixel = dice.point(400);
                QVERIFY2(polygonContains(grid.outline(grid.cellAt(pixel)), pixel),
                         qPrintable(QString("side %1 at (%2, %3)").arg(grid.hexSide).arg(pixel.x).arg(pixel.y)));
            }
        }
    }

    void pixelsOfHugsTheBlock_data() { addGridRows(); }
    void pixelsOfHugsTheBlock()
    {
        QFETCH(Grid, grid);
        Dice dice(3);
        for (int i = 0; i < 20; ++i) {
            const Rect block = randomRect(dice, 8, 7);
            Rect pixels;
            for (const Cell cell : cellsIn(block))
                pixels = pixels.united(boundsOf(grid.outline(cell)));
            QCOMPARE(grid.pixelsOf(block), pixels);
        }
        QVERIFY(grid.pixelsOf({}).isEmpty());
    }

    void cellsUnderMissesNoCell_data() { addGridRows(); }
    void cellsUnderMissesNoCell()
    {
        QFETCH(Grid, grid);
        Dice dice(4);
        for (int i = 0; i < 20; ++i) {
            const Rect pixels = randomRect(dice, 300, i % 2 == 0 ? 3 : 150);
            const Rect block = grid.cellsUnder(pixels);
            QVERIFY(block.contains(rectOf(grid.cellAt(pixels.centre()))));
            for (const Cell cell : cellsIn(block.grown(3)))
                QVERIFY(block.contains(cell.x, cell.y) || !boundsOf(grid.outline(cell)).intersects(pixels));
        }
        QVERIFY(grid.cellsUnder({}).isEmpty());
    }

    void walkMissesNoCellAndGoesBackToFront_data() { addGridRows(); }
    void walkMissesNoCellAndGoesBackToFront()
    {
        QFETCH(Grid, grid);
        const Rect block{-5, -4, 8, 9};
        Dice dice(5);
        for (int i = 0; i < 20; ++i) {
            const Rect pixels = i == 0 ? Rect::everything() : randomRect(dice, 200, 400);
            const std::vector<Cell> cells = walk(grid, block, pixels);
            const std::set<Cell> visited(cells.begin(), cells.end());
            QCOMPARE(visited.size(), cells.size());
            QVERIFY(std::ranges::all_of(cells, [&](Cell cell) { return block.contains(cell.x, cell.y); }));
            QVERIFY(std::ranges::is_sorted(
                cells, {}, [&](Cell cell) { return std::pair(grid.cellCentre(cell).y, grid.cellCentre(cell).x); }));
            for (const Cell cell : cellsIn(block)) {
                const Point centre = floored(grid.cellCentre(cell));
                QVERIFY(visited.contains(cell) || !pixels.contains(centre.x, centre.y));
            }
        }
    }

    void walksHigherFlatHexesFirst()
    {
        Grid grid = hexagonalGrid(Shifted::Columns);
        QCOMPARE(walk(grid, {0, 0, 5, 1}), (std::vector<Cell>{{0, 0}, {2, 0}, {4, 0}, {1, 0}, {3, 0}}));
        grid.parity = Parity::Even;
        QCOMPARE(walk(grid, {0, 0, 5, 1}), (std::vector<Cell>{{1, 0}, {3, 0}, {0, 0}, {2, 0}, {4, 0}}));
    }

    void walksSquaresInTheGivenOrder()
    {
        const auto inOrder = [](RowOrder order) {
            return walk({.shape = GridShape::Orthogonal}, {0, 0, 2, 2}, Rect::everything(), order);
        };
        QCOMPARE(inOrder(RowOrder::RightDown), (std::vector<Cell>{{0, 0}, {1, 0}, {0, 1}, {1, 1}}));
        QCOMPARE(inOrder(RowOrder::RightUp), (std::vector<Cell>{{0, 1}, {1, 1}, {0, 0}, {1, 0}}));
        QCOMPARE(inOrder(RowOrder::LeftDown), (std::vector<Cell>{{1, 0}, {0, 0}, {1, 1}, {0, 1}}));
        QCOMPARE(inOrder(RowOrder::LeftUp), (std::vector<Cell>{{1, 1}, {0, 1}, {1, 0}, {0, 0}}));
    }
};

TERRACE_TEST(GridTest)
#include "grid_test.moc"
