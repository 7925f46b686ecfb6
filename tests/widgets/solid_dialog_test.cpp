#include "depth/overlays.h"
#include "panel_bench.h"
#include "solids/parts_view.h"
#include "solids/solid_dialog.h"
#include "support/drawn_parts.h"
#include "support/suite.h"
#include "window/inspector_panel.h"

#include <QAbstractButton>
#include <QPainter>
#include <QTimer>

using namespace terrace;
using namespace terrace::test;

class SolidDialogTest : public QObject {
    Q_OBJECT

    static constexpr int propId = 1;
    static TileRef turn(int id) { return TileRef::of(1, id); }

    /// Four turns of a piece, and a prop of the first.
    static Sketch kitOf(const SolidParts& parts)
    {
        Sketch sketch(kitGrid);
        for (int quarters = 0; quarters < 4; ++quarters)
            addKitPiece(sketch, std::string("piece_") + "NESW"[quarters], inKitCell(parts, quarters));
        sketch.addProp(turn(0), {3, 3});
        setParts(sketch.scene, {turn(0)}, inKitCell({{{0, 0}, {1, 0.25}, 0, 90}}));
        return sketch;
    }

    struct Desk {
        explicit Desk(const Sketch& sketch = kitOf(kitDoorway()), SolidOwner owner = {turn(0)})
            : document(sketch.scene, sketch.art)
            , dialog(document, {owner}, nullptr)
            , view(dialog.findChild<PartsView*>())
        {
            dialog.resize(1000, 700);
            dialog.show();
            dialog.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&dialog));
        }

        SolidParts parts(SolidOwner owner = {turn(0)}) const
        {
            return partsOf(document.scene(), document.stage()->looks(), owner);
        }
        /// From the far corner of the cell.
        QPoint at(Vec2 cells, double height = 0) const
        {
            const Vec2 ground = kitGrid.pixelToGround(kitCentre) - 0.5 + cells;
            return view->toWidget(kitGrid.groundToPixel(ground) - Vec2(0, height)).toPoint();
        }
        QAbstractButton* button(const char* name) const { return dialog.findChild<QAbstractButton*>(name); }
        void click(const char* name) const { QTest::mouseClick(button(name), Qt::LeftButton, {}, {8, 8}); }
        void drag(QPoint from, QPoint to) const
        {
            pressAndMove(view, from, to);
            QTest::mouseRelease(view, Qt::LeftButton, {}, to);
        }
        Vec2 walkerCell() const
        {
            return kitGrid.pixelToGround(view->walker().footing().foot) - kitGrid.pixelToGround(kitCentre) + 0.5;
        }
        int steps() const { return document.history().index(); }

        Document document;
        SolidDialog dialog;
        PartsView* view;
    };

