#include "analysis/problem.h"
#include "edit/props.h"
#include "grid/lattice.h"
#include "play/moves.h"
#include "play/sight.h"
#include "support/grids.h"
#include "support/land.h"
#include "support/suite.h"

#include <QTest>

using namespace terrace;
using namespace terrace::test;

class MovesTest : public QObject {
    Q_OBJECT

    static LandSketch meadow()
    {
        LandSketch sketch({.shape = GridShape::Orthogonal, .tileWidth = 32, .tileHeight = 32, .columns = 5, .rows = 1});
        sketch.fill(sketch.grass);
        return sketch;
    }

    /// From one end of the meadow to the other; -1 if there is no way.
    static double costAcross(const LandSketch& sketch)
    {
        const Moves::Range range = Moves(*sketch.stage()).rangeFrom({0, 0}, 99);
        return range.contains({4, 0}) ? range.at({4, 0}).cost : -1;
    }

private slots:
    void aWalkablePropBridgesTheSea()
    {
        LandSketch sketch{Grid()};
        sketch.fill(sketch.sea);
        const TileRef deck = sketch.addBoxTile({3, 1}, 4, 0xFF806040);
        sketch.scene.editTileset(Sketch::tilesetId)->tiles[deck.tileId()].walkable = true;
        sketch.addProp(deck, {4.5, 2.5});
        const auto stage = sketch.stage();
        const Moves::Range range = Moves(*stage).rangeFrom({3, 2}, 9);
        QCOMPARE(range.size(), 3U);
        QCOMPARE(range.at({5, 2}).cost, 2.0);
    }

    void costsAddUp()
    {
        LandSketch sketch = meadow();
        QCOMPARE(costAcross(sketch), 4);
        sketch.terrain(sketch.sand).cost = 3;
        sketch.paint(Sketch::groundLayer, {1, 0}, sketch.tileOf(sketch.sand));
        QCOMPARE(costAcross(sketch), 6);
        sketch.drawEdge(sketch.stream, {3, 0}, 2);
        QCOMPARE(costAcross(sketch), 8);
        sketch.drawRoad({0, 0}, {1, 0});
        QCOMPARE(costAcross(sketch), 5.5);
    }

    void aRoadBridgesWaterAndBorders()
    {
        LandSketch sketch = meadow();
        sketch.paint(Sketch::groundLayer, {1, 0}, sketch.tileOf(sketch.sea));
        QCOMPARE(costAcross(sketch), -1);
        sketch.drawRoad({0, 0}, {2, 0});
        QCOMPARE(costAcross(sketch), 3);
        sketch.drawEdge(sketch.hedge, {2, 0}, 0);
        QCOMPARE(costAcross(sketch), -1);
        sketch.drawRoad({2, 0}, {3, 0});
        QCOMPARE(costAcross(sketch), 2.5);
        sketch.scene.heights.set({4, 0}, 17);
        QCOMPARE(costAcross(sketch), -1);
    }

    void noWayIsCheaperThanThePath_data() { addGridRows(); }
    void noWayIsCheaperThanThePath()
    {
        QFETCH(Grid, grid);
        grid.columns = grid.rows = 10;
        LandSketch sketch(grid);
        sketch.scramble(2);
        const auto stage = sketch.stage();
        Moves moves(*stage);
        const Moves::Range range = moves.rangeFrom({5, 5}, 1000);
        QVERIFY(range.size() > 10);
        for (const auto& [cell, reached] : range) {
            for (int side = 0; const Cell next : neighbours(grid, cell)) {
                if (const std::optional<double> step =
                        moves.stepCost(moves.groundAt(cell), moves.groundAt(next), side++))
                    QVERIFY(range.at(next).cost <= reached.cost + *step);
            }
            const std::vector<Cell> path = Moves::pathIn(range, cell);
            QVERIFY(path.front() == (Cell{5, 5}) && path.back() == cell);
        }
    }

    void terrainsAndBordersBlockSight()
    {
        LandSketch sketch = meadow();
        const auto seen = [&](double eye) { return Sight(sketch.scene).visibleFrom({0, 0}, 9, eye).size(); };
        sketch.drawEdge(sketch.hedge, {2, 0}, 0);
        QCOMPARE(seen(24), 3);
        QCOMPARE(seen(40), 5);
        QVERIFY(!Sight(sketch.scene).canSee({3, 0}, {2, 0}, 24));
        sketch.terrain(sketch.sand).height = 50;
        sketch.paint(Sketch::groundLayer, {1, 0}, sketch.tileOf(sketch.sand));
        QCOMPARE(seen(40), 2);
    }

    void whatIsCutOffFromTheStartIsNoted()
    {
        LandSketch sketch = meadow();
        sketch.scene.characters = std::vector{Character{.name = "hero"}};
        addProp(sketch.scene, Sketch::propLayer,
                {.shape = PropShape::Point,
                 .position = {16, 16},
                 .actor = {.character = "hero", .role = ActorRole::Player}});
        addProp(sketch.scene, Sketch::propLayer, {.name = "chest", .shape = PropShape::Point, .position = {140, 16}});
        const auto notes = [&] {
            std::vector<Problem> problems = findProblems(*sketch.stage());
            std::erase_if(problems,
                          [](const Problem& each) { return !each.is("cut-off-land") && !each.is("cut-off-thing"); });
            return problems;
        };
        QVERIFY(notes().empty());
        sketch.drawEdge(sketch.hedge, {2, 0}, 0);
        QCOMPARE(notes().size(), 2);
        QVERIFY(notes().front().values == (std::vector<std::int64_t>{2, 3, 0}));
    }
};

TERRACE_TEST(MovesTest)
#include "moves_test.moc"
