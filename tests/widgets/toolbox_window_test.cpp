#include "canvas/canvas.h"
#include "canvas/scene_tabs.h"
#include "edit/props.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "painting/stamps_panel.h"
#include "support/grids.h"
#include "support/sketch.h"
#include "support/suite.h"
#include "tilesets/tile_palette.h"
#include "widgets/window_driver.h"
#include "window/action_registry.h"

#include <QAction>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>
#include <QTest>
#include <QTreeWidget>

using namespace terrace;
using namespace terrace::test;

class ToolboxWindowTest : public QObject {
    Q_OBJECT

    /// Two props, "oak" and "elm", with a tile each.
    static void openPair(WindowDriver& driver)
    {
        Sketch sketch({.columns = 8, .rows = 8});
        sketch.scene.editProp(sketch.addBox({1, 1}, {1, 1}, 30))->name = "oak";
        sketch.scene.editProp(sketch.addBox({3, 1}, {1, 1}, 30))->name = "elm";
        sketch.scene.editTileset(1)->tiles[1].className = "shady";
        saveScene(sketch.withArtIn(driver.path("")), driver.path("pair.terrace"), *makeArtLibrary());
        driver.window().openFiles({driver.path("pair.terrace")});
    }

    static std::size_t propCount(WindowDriver& driver) { return driver.document().scene().layers.back().props.size(); }

private slots:
    void propsAreFoundDuplicatedAndPastedIntoAnotherScene()
    {
        WindowDriver driver;
        openPair(driver);
        driver.press("Ctrl+F");
        QTest::keyClicks(QApplication::focusWidget(), "elm");
        driver.press("Return");
        QCOMPARE(driver.document().selection().propIds, std::vector{2});
        driver.press("Ctrl+D");
        driver.press("X");
        QVERIFY(driver.document().scene().prop(driver.document().selection().propIds.at(0))->tile.has(TileRef::flipX));
        driver.press("Ctrl+C");

        driver.expect([](QWidget& dialog) { clickButton(dialog, QDialogButtonBox::Ok); });
        driver.press("Ctrl+N");
        driver.press("Ctrl+V");
        driver.clickCell({4, 4});
        QCOMPARE(driver.document().scene().prop(1)->name, "elm");
        QCOMPARE(driver.document().scene().tile(driver.document().scene().prop(1)->tile).className, "shady");
    }

    void aPrefabIsSavedAndPlacedFromItsPanel()
    {
        WindowDriver driver;
        openPair(driver);
        driver.press("Ctrl+A");
        driver.expect([](QWidget& dialog) { clickButton(dialog, QDialogButtonBox::Ok); });
        driver.chooseFromMenu("save-prefab");
        driver.clickDockTab("Stamps");
        auto* list = driver.window().findChild<StampsPanel*>()->findChild<QListWidget*>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
        driver.clickCell({5, 5});
        QCOMPARE(propCount(driver), 4);
    }

    void tilesAreSearchedAnimatedGivenShapesAndShared()
    {
        WindowDriver driver;
        openPair(driver);
        typeInto(driver.window().findChild<QLineEdit*>("tileSearch"), "shady");
        QVERIFY(driver.window().findChild<TilePalette*>()->tileRect(0).isEmpty());
        driver.clickTile(1);

        driver.expect([](QWidget& dialog) {
            auto* tiles = dialog.findChild<TilePalette*>();
            for (const int id : {1, 0}) {
                QTest::mouseClick(tiles->viewport(), Qt::LeftButton, {}, tiles->tileRect(id).center());
                QTest::mouseClick(dialog.findChild<QWidget*>("addFrames"), Qt::LeftButton);
            }
            dialog.findChild<QSpinBox*>("duration")->setValue(250);
            clickButton(dialog, QDialogButtonBox::Ok);
        });
        driver.chooseFromMenu("tile.animation");
        driver.expect([](QWidget& dialog) {
            auto* canvas = dialog.findChild<Canvas*>();
            QTest::mousePress(canvas->viewport(), Qt::LeftButton, {}, canvas->viewPositionOf({10, 20}));
            QTest::mouseRelease(canvas->viewport(), Qt::LeftButton, {}, canvas->viewPositionOf({40, 50}));
            clickButton(dialog, QDialogButtonBox::Ok);
        });
        driver.chooseFromMenu("tile.collision");
        driver.expectPathDialog(driver.path("trees.tsx"));
        driver.chooseFromMenu("tileset.save");

        const Tile tile = loadTileset(driver.path("trees.tsx"), *makeArtLibrary()).tile(1);
        QVERIFY(tile.animation == (std::vector<AnimationFrame>{{1, 250}, {0, 250}}));
        QCOMPARE(tile.collision.size(), 1);
        QCOMPARE(tile.collision[0].position + tile.collision[0].size, Vec2(40, 50));
        QCOMPARE(driver.document().scene().tileset(1)->sourcePath, driver.path("trees.tsx").toStdString());
    }

    void generatingAndResizingAreOneStepEachAndCancelLeavesNothing()
    {
        WindowDriver driver;
        driver.expect([](QWidget& dialog) { clickButton(dialog, QDialogButtonBox::Ok); });
        driver.press("Ctrl+N");
        for (const auto button : {QDialogButtonBox::Cancel, QDialogButtonBox::Ok}) {
            QVERIFY(driver.document().currentLayer()->tiles.isEmpty());
            driver.expect([=](QWidget& dialog) { clickButton(dialog, button); });
            driver.chooseFromMenu("scene.generate");
        }
        QVERIFY(!driver.document().currentLayer()->tiles.isEmpty());
        driver.expect([](QWidget& dialog) {
            typeInto(dialog.findChild<QSpinBox*>("columns"), "9");
            clickButton(dialog, QDialogButtonBox::Ok);
        });
        driver.chooseFromMenu("scene.resize");
        QCOMPARE(driver.document().scene().grid.columns, 9);
        QCOMPARE(driver.document().history().index(), 2);
    }

    void shortcutsAndLayoutLastUntilTheNextStart()
    {
        WindowDriver driver;
        openPair(driver);
        driver.expect([](QWidget& dialog) {
            auto* list = dialog.findChild<QTreeWidget*>();
            list->setCurrentItem(list->findItems("Eraser", Qt::MatchRecursive).first());
            QTest::keyClick(dialog.findChild<QWidget*>("newKey"), Qt::Key_F);
            clickButton(dialog, QDialogButtonBox::Close);
        });
        driver.press("F1");
        driver.press("F");
        QCOMPARE(driver.canvas().workbench().toolId(), "eraser");
        driver.chooseFromMenu("dock.layers");
        driver.window().close();

        MainWindow next;
        next.show();
        next.openFiles({driver.path("pair.terrace")});
        QCOMPARE(next.registry().action("eraser")->shortcut(), QKeySequence("F"));
        QVERIFY(next.registry().action("fill")->shortcuts().isEmpty());
        QVERIFY(next.findChild<QDockWidget*>("dock.layers")->isHidden());
        next.registry().action("view.resetLayout")->trigger();
        QVERIFY(!next.findChild<QDockWidget*>("dock.layers")->isHidden());
    }
};

TERRACE_TEST(ToolboxWindowTest)
#include "toolbox_window_test.moc"