private slots:
    void twoClicksGiveAllTurnsADoorway()
    {
        const Desk desk;
        desk.click("doorwayButton");
        desk.click("offerButton");
        QCOMPARE(desk.steps(), 2);
        for (int id = 0; id < 4; ++id)
            QVERIFY(sharedRoom(desk.parts({turn(id)}), inKitCell(kitDoorway(), id)) > 0.9);
        QVERIFY(!desk.button("offerButton")->isEnabled());
        QTest::keySequence(desk.view, QKeySequence("Ctrl+Z"));
        QVERIFY(desk.document.scene().tile(turn(1)).solid == SolidSpec());
        QVERIFY(desk.button("offerButton")->isEnabled());
    }

    void aDoorwayIsCutAndDraggedFromABox()
    {
        const Desk desk;
        for (const double x : {0.25, 0.75}) {
            QTest::keyClick(desk.view, Qt::Key_C);
            QTest::mouseClick(desk.view, Qt::LeftButton, {}, desk.at({x, 0.25}, 50));
        }
        desk.drag(desk.at({0.5, 0.125}), desk.at({0.5, 0.125}, 70));
        QCOMPARE(desk.steps(), 3);
        QVERIFY(sharedRoom(desk.parts(), inKitCell(kitDoorway())) > 0.97);
    }

    void theSceneFollowsADragAndEscapeCancelsIt()
    {
        const Desk desk;
        pressAndMove(desk.view, desk.at({0.5, 0.125}, 90), desk.at({0.5, 0.125}, 60));
        QCOMPARE(desk.document.scene().tile(turn(0)).solid.height, 60.0);
        QTest::keyClick(desk.view, Qt::Key_Escape);
        QTest::mouseRelease(desk.view, Qt::LeftButton);
        QCOMPARE(desk.document.scene().tile(turn(0)).solid.height, 90.0);
        QCOMPARE(desk.steps(), 0);
        QVERIFY(desk.dialog.isVisible());
    }

    void partsAreAddedChangedAndRemoved()
    {
        const Desk desk;
        QVERIFY(!desk.button("removePartButton")->isEnabled() && !desk.button("undoPartButton")->isEnabled());
        desk.click("addPartButton");
        const SolidPart added = desk.parts().at(1);
        desk.click("partWalkable");
        QTest::keyClick(desk.dialog.findChild<QWidget*>("partForm"), Qt::Key_Down);
        QTest::keyClick(desk.view, Qt::Key_PageUp, Qt::ShiftModifier);
        QTest::keyClick(desk.view, Qt::Key_Right, Qt::ControlModifier);
        const SolidPart changed = desk.parts().at(1);
        QVERIFY(changed.walkable && changed.rises == Rise::PlusX && changed.z == 1);
        QCOMPARE(changed.size.x, added.size.x + partStep);
        QTest::keyClick(desk.view, Qt::Key_Delete);
        QCOMPARE(desk.parts().size(), 1U);
        QCOMPARE(desk.steps(), 6);
        desk.click("guessPartsButton");
        QVERIFY(desk.document.scene().tile(turn(0)).solid == SolidSpec());
    }

    void theWalkerIsStoppedByAWallAndPassesADoorway()
    {
        const Desk desk;
        const auto walkAtTheWall = [&] {
            QTest::mouseClick(desk.view, Qt::RightButton, {}, desk.at({0.5, 0.8}));
            desk.drag(desk.at({0.5, 0.8}), desk.at({0.5, -0.3}));
        };
        walkAtTheWall();
        QVERIFY(std::abs(desk.walkerCell().y - 0.25 - Walkways::clearance) < 0.03);
        desk.click("doorwayButton");
        walkAtTheWall();
        QVERIFY(desk.walkerCell().y < -0.25);
        QCOMPARE(desk.steps(), 1);
    }

    void theWalkerIsSteeredUpStairs()
    {
        const Desk desk(kitOf(kitStairs()));
        desk.click("stairsButton");
        QTest::mouseClick(desk.view, Qt::RightButton, {}, desk.at({-0.2, 0.9}));
        QCOMPARE(desk.view->walker().footing().elevation, 0.0);
        QTest::keyPress(desk.view, Qt::Key_Right);
        for (int repeat = 0; repeat < 30; ++repeat)
            QTest::keyPress(desk.view, Qt::Key_Down);
        QVERIFY(std::abs(desk.view->walker().footing().elevation - 48) <= 2);
    }

    void aPropsSolidIsItsOwnUntilItIsGivenToItsTile()
    {
        const SolidOwner prop{turn(0), propId};
        const Desk desk(kitOf(kitDoorway()), prop);
        desk.click("doorwayButton");
        QCOMPARE(desk.parts(prop).size(), 3U);
        QCOMPARE(desk.parts().size(), 1U);
        desk.click("offerButton");
        QCOMPARE(desk.parts().size(), 3U);
        QVERIFY(desk.document.scene().prop(propId)->solid == SolidSpec());
    }

    void theInspectorOpensItAndStretchesParts()
    {
        PanelBench<InspectorPanel> bench;
        bench.document.selectTiles(1, {0});
        QTimer::singleShot(0, this, [] {
            QWidget* dialog = QApplication::activeModalWidget();
            QTest::mouseClick(dialog->findChild<QWidget*>("addPartButton"), Qt::LeftButton);
            QTest::mouseClick(dialog->findChild<QWidget*>("doneButton"), Qt::LeftButton);
        });
        QTest::mouseClick(bench.panel.findChildren<QWidget*>("editSolidButton").last(), Qt::LeftButton);
        const SolidSpec before = bench.scene().tile(turn(0)).solid;
        QCOMPARE(before.parts.size(), 2U);
        bench.activate();
        bench.type("solidHeight", QString::number(before.height.value_or(0) * 2));
        QCOMPARE(bench.scene().tile(turn(0)).solid.parts.at(1).height, before.parts[1].height * 2);
    }

    void theOverlayShowsParts()
    {
        Sketch sketch = kitOf(kitDoorway());
        const auto overlay = [&] {
            const std::shared_ptr<const Stage> stage = sketch.stage();
            const Rect area = stage->prop(propId).bounds();
            QImage image(area.width(), area.height(), QImage::Format_ARGB32);
            image.fill(0);
            QPainter painter(&image);
            painter.translate(-area.left, -area.top);
            for (const OverlayRow& row : depthOverlays()) {
                if (QString(row.action.id) == "overlay.solids")
                    row.paint(painter, {*stage, {}, {}, area, area, 1, 1});
            }
            painter.end();
            return image;
        };
        const QImage box = overlay();
        setParts(sketch.scene, {turn(0)}, inKitCell(kitDoorway()));
        QVERIFY(overlay() != box);
    }
};

TERRACE_TEST(SolidDialogTest)
#include "solid_dialog_test.moc"
