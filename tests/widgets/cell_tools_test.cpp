#include "support/grids.h"
#include "support/suite.h"
#include "terrain/terrain_dialog.h"
#include "terrain/terrain_sheet.h"
#include "widgets/canvas_rig.h"
#include "window/edit_actions.h"

#include <QPushButton>
#include <QSignalSpy>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class CellToolsTest : public QObject {
    Q_OBJECT

    static Sketch field()
    {
        Sketch sketch(hexagonalGrid());
        const TileRef tile = sketch.addTile(cellPicture(sketch.scene.grid, 0xFF20A040));
        sketch.paint(Sketch::wallLayer, {2, 2}, tile);
        sketch.paint(Sketch::wallLayer, {2, 3}, tile);
        return sketch;
    }

    static const TileMap& tilesOf(const CanvasRig& rig) { return rig.document.currentLayer()->tiles; }

    static void trigger(const ActionRows& rows, std::string_view id)
    {
        std::ranges::find_if(rows, [&](const ActionRow& row) { return id == row.id; })->run();
    }

private slots:
    void rightDragCapturesAStampThatKeepsItsShape()
    {
        CanvasRig rig(field());
        rig.drag(rig.centreOf({1, 2}), rig.centreOf({3, 3}), {}, Qt::RightButton);
        QCOMPARE(rig.document.selection().brush.marks.size(), 2);
        rig.click(rig.centreOf({6, 5}));
        const std::vector<Cell> added =
            cellsOf(subtracted(cellsLike(rig.document.scene(), Sketch::wallLayer, {2, 2}),
                               floodRegion(rig.document.scene(), Sketch::wallLayer, {2, 2})));
        QCOMPARE(added.size(), 2);
        QCOMPARE(rig.document.scene().grid.moved(added[0], {0, 1}), added[1]);
    }

    void aSelectionIsMovedAndHoldsPaintIn()
    {
        CanvasRig rig(field());
        rig.workbench.chooseTool("wand");
        rig.click(rig.centreOf({2, 2}));
        rig.workbench.chooseTool("select-cells");
        rig.drag(rig.centreOf({2, 2}), rig.centreOf({5, 3}));
        QCOMPARE(rig.undoSteps(), 1);
        QVERIFY(!tilesOf(rig).at({2, 2}) && tilesOf(rig).at({5, 3}) && tilesOf(rig).at({6, 4}));

        rig.click(rig.centreOf({6, 4}), Qt::ControlModifier);
        rig.workbench.chooseTool("eraser");
        rig.drag(rig.centreOf({5, 3}), rig.centreOf({6, 4}));
        QVERIFY(!tilesOf(rig).at({5, 3}) && tilesOf(rig).at({6, 4}));
    }

    void pastingIntoAnotherSceneBringsTheTileset()
    {
        CanvasRig from(field());
        Sketch bare(hexagonalGrid());
        bare.scene.tilesets.clear();
        CanvasRig to(bare);
        Canvas* current = &from.canvas;
        const ActionRows rows = EditActions::clipboard([&] { return current; });
        from.document.selectCells(floodRegion(from.document.scene(), Sketch::wallLayer, {2, 2}));
        trigger(rows, "cut");
        QVERIFY(tilesOf(from).isEmpty());
        current = &to.canvas;
        trigger(rows, "paste");
        to.click(to.centreOf({4, 4}));
        QCOMPARE(to.document.scene().tilesets.size(), 1);
        QVERIFY(tilesOf(to).at({4, 4}) && tilesOf(to).at({4, 5}));
    }

    void aShapeIsOneStepAndEscapeCancelsIt()
    {
        CanvasRig rig(field());
        rig.workbench.chooseTool("shape");
        rig.press(rig.centreOf({4, 4}));
        rig.moveTo(rig.centreOf({6, 6}));
        rig.key(Qt::Key_Escape);
        rig.release(rig.centreOf({6, 6}));
        QCOMPARE(rig.undoSteps(), 0);
        rig.drag(rig.centreOf({4, 4}), rig.centreOf({6, 6}));
        QCOMPARE(rig.undoSteps(), 1);
        QCOMPARE(cellsOf(floodRegion(rig.document.scene(), Sketch::wallLayer, {4, 4})).size(), 9);
    }

    void aStrokeRaisesEachCellOnce()
    {
        CanvasRig rig(field());
        rig.workbench.chooseTool("height");
        rig.workbench.setPaintOptions({.radius = 1});
        rig.drag(rig.centreOf({4, 4}), rig.centreOf({5, 4}));
        int cells = 0;
        rig.document.scene().heights.forEach([&](Cell, int height) { cells += height == 16 ? 1 : 1000; });
        QCOMPARE(cells, 10);
        QCOMPARE(rig.undoSteps(), 1);
    }

    void aMarkedSetPaintsAndSaysWhatItLacks()
    {
        CanvasRig rig(field());
        TerrainDialog dialog(rig.document.stage(), Sketch::tilesetId, nullptr);
        dialog.show();
        QTest::mouseClick(dialog.findChild<QPushButton*>("addSet"), Qt::LeftButton);
        auto* sheet = dialog.findChild<TerrainSheet*>();
        QTest::mouseClick(sheet, Qt::LeftButton, {}, sheet->positionOf(0, 3).toPoint());
        QVERIFY(dialog.sets().at(0).marks.at(0) == (TerrainMarks{0, 0, 0, 1}));

        rig.document.edit("mark",
                          [&](Scene& scene) { scene.editTileset(Sketch::tilesetId)->terrainSets = dialog.sets(); });
        Selection selection = rig.document.selection();
        selection.terrain = {Sketch::tilesetId, 0, 1};
        rig.document.select(selection);
        rig.workbench.chooseTool("terrain");
        const QSignalSpy status(&rig.canvas, &Canvas::statusChanged);
        rig.press(rig.centreOf({5, 6}));
        rig.moveTo(rig.centreOf({6, 6}));
        QVERIFY(tilesOf(rig).at({6, 6}));
        QVERIFY(status.last().first().toString().contains("no tile for 1 cell"));
    }
};

TERRACE_TEST(CellToolsTest)
#include "cell_tools_test.moc"
