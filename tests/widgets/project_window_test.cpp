#include "canvas/canvas.h"
#include "canvas/scene_tabs.h"
#include "core/project_bench.h"
#include "play/play_view.h"
#include "project/problems_panel.h"
#include "session/session.h"
#include "support/suite.h"
#include "widgets/window_driver.h"
#include "window/main_window.h"
#include "world/world_view.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTest>
#include <QToolButton>
#include <QTreeWidget>

using namespace terrace;
using namespace terrace::test;

class ProjectWindowTest : public QObject {
    Q_OBJECT

    static void click(const QWidget& parent, const char* name)
    {
        QApplication::processEvents();
        const QList<QWidget*> all = parent.findChildren<QWidget*>(name);
        QTest::mouseClick(*std::ranges::find_if(all, &QWidget::isVisible), Qt::LeftButton, {}, {8, 8});
    }

    static void clickRow(const QAbstractItemView* list, const QModelIndex& index)
    {
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(index).center());
    }

    static void defineType(WindowDriver& user, const QString& name, const QString& field = {})
    {
        user.expect([=](QWidget& dialog) {
            typeInto(dialog.findChild<QLineEdit*>("typeName"), name);
            QTest::keyClick(dialog.findChild<QLineEdit*>("typeName"), Qt::Key_Return);
            if (!field.isEmpty()) {
                click(dialog, "addField");
                typeInto(dialog.findChild<QLineEdit*>("fieldName"), field);
                QTest::keyClick(dialog.findChild<QLineEdit*>("fieldName"), Qt::Key_Return);
                QTest::keyClick(dialog.findChild<QComboBox*>("fieldKind"), Qt::Key_Down);
                QApplication::processEvents();
                typeInto(dialog.findChild<QWidget*>("Default"), "25");
                QTest::keyClick(dialog.findChild<QWidget*>("Default"), Qt::Key_Return);
            }
            clickButton(dialog, QDialogButtonBox::Ok);
        });
        user.chooseFromMenu("types.new");
    }

    static std::string valueOfSelected(WindowDriver& user, const char* name)
    {
        const Scene& scene = user.document().scene();
        return findValue(valuesOf(scene, *scene.prop(user.document().selection().propIds.at(0))), {name})
            ->property.value;
    }

    static void openTown(WindowDriver& user, const ProjectBench& bench)
    {
        user.window().openFiles({bench.path("town.tmx")});
    }

private slots:
    void aTownAndACellarAreMadeLinkedAndWalked()
    {
        WindowDriver user;
        user.expectPathDialog(user.path("game"));
        user.expect([](QWidget& dialog) {
            typeInto(dialog.findChild<QLineEdit*>("mapName"), "town");
            clickButton(dialog, QDialogButtonBox::Ok);
        });
        user.chooseFromMenu("project.newMap");
        defineType(user, "Chest", "gold");
        user.clickCell({10, 10});
        QCOMPARE(valueOfSelected(user, "gold"), "25");
        defineType(user, "Door");
        user.clickCell({18, 16});

        user.expect([](QWidget& dialog) {
            typeInto(dialog.findChild<QLineEdit*>("mapName"), "cellar");
            clickButton(dialog, QDialogButtonBox::Ok);
        });
        user.chooseFromMenu("project.newMap");
        const auto* palette = user.window().findChild<QListWidget*>("types");
        clickRow(palette, palette->model()->index(1, 0));
        user.clickCell({5, 20});
        user.chooseFromMenu("link");
        user.clickCell({5, 20});
        user.chooseFromMenu("view.previousScene");
        user.clickCell({18, 16});
        user.chooseFromMenu("view.previousScene");
        QCOMPARE(user.document().title(), "town.terrace");

        user.chooseFromMenu("play");
        auto* game = user.window().findChild<PlayView*>();
        QTest::mouseClick(game->viewport(), Qt::LeftButton, {},
                          game->viewPositionOf(user.document().scene().grid.cellCentre({18, 16})));
        QTRY_COMPARE(user.document().title(), "cellar.terrace");
        QTRY_VERIFY(user.window().findChild<PlayView*>());
        QVERIFY(
            user.document().scene().grid.cellAt(user.window().findChild<PlayView*>()->game().player().footing().foot)
            == (Cell{5, 20}));
    }

    void aFieldIsOverriddenAndReset()
    {
        const ProjectBench bench;
        WindowDriver user;
        openTown(user, bench);
        user.document().selectProps({2});
        typeInto(user.window().findChild<QWidget*>("gold"), "500");
        user.press("Return");
        QCOMPARE(valueOfSelected(user, "gold"), "99");
        click(user.window(), "resetValue");
        QCOMPARE(valueOfSelected(user, "gold"), "5");
        user.press("Ctrl+Z");
        QCOMPARE(valueOfSelected(user, "gold"), "99");
    }

    void aPropertyIsAddedFromTheKeyboardAlone()
    {
        const ProjectBench bench;
        WindowDriver user;
        openTown(user, bench);
        user.document().selectProps({2});
        user.press("Ctrl+I");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        user.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&user.window()));
        for (const char* words : {"note", "be safe"}) {
            QTest::keyClicks(QApplication::focusWidget(), words);
            user.press("Return");
        }
        QCOMPARE(valueOfSelected(user, "note"), "be safe");
        QCOMPARE(user.canvas().workbench().toolId(), "brush");
    }

    void problemsOfAllMapsLeadToTheirMap()
    {
        const ProjectBench bench;
        bench.change("maps/cellar.tmx",
                     [](Scene& scene) { setValue(scene, 2, {"gold"}, {.type = "int", .value = "-1"}); });
        WindowDriver user;
        openTown(user, bench);
        const auto* panel = user.window().findChild<ProblemsPanel*>();
        click(*panel, "allMaps");
        const auto* list = panel->findChild<QTreeWidget*>("allMapsList");
        QTRY_VERIFY(list->topLevelItem(0) && list->topLevelItem(0)->childCount() == 1);
        clickRow(list, list->model()->index(0, 0, list->model()->index(0, 0)));
        QCOMPARE(user.document().title(), "cellar.tmx");
        QCOMPARE(user.document().selection().propIds, std::vector{2});
    }

    void aProjectOpensOnItsWorldWhereMapsAreDraggedAndUndone()
    {
        const ProjectBench bench;
        WindowDriver user;
        user.window().openFiles({bench.path("game.terrace-project")});
        auto* view = user.window().findChild<WorldView*>();
        QTRY_VERIFY(view->isVisible() && std::ranges::all_of(view->plan().maps(), [](const auto& map) {
                        return map.place.grid.isDiamond();
                    }));
        const auto pointOf = [&](int map, Vec2 by = {0, 0}) {
            return view->viewPositionOf(view->plan().maps().at(map).place.bounds().centre() + by);
        };
        const QPoint beside = pointOf(0, {64, 32});
        QTest::mousePress(view->viewport(), Qt::LeftButton, {}, pointOf(1));
        QTest::mouseMove(view->viewport(), beside);
        QTest::mouseRelease(view->viewport(), Qt::LeftButton, {}, beside);
        QCOMPARE(bench.project().worlds.at(0).maps.size(), 2U);
        user.press("Ctrl+Z");
        QVERIFY(bench.project().worlds.at(0).maps.empty());
        QTest::mouseDClick(view->viewport(), Qt::LeftButton, {}, pointOf(0));
        QVERIFY(user.canvas().isVisible());
    }
};

TERRACE_TEST(ProjectWindowTest)
#include "project_window_test.moc"
