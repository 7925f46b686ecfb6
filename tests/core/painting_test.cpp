#include "edit/painting.h"
#include "edit/props.h"
#include "grid/lattice.h"
#include "support/grids.h"
#include "support/sketch.h"
#include "support/suite.h"

#include <QTest>

using namespace terrace;
using namespace terrace::test;

class PaintingTest : public QObject {
    Q_OBJECT

    static constexpr TileRef grass = TileRef::of(1, 0);
    static constexpr TileRef water = TileRef::of(1, 1);

private slots:
    // H7
    void fillFollowsHexEdges()
    {
        Sketch sketch(hexagonalGrid());
        sketch.scene.grid.columns = sketch.scene.grid.rows = 3;
        for (const int i : {0, 1, 2})
            sketch.paint(Sketch::groundLayer, {i, i}, grass);
        paintCells(sketch.scene, Sketch::groundLayer, floodRegion(sketch.scene, Sketch::groundLayer, {1, 1}),
                   {Stamp::of(water)}, {});
        const TileMap& tiles = sketch.scene.layer(Sketch::groundLayer)->tiles;
        QCOMPARE(tiles.at({0, 0}), grass);
        QCOMPARE(tiles.at({1, 1}), water);
        QCOMPARE(tiles.at({2, 2}), water);
        QCOMPARE(tiles.at({1, 0}), TileRef());
    }

    void neighboursHoldAFillIn_data() { addGridRows(); }
    void neighboursHoldAFillIn()
    {
        QFETCH(Grid, grid);
        grid.endless = true;
        for (const Cell centre : {Cell{4, 4}, Cell{-3, -5}}) {
            Sketch sketch(grid);
            for (const Cell cell : neighbours(grid, centre))
                sketch.paint(Sketch::groundLayer, cell, grass);
            QCOMPARE(floodRegion(sketch.scene, Sketch::groundLayer, centre).bounds(), rectOf(centre));
        }
    }

    void aFastStrokeLeavesNoGapAndStaysOnTheMap_data() { addGridRows(); }
    void aFastStrokeLeavesNoGapAndStaysOnTheMap()
    {
        QFETCH(Grid, grid);
        BrushStroke stroke(Sketch(grid).scene, Sketch::groundLayer, {Stamp::of(grass)}, {-3, 1});
        stroke.moveTo({.cell = {6, 5}});
        for (const Cell cell : line(grid, {-3, 1}, {6, 5}))
            QCOMPARE(stroke.draft().layer(Sketch::groundLayer)->tiles.at(cell),
                     grid.contains(cell) ? grass : TileRef());
    }

    void aSnappedPropStandsOnItsCell_data() { addGridRows(); }
    void aSnappedPropStandsOnItsCell()
    {
        QFETCH(Grid, grid);
        Sketch sketch(grid);
        const TileRef post = sketch.addBoxTile({0.5, 0.5}, 20, 0xFF000000);
        const int id =
            placeProp(sketch.scene, sketch.stage()->looks(), Sketch::propLayer, post, grid.cellCentre({3, 4}) + 1.0, 1);
        QVERIFY(lengthOf(sketch.stage()->prop(id).foot() - grid.cellCentre({3, 4})) < 1e-3);

        PropMove move(*sketch.stage(), {id}, id, {0, 0}, 0);
        move.moveTo({.pixel = grid.cellCentre({5, 1}) - grid.cellCentre({3, 4}) + 1.0, .control = true});
        QVERIFY(lengthOf(Stage(move.draft(), sketch.art).prop(id).foot() - grid.cellCentre({5, 1})) < 1e-3);
        move.moveTo({});
        QVERIFY(move.draft() == sketch.scene);
    }
};

TERRACE_TEST(PaintingTest)
#include "painting_test.moc"
