#include "images/render.h"
#include "support/bundle_picture.h"
#include "support/clutter.h"
#include "support/grids.h"
#include "support/suite.h"
#include "widgets/canvas_rig.h"

#include <QSignalSpy>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class CanvasTest : public QObject {
    Q_OBJECT

    static constexpr Pixel green = 0xFF20A040;

    static Sketch meadow(const Grid& grid)
    {
        Sketch sketch(grid);
        sketch.addTile(cellPicture(grid, green));
        sketch.addBoxTile({0.5, 0.5}, 40, 0xFFC04020);
        return sketch;
    }

    static void addIsometricAndHex()
    {
        QTest::addColumn<Grid>("grid");
        QTest::newRow("isometric") << Grid();
        QTest::newRow("hex") << hexagonalGrid();
    }

private slots:
    void draggingAWeightRepaintsAllThatItChanges()
    {
        for (const Order order : {Order::Formula, Order::Exact}) {
            Sketch sketch = clutter({}, order, 5);
            CanvasRig rig(sketch);
            const Picture before = rig.shot();
            rig.document.preview([](Scene& scene) { scene.depth.weightX = -0.7; });
            const Picture repainted = rig.shot();
            QVERIFY(order == Order::Exact || differingPixels(repainted, before) > 0);
            sketch.scene = rig.document.scene();
            QCOMPARE(differingPixels(repainted, CanvasRig(sketch).shot()), 0);
        }
    }

    // S4
    void showsWhatRenderDraws_data() { addIsometricAndHex(); }
    void showsWhatRenderDraws()
    {
        QFETCH(Grid, grid);
        CanvasRig rig(clutter(grid, Order::Exact, 1));
        for (const Order order : {Order::Tiled, Order::Formula, Order::Foot, Order::DepthBuffer, Order::Exact}) {
            rig.document.edit("order", [&](Scene& scene) { scene.depth.order = order; });
            const Picture shown = rig.shot();
            const Picture rendered = renderView(*rig.document.stage(), rig.canvas.visibleArea());
            QCOMPARE(shown.size(), rendered.size());
            for (int y = 0; y < shown.height(); ++y) {
                for (int x = 0; x < shown.width(); ++x) {
                    if (alphaOf(rendered.at(x, y)) == 255 && shown.at(x, y) != rendered.at(x, y))
                        QFAIL(qPrintable(QString("differs at %1, %2").arg(x).arg(y)));
                }
            }
        }
    }

    void brushShowsAGhostAndPaintsOneStep_data() { addIsometricAndHex(); }
    void brushShowsAGhostAndPaintsOneStep()
    {
        QFETCH(Grid, grid);
        CanvasRig rig(meadow(grid));
        const auto tileAt = [&](Cell cell) { return rig.document.currentLayer()->tiles.at(cell); };
        rig.moveTo(rig.centreOf({2, 2}));
        QVERIFY(qGreen(rig.colourAt(rig.centreOf({2, 2}))) > 150);
        QVERIFY(!tileAt({2, 2}));

        rig.drag(rig.centreOf({2, 4}), rig.centreOf({6, 4}));
        QCOMPARE(rig.undoSteps(), 1);
        QCOMPARE(rig.document.currentLayer()->tiles.bounds(), (Rect{2, 4, 7, 5}));
        QCOMPARE(rig.colourAt(rig.centreOf({4, 4})), green);
        QVERIFY(rig.colourAt(rig.centreOf({2, 2})) != green);

        rig.workbench.chooseTool("eraser");
        rig.click(rig.centreOf({4, 4}));
        QVERIFY(!tileAt({4, 4}) && tileAt({3, 4}));
        rig.workbench.chooseTool("fill");
        rig.click(rig.centreOf({0, 0}));
        QCOMPARE(rig.document.currentLayer()->tiles.bounds(), grid.cells());
        QCOMPARE(rig.undoSteps(), 3);
    }

    void escapeDropsAStroke()
    {
        CanvasRig rig(meadow({}));
        rig.press(rig.centreOf({2, 2}));
        rig.moveTo(rig.centreOf({5, 2}));
        QVERIFY(rig.document.hasDraft());
        rig.key(Qt::Key_Escape);
        rig.release(rig.centreOf({6, 2}));
        QVERIFY(rig.document.currentLayer()->tiles.isEmpty());
        QCOMPARE(rig.undoSteps(), 0);
    }

    void aLockedLayerIsLeftAloneAndSaysSo()
    {
        Sketch sketch = meadow({});
        sketch.scene.editLayer(Sketch::wallLayer)->locked = true;
        CanvasRig rig(sketch);
        const QSignalSpy status(&rig.canvas, &Canvas::statusChanged);
        rig.click(rig.centreOf({3, 5}));
        QCOMPARE(rig.undoSteps(), 0);
        QVERIFY(status.last().first().toString().contains("locked"));
        QVERIFY(status.last().first().toString().contains("3, 5"));
    }

    void lockingALayerLetsGoOfItsProps()
    {
        Sketch sketch = meadow({});
        const int id = sketch.addBox({2, 2}, {1, 1}, 20);
        CanvasRig rig(sketch);
        rig.workbench.chooseTool("select");
        rig.document.selectProps({id});
        rig.document.edit("lock", [](Scene& scene) { scene.editLayer(Sketch::propLayer)->locked = true; });
        rig.key(Qt::Key_Left);
        QCOMPARE(rig.undoSteps(), 1);
    }

    void rightClickPicksATile()
    {
        Sketch sketch = meadow({});
        const TileRef flipped = TileRef::of(Sketch::tilesetId, 1, TileRef::flipX);
        sketch.paint(Sketch::wallLayer, {3, 3}, flipped);
        CanvasRig rig(sketch);
        rig.click(rig.centreOf({3, 3}), {}, Qt::RightButton);
        QVERIFY(rig.document.selection().brush == Stamp::of(flipped));
        QCOMPARE(rig.document.selection().tileIds, std::vector{1});
    }

    void propsArePlacedSelectedAndMoved_data() { addIsometricAndHex(); }
    void propsArePlacedSelectedAndMoved()
    {
        QFETCH(Grid, grid);
        CanvasRig rig(meadow(grid));
        const auto isAt = [&](int id, Vec2 foot) {
            return lengthOf(rig.document.stage()->prop(id).foot() - foot) < 1e-3;
        };
        rig.document.selectTiles(Sketch::tilesetId, {1});
        rig.workbench.chooseTool("place");
        rig.click(rig.centreOf({2, 2}) + 3.0, Qt::ControlModifier);
        rig.click(rig.centreOf({5, 3}), Qt::ControlModifier);
        QVERIFY(isAt(1, rig.centreOf({2, 2})));

        rig.workbench.chooseTool("select");
        const Vec2 body = rig.centreOf({2, 2}) - Vec2(0, 20);
        rig.drag(body, body + Vec2(30, 10));
        QCOMPARE(rig.document.selection().propIds, std::vector{1});
        rig.key(Qt::Key_Left);
        QVERIFY(isAt(1, rig.centreOf({2, 2}) + Vec2(29, 10)));
        QCOMPARE(rig.undoSteps(), 4);

        rig.click(rig.centreOf({5, 3}) - Vec2(0, 20), Qt::ShiftModifier);
        QCOMPARE(rig.document.selection().propIds, (std::vector{1, 2}));
        rig.click(rig.centreOf({7, 7}));
        QVERIFY(rig.document.selection().propIds.empty());
        rig.drag(rig.centreOf({4, 4}) - 250.0, rig.centreOf({4, 4}) + 250.0);
        QCOMPARE(rig.document.selection().propIds, (std::vector{1, 2}));
    }

    void zoomKeepsThePointUnderTheCursorAndMiddleDragPans()
    {
        CanvasRig rig(meadow({}));
        const QPointF cursor(130, 470);
        const Vec2 held = rig.canvas.scenePixelAt(cursor);
        QWheelEvent wheel(cursor, cursor, {}, {0, 480}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(rig.canvas.viewport(), &wheel);
        QCOMPARE(rig.canvas.zoom(), 2.0);
        QVERIFY(lengthOf(rig.canvas.scenePixelAt(cursor) - held) < 1);

        QTest::mousePress(rig.canvas.viewport(), Qt::MiddleButton, {}, cursor.toPoint());
        QTest::mouseRelease(rig.canvas.viewport(), Qt::MiddleButton, {}, {230, 400});
        QVERIFY(lengthOf(rig.canvas.scenePixelAt({230, 400}) - held) < 1);
        QCOMPARE(rig.undoSteps(), 0);
    }
};

TERRACE_TEST(CanvasTest)
#include "canvas_test.moc"
