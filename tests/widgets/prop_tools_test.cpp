#include "canvas/view_actions.h"
#include "draw/shapes.h"
#include "edit/storeys.h"
#include "edit/vertices.h"
#include "play/actors.h"
#include "support/grids.h"
#include "support/suite.h"
#include "widgets/canvas_rig.h"

#include <QComboBox>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class PropToolsTest : public QObject {
    Q_OBJECT

    static void chooseShape(CanvasRig& rig, const QString& name)
    {
        rig.workbench.chooseTool("draw");
        const std::unique_ptr<QWidget> options(rig.workbench.tool().createOptions(nullptr));
        qobject_cast<QComboBox*>(options.get())->setCurrentText(name);
    }

    static std::vector<Vec2> verticesOfLast(const CanvasRig& rig)
    {
        std::vector<Vec2> vertices =
            verticesOf(rig.document.scene().layers.back().props.toVector().back(), rig.document.scene().grid);
        for (Vec2& vertex : vertices)
            vertex = rounded(vertex);
        return vertices;
    }

private slots:
    void aCrateAndAWallThatArePutUpstairsStayThere()
    {
        Sketch sketch({.columns = 8, .rows = 8});
        const int floorId = addStorey(sketch.scene, *sketch.stage(), {});
        const TileRef slab = sketch.addBoxTile({1, 1}, 4, distinctColour(1));
        sketch.scene.editTileset(Sketch::tilesetId)->tiles[slab.tileId()].walkable = true;
        for (const int x : {4, 5})
            sketch.paint(floorId, {x, 4}, slab);
        const TileRef crate = sketch.addBoxTile({1, 1}, 32, distinctColour(2));
        CanvasRig rig(sketch);
        rig.document.selectLayer(Sketch::wallLayer);
        rig.document.selectTiles(Sketch::tilesetId, {crate.tileId()});
        const Vec2 up(0, -84);

        rig.workbench.chooseTool("brush");
        rig.click(rig.centreOf({4, 4}) + up);
        QVERIFY(rig.document.scene().layer(floorId + 1)->tiles.at({4, 4}) == crate);
        QVERIFY(rig.document.scene().layer(Sketch::wallLayer)->tiles.isEmpty());

        rig.workbench.chooseTool("place");
        rig.click(rig.centreOf({5, 4}) + up);
        const Stage::PlacedProp placed = rig.document.stage()->prop(sketch.scene.nextPropId);
        QCOMPARE(footingOf(placed).elevation, 84);
        QVERIFY(rig.document.scene().grid.cellAt(placed.foot()) == (Cell{5, 4}));
        QCOMPARE(rig.undoSteps(), 2);
    }

    void aPolygonIsDrawnAndReshaped()
    {
        CanvasRig rig{Sketch(hexagonalGrid())};
        chooseShape(rig, "Polygon");
        rig.click({50, 50});
        rig.key(Qt::Key_Escape);
        for (const Vec2 vertex : {Vec2(100, 100), Vec2(300, 100), Vec2(200, 300), Vec2(101, 101)})
            rig.click(vertex);
        QCOMPARE(rig.undoSteps(), 1);
        const std::vector<Vec2> drawn = verticesOfLast(rig);
        QCOMPARE(drawn.size(), 3);

        rig.workbench.chooseTool("select");
        rig.drag(drawn[2], drawn[2] + Vec2(40, 20));
        QCOMPARE(verticesOfLast(rig)[2], drawn[2] + Vec2(40, 20));
        const QPoint onEdge = rig.canvas.viewPositionOf({150, 100});
        QTest::mouseDClick(rig.canvas.viewport(), Qt::LeftButton, {}, onEdge);
        QCOMPARE(verticesOfLast(rig).size(), 4);
        QTest::mouseDClick(rig.canvas.viewport(), Qt::LeftButton, {}, onEdge);
        QCOMPARE(verticesOfLast(rig).size(), 3);
    }

    void aRectangleSnapsToWholeCellsAndAClickDrawsNone()
    {
        CanvasRig rig{Sketch({.columns = 8, .rows = 8})};
        const Grid grid = rig.document.scene().grid;
        chooseShape(rig, "Rectangle");
        rig.click(grid.groundToPixel({2, 2}));
        QCOMPARE(rig.undoSteps(), 0);
        rig.drag(grid.groundToPixel({4.9, 3.2}), grid.groundToPixel({2.1, 0.8}), Qt::ControlModifier);
        QCOMPARE(rig.document.scene().prop(1)->position, Vec2(64, 32));
        QCOMPARE(rig.document.scene().prop(1)->size, Vec2(96, 64));
    }

    void handlesScaleAndTurnAboutTheFoot()
    {
        Sketch sketch({.columns = 8, .rows = 8});
        const int id = sketch.addBox({4, 4}, {1, 1}, 40);
        CanvasRig rig(sketch);
        rig.workbench.chooseTool("select");
        rig.document.selectProps({id});
        const Vec2 foot = sketch.stage()->prop(id).foot();
        const Rect box = sketch.stage()->prop(id).bounds();
        const Vec2 corner(box.right + 6, box.top - 6);
        rig.drag(corner, foot + (corner - foot) * 2.0, Qt::ControlModifier);
        QCOMPARE(rig.document.scene().prop(id)->size, Vec2(128, 144));
        rig.document.undo();
        rig.drag({box.centre().x, box.top - 21}, foot + Vec2(90, 0), Qt::ControlModifier);
        QCOMPARE(rig.document.scene().prop(id)->rotation, 90);
        QVERIFY(isSamePoint(rig.document.stage()->prop(id).foot(), foot));
    }

    void whatAFocusHidesIsNeitherDrawnNorPicked()
    {
        Sketch sketch({.columns = 8, .rows = 8});
        const int id = sketch.addBox({4, 4}, {1, 1}, 40);
        sketch.scene.editLayer(Sketch::propLayer)->floor = 1;
        CanvasRig rig(sketch);
        rig.workbench.chooseTool("select");
        const Vec2 onBox = sketch.stage()->prop(id).foot() - Vec2(5, 20);
        const Pixel plain = rig.colourAt(onBox);
        for (const ActionRow& focus : ViewActions::focus(rig.workbench)) {
            rig.document.selectLayer(Sketch::wallLayer);
            focus.run();
            QVERIFY(rig.colourAt(onBox) != plain);
            rig.click(onBox);
            QCOMPARE(rig.document.selection().propIds.empty(), focus.id != std::string("layer.highlight"));
            rig.document.selectProps({});
            rig.document.selectLayer(Sketch::propLayer);
            QCOMPARE(rig.colourAt(onBox), plain);
            focus.run();
        }
        QCOMPARE(rig.undoSteps(), 0);
    }

    void theLassoSelectsTheCellsInside()
    {
        CanvasRig rig{Sketch(hexagonalGrid())};
        rig.workbench.chooseTool("select-cells");
        const std::unique_ptr<QWidget> options(rig.workbench.tool().createOptions(nullptr));
        qobject_cast<QComboBox*>(options.get())->setCurrentIndex(1);
        const Vec2 centre = rig.centreOf({3, 3});
        rig.press(centre + Vec2(80, 0));
        for (int degrees = 30; degrees < 360; degrees += 30)
            rig.moveTo(centre + rotated({80, 0}, degrees));
        rig.release(centre + Vec2(80, 0));
        QVERIFY(rig.document.selection().cells == setOf(hexagonalGrid(), cellsAround(hexagonalGrid(), {3, 3}, 1)));
    }
};

TERRACE_TEST(PropToolsTest)
#include "prop_tools_test.moc"
