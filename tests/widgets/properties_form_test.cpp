#include "forms/property_tree.h"
#include "panel_bench.h"
#include "support/suite.h"
#include "window/inspector_panel.h"

#include <QMenu>
#include <QToolButton>

using namespace terrace;
using namespace terrace::test;

class PropertiesFormTest : public QObject {
    Q_OBJECT

    using Bench = PanelBench<InspectorPanel>;

    static void addThrough(Bench& bench, const char* button, const QString& type)
    {
        QMenu* menu = bench.find<QToolButton>(button)->menu();
        menu->popup({});
        for (QAction* action : menu->actions()) {
            if (action->text() == type)
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        }
        bench.activate();
    }

    static PropertyTree* clickCell(Bench& bench, int row, PropertyTree::Column column)
    {
        auto* tree = bench.find<PropertyTree>();
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                          tree->visualRect(tree->model()->index(row, column)).center());
        return tree;
    }

    static void enter(Bench& bench, int row, PropertyTree::Column column, const QString& text)
    {
        QTest::keyClick(clickCell(bench, row, column), Qt::Key_F2);
        Bench::typeOver(text);
    }

private slots:
    void addsRenamesSetsAndRemovesOnMany()
    {
        Bench bench;
        bench.document.selectProps({1, 2});
        addThrough(bench, "addPropertyButton", "Integer");
        Bench::typeOver("health");
        Bench::typeOver("lots");
        Bench::typeOver("40");
        for (const int id : {1, 2})
            QVERIFY(bench.scene().prop(id)->properties
                    == (Properties{{.name = "health", .type = "int", .value = "40"}}));
        QCOMPARE(bench.steps(), 3);

        QTest::keyClick(clickCell(bench, 0, PropertyTree::Type), Qt::Key_F2);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Up);
        QCOMPARE(bench.scene().prop(2)->properties[0].type, "string");
        QCOMPARE(bench.scene().prop(2)->properties[0].value, "40");

        QTest::keyClick(clickCell(bench, 0, PropertyTree::Name), Qt::Key_Delete);
        QVERIFY(bench.scene() == sceneForPanels());
    }

    void aValueReachesOwnersThatLackedIt()
    {
        Scene scene = sceneForPanels();
        scene.editProp(1)->properties = {{.name = "lit", .type = "bool", .value = "false"}, {.name = "other"}};
        Bench bench(scene);
        bench.document.selectProps({1, 2});
        QCOMPARE(bench.find<PropertyTree>()->topLevelItem(0)->text(PropertyTree::Value), "mixed");
        clickCell(bench, 0, PropertyTree::Value);
        QVERIFY(bench.scene().prop(2)->properties == (Properties{{.name = "lit", .type = "bool", .value = "true"}}));
        enter(bench, 1, PropertyTree::Name, "lit");
        QCOMPARE(bench.steps(), 1);
    }

    void nestsInLists()
    {
        Bench bench;
        addThrough(bench, "addPropertyButton", "List");
        Bench::typeOver("waves");
        addThrough(bench, "addMemberButton", "Number");
        Bench::typeOver("2,5");
        QVERIFY(bench.scene().properties
                == (Properties{{.name = "waves", .type = "list", .members = {{.type = "float", .value = "2.5"}}}}));
    }
};

TERRACE_TEST(PropertiesFormTest)
#include "properties_form_test.moc"
