#include "calibration/outline_view.h"
#include "calibration/points_view.h"
#include "edit/props.h"
#include "formats/safe_file.h"
#include "images/png_writer.h"
#include "images/render.h"
#include "support/grids.h"
#include "support/sketch.h"
#include "support/suite.h"
#include "widgets/window_driver.h"

#include <QLabel>
#include <QSpinBox>
#include <QTabBar>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class CalibrationWindowTest : public QObject {
    Q_OBJECT

    static constexpr Pixel green = 0xFF40A040;

    static QString writeHexSheet(const WindowDriver& user)
    {
        Picture sheet({240, 100});
        for (int i = 0; i < 3; ++i)
            sheet.draw(cellPicture(hexagonalGrid(), green, 12), {i * 80 + 8, 20});
        writeFile(user.path("hexes.png"), encodePng(sheet));
        return user.path("hexes.png");
    }

    static void confirmIt(QWidget& dialog) { clickButton(dialog, QDialogButtonBox::Ok); }

    static void chooseWay(QWidget& dialog, int way)
    {
        auto* tabs = dialog.findChild<QTabBar*>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(way).center());
    }

private slots:
    void fromAPictureToAPaintedTileInThreeSteps()
    {
        WindowDriver user;
        QString faults;
        user.expect([&](QWidget& dialog) {
            faults = dialog.findChild<QLabel*>("faults")->text();
            confirmIt(dialog);
        });
        user.dropFiles({writeHexSheet(user)});
        user.clickCell({3, 4});

        QVERIFY(faults.startsWith("Seamless"));
        const Scene& scene = user.document().scene();
        QCOMPARE(scene.grid.step(), Vec2(64, 48));
        QCOMPARE(scene.tilesets.at(0)->tileCount, 3);
        const Rect box = scene.grid.pixelsOf(rectOf({3, 4}));
        const Picture painted = renderView(*user.document().stage(), box.grown(20));
        QCOMPARE(painted.boundsOfAlpha(), (Rect{20, 20, 84, 96}));
    }

    void recalibratingByAHandleKeepsEverythingOnItsCell()
    {
        WindowDriver user;
        user.expect(confirmIt);
        user.dropFiles({writeHexSheet(user)});
        user.clickCell({3, 4});
        Document& document = user.document();
        document.edit("prop", [&](Scene& scene) {
            placeProp(scene, document.stage()->looks(), scene.layers.back().id, TileRef::of(1, 0),
                      scene.grid.cellCentre({7, 9}));
        });
        const Scene before = document.scene();

        QString faults;
        user.expect([&](QWidget& dialog) {
            auto* view = dialog.findChild<OutlineView*>();
            const Vec2 handle = view->placeOf(OutlineView::Handle::Width);
            QTest::mousePress(view, Qt::LeftButton, {}, view->positionOf(handle).toPoint());
            QTest::mouseRelease(view, Qt::LeftButton, {}, view->positionOf(handle + Vec2(4, 0)).toPoint());
            faults = dialog.findChild<QLabel*>("faults")->text();
            confirmIt(dialog);
        });
        user.chooseFromMenu("scene.recalibrate");
        QVERIFY(faults.startsWith("Gaps"));
        QCOMPARE(document.scene().grid.tileWidth, 72);
        QCOMPARE(document.scene().grid.cellAt(document.stage()->prop(1).foot()), (Cell{7, 9}));
        QVERIFY(document.scene().layers.front().tiles == before.layers.front().tiles);
        user.press("Ctrl+Z");
        QVERIFY(document.scene() == before);
    }

    void aDragOfAHandleIsUndoneAndRedoneInTheDialog()
    {
        WindowDriver user;
        QList<int> widths;
        user.expect([&](QWidget& dialog) {
            auto* view = dialog.findChild<OutlineView*>();
            auto* width = dialog.findChild<QSpinBox*>("tileWidth");
            for (int drag = 0; drag < 2; ++drag) {
                const Vec2 handle = view->placeOf(OutlineView::Handle::Width);
                QTest::mousePress(view, Qt::LeftButton, {}, view->positionOf(handle).toPoint());
                QTest::mouseMove(view, view->positionOf(handle - Vec2(2, 0)).toPoint());
                QTest::mouseRelease(view, Qt::LeftButton, {}, view->positionOf(handle - Vec2(4, 0)).toPoint());
            }
            width->setFocus();
            for (const char* keys : {"Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z"}) {
                QTest::keySequence(width, QKeySequence(keys));
                widths << width->value();
            }
            confirmIt(dialog);
        });
        user.dropFiles({writeHexSheet(user)});
        QCOMPARE(widths, (QList{56, 64, 64, 56}));
        QCOMPARE(user.document().scene().grid.tileWidth, 56);
    }

    void enterInANumberFieldMeasuresAgain()
    {
        WindowDriver user;
        QList<bool> stayedOpen;
        user.expect([&](QWidget& dialog) {
            const auto enter = [&](const char* field, const char* number) {
                auto* box = dialog.findChild<QSpinBox*>(field);
                typeInto(box, number);
                QTest::keyClick(box, Qt::Key_Return);
                stayedOpen << dialog.isVisible();
            };
            enter("frame.tileWidth", "240");
            enter("frame.tileWidth", "80");
            chooseWay(dialog, 2);
            enter("tileHeight", "70");
            confirmIt(dialog);
        });
        user.dropFiles({writeHexSheet(user)});
        QCOMPARE(stayedOpen, (QList{true, true, true}));
        const Scene& scene = user.document().scene();
        QCOMPARE(scene.tilesets.at(0)->tileCount, 3);
        QCOMPARE(scene.grid.cellSize(), Vec2(64, 70));
    }

    void guideLinesStayOutOfTheTiles()
    {
        WindowDriver user;
        const Picture tile = cellPicture({}, green);
        Picture sheet({3 * 65 + 1, 34});
        for (int i = 0; i < 4; ++i) {
            sheet.draw(tile, {i * 65 + 1, 1});
            sheet.draw(Picture({1, 34}, 0xFFFF0000), {i * 65, 0});
            sheet.draw(Picture({sheet.width(), 1}, 0xFFFF0000), {0, i * 33});
        }
        writeFile(user.path("ruled.png"), encodePng(sheet));
        user.expect(confirmIt);
        user.dropFiles({user.path("ruled.png")});
        const Tileset& tileset = *user.document().scene().tilesets.at(0);
        QCOMPARE(tileset.tileCount, 3);
        for (int id = 0; id < 3; ++id)
            QVERIFY(*user.document().art()->tile(tileset, id) == tile);
    }

    void aPaintedMapIsMeasuredByPoints()
    {
        WindowDriver user;
        Picture map({400, 240}, green);
        map.draw(Picture({200, 240}, 0xFF2050A0), {200, 0});
        writeFile(user.path("map.png"), encodePng(map));
        QString doubt;
        user.expect([&](QWidget& dialog) {
            doubt = dialog.findChild<QLabel*>("doubt")->text();
            chooseWay(dialog, 1);
            auto* view = dialog.findChild<PointsView*>();
            for (const Vec2 centre : {Vec2(50, 30), Vec2(90, 50), Vec2(370, 70), Vec2(130, 190)})
                QTest::mouseClick(view, Qt::LeftButton, {}, view->positionOf(centre).toPoint());
            confirmIt(dialog);
        });
        user.dropFiles({user.path("map.png")});

        QVERIFY(doubt.startsWith("Can't tell"));
        const Scene& scene = user.document().scene();
        QCOMPARE(scene.grid.step(), Vec2(40, 20));
        const Vec2 centre = scene.layers.front().offset + Vec2(370, 70);
        QVERIFY(scene.layers.front().kind == LayerKind::Image);
        QVERIFY(lengthOf(scene.grid.cellCentre(scene.grid.cellAt(centre)) - centre) < 1.5);
    }

    void addingArtForAnotherGridWarns()
    {
        WindowDriver user;
        user.expect(confirmIt);
        user.press("Ctrl+N");
        QString outcome;
        user.expect([&](QWidget& dialog) {
            outcome = dialog.findChild<QLabel*>("outcome")->text();
            confirmIt(dialog);
        });
        user.dropFiles({writeHexSheet(user)});
        QVERIFY(outcome.contains("another grid") && outcome.contains("Pointy hex"));
        const Tileset& tileset = *user.document().scene().tilesets.at(0);
        QCOMPARE(tileset.tileWidth, 80);
        QVERIFY(tileset.tile(2).solid.pivotX.has_value());
    }
};

TERRACE_TEST(CalibrationWindowTest)
#include "calibration_window_test.moc"
