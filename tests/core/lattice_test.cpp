#include "grid/lattice.h"
#include "support/grids.h"
#include "support/suite.h"

#include <QTest>

using namespace terrace;
using namespace terrace::test;

class LatticeTest : public QObject {
    Q_OBJECT

    static Vec2 onScreen(const Grid& grid, Cell from, Axial offset)
    {
        return grid.cellCentre(grid.moved(from, offset)) - grid.cellCentre(from);
    }

    static Axial randomOffset(Dice& dice) { return {dice.between(-9, 9), dice.between(-9, 9)}; }

private slots:
    void hexBrushesGrowByRings()
    {
        const Grid grid = hexagonalGrid();
        QCOMPARE(disc(grid, 0).size(), 1U);
        QCOMPARE(disc(grid, 1).size(), 7U);
        QCOMPARE(disc(grid, 2).size(), 19U);
        QCOMPARE(disc(grid, 3).size(), 37U);
    }

    void drawsAHexLine()
    {
        QCOMPARE(line(hexagonalGrid(), {0, 0}, {2, 4}), (std::vector<Cell>{{0, 0}, {0, 1}, {1, 2}, {1, 3}, {2, 4}}));
    }

    void directionsBeginAtEastOrSouthEast()
    {
        const auto first = [](const Grid& grid) { return onScreen(grid, {}, directions(grid).front()); };
        QCOMPARE(first(hexagonalGrid()), Vec2(64, 0));
        QCOMPARE(first(hexagonalGrid(Shifted::Columns)), Vec2(48, 32));
        QCOMPARE(first({.shape = GridShape::Orthogonal}), Vec2(64, 0));
        QCOMPARE(first({.shape = GridShape::Isometric}), Vec2(32, 16));
    }

    void eachEdgeIsSharedWithItsNeighbour_data() { addGridRows(); }
    void eachEdgeIsSharedWithItsNeighbour()
    {
        QFETCH(Grid, grid);
        const std::size_t sides = grid.isHex() ? 6 : 4;
        Dice dice(1);
        for (int trial = 0; trial < 20; ++trial) {
            const Cell cell = dice.cell(50);
            const std::vector<Vec2> ours = grid.outline(cell);
            const std::vector<Cell> around = neighbours(grid, cell);
            QCOMPARE(ours.size(), sides);
            QCOMPARE(around.size(), sides);
            for (std::size_t edge = 0; edge < sides; ++edge) {
                const std::vector<Vec2> theirs = grid.outline(around[edge]);
                const std::size_t opposite = (edge + sides / 2) % sides;
                QCOMPARE(theirs[opposite], ours[(edge + 1) % sides]);
                QCOMPARE(theirs[(opposite + 1) % sides], ours[edge]);
                QCOMPARE(distance(grid, cell, around[edge]), 1);
            }
        }
    }

    void turnsGoClockwiseAndComeRound_data() { addGridRows(); }
    void turnsGoClockwiseAndComeRound()
    {
        QFETCH(Grid, grid);
        const std::span<const Axial> steps = directions(grid);
        for (std::size_t i = 0; i < steps.size(); ++i) {
            QCOMPARE(turned(grid, steps.front(), static_cast<int>(i)), steps[i]);
            const Vec2 before = onScreen(grid, {}, steps[i]);
            const Vec2 after = onScreen(grid, {}, turned(grid, steps[i], 1));
            QVERIFY(before.x * after.y - before.y * after.x > 0);
        }
        Dice dice(2);
        for (int trial = 0; trial < 20; ++trial) {
            const Axial start = randomOffset(dice);
            Axial offset = start;
            for (std::size_t i = 0; i < steps.size(); ++i) {
                offset = turned(grid, offset, 1);
                QCOMPARE(distance(grid, offset), distance(grid, start));
            }
            QCOMPARE(offset, start);
            QCOMPARE(turned(grid, turned(grid, start, trial), -trial), start);
        }
    }

    void mirrorsMirrorOnScreen_data() { addGridRows(); }
    void mirrorsMirrorOnScreen()
    {
        QFETCH(Grid, grid);
        Dice dice(3);
        for (int trial = 0; trial < 20; ++trial) {
            const Cell about = dice.cell(50);
            const Axial offset = randomOffset(dice);
            const Vec2 seen = onScreen(grid, about, offset);
            QCOMPARE(onScreen(grid, about, mirroredLeftRight(grid, offset)), Vec2(-seen.x, seen.y));
            QCOMPARE(onScreen(grid, about, mirroredTopBottom(grid, offset)), Vec2(seen.x, -seen.y));
        }
    }

    void linesHaveNoGaps_data() { addGridRows(); }
    void linesHaveNoGaps()
    {
        QFETCH(Grid, grid);
        Dice dice(4);
        for (int trial = 0; trial < 40; ++trial) {
            const Cell from = dice.cell(12);
            const Cell to = trial == 0 ? from : dice.cell(12);
            std::vector<Cell> cells = line(grid, from, to);
            QCOMPARE(std::ssize(cells), distance(grid, from, to) + 1);
            QCOMPARE(cells.front(), from);
            QCOMPARE(cells.back(), to);
            for (std::size_t i = 1; i < cells.size(); ++i)
                QCOMPARE(distance(grid, cells[i - 1], cells[i]), 1);
            std::ranges::reverse(cells);
            QCOMPARE(line(grid, to, from), cells);
        }
    }
};

TERRACE_TEST(LatticeTest)
#include "lattice_test.moc"
