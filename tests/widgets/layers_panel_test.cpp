#include "layers/layers_panel.h"
#include "panel_bench.h"
#include "project/history_panel.h"
#include "support/suite.h"

#include <QListWidget>

using namespace terrace;
using namespace terrace::test;

class LayersPanelTest : public QObject {
    Q_OBJECT

    using Bench = PanelBench<LayersPanel>;

    static QRect cellOf(Bench& bench, const QString& name, LayerTree::Column column = LayerTree::Name)
    {
        auto* tree = bench.find<LayerTree>();
        const QRect row = tree->visualItemRect(tree->findItems(name, Qt::MatchRecursive, LayerTree::Name).at(0));
        return {tree->columnViewportPosition(column), row.top(), tree->columnWidth(column), row.height()};
    }

    static QString namesIn(const Scene& scene)
    {
        QStringList names;
        for (const Layer& layer : scene.layers)
            names << (layer.parentId ? "-" : "") + QString::fromStdString(layer.name);
        return names.join(' ');
    }

    static void run(Bench& bench, std::string_view id)
    {
        for (const ActionRow& row : bench.panel.actions()) {
            if (row.id == id && row.whyNot().isEmpty())
                row.run();
        }
    }

private slots:
    void eyeAndLockLeaveTheCurrentLayer()
    {
        Bench bench;
        QWidget* rows = bench.find<LayerTree>()->viewport();
        QVERIFY(cellOf(bench, "Props").top() < cellOf(bench, "Ground").top());
        QTest::mouseClick(rows, Qt::LeftButton, {}, cellOf(bench, "Props").center());
        QTest::mouseClick(rows, Qt::LeftButton, {}, cellOf(bench, "Ground", LayerTree::Visible).center());
        QTest::mouseClick(rows, Qt::LeftButton, {}, cellOf(bench, "Walls", LayerTree::Locked).center());
        QVERIFY(!bench.scene().layer(1)->visible);
        QVERIFY(bench.scene().layer(2)->locked);
        QCOMPARE(bench.document.selection().layerId, 3);
        QCOMPARE(bench.steps(), 2);
    }

    void renamesWithF2()
    {
        Bench bench;
        QTest::keyClick(bench.find<LayerTree>(), Qt::Key_F2);
        Bench::typeOver("<b>Fences & gates");
        QCOMPARE(bench.scene().layer(2)->name, "<b>Fences & gates");
        QCOMPARE(bench.steps(), 1);
    }

    void dragsToReorderAndNest()
    {
        Bench bench;
        QWidget* rows = bench.find<LayerTree>()->viewport();
        const auto drag = [&](const QString& name, QPoint to, bool escape = false) {
            pressAndMove(rows, cellOf(bench, name).center(), to);
            if (escape)
                QTest::keyClick(rows, Qt::Key_Escape);
            QTest::mouseRelease(rows, Qt::LeftButton, {}, to);
        };
        drag("Ground", cellOf(bench, "Props").topLeft(), true);
        QCOMPARE(bench.steps(), 0);
        drag("Ground", cellOf(bench, "Props").topLeft());
        QCOMPARE(namesIn(bench.scene()), "Walls Props Ground");
        run(bench, "layer.addGroup");
        drag("Walls", cellOf(bench, "Group").center());
        QCOMPARE(namesIn(bench.scene()), "Props Ground Group -Walls");
        drag("Group", cellOf(bench, "Walls").center());
        drag("Walls", {100, 400});
        QCOMPARE(namesIn(bench.scene()), "Walls Props Ground Group");
        QCOMPARE(bench.steps(), 4);
    }

    void buttonsAndActions()
    {
        Bench bench;
        bench.click("layer.duplicateButton");
        bench.click("layer.raiseButton");
        QCOMPARE(namesIn(bench.scene()), "Ground Walls Props Walls copy");
        QVERIFY(bench.find("layer.raiseButton")->toolTip().contains("top layer"));
        run(bench, "layer.goBelow");
        run(bench, "layer.hide");
        QVERIFY(!bench.scene().layer(3)->visible);
        for (int i = 0; i < 5; ++i)
            bench.click("layer.removeButton");
        QVERIFY(bench.scene().layers.empty());
        run(bench, "layer.addTiles");
        run(bench, "layer.addTiles");
        QCOMPARE(namesIn(bench.scene()), "Tiles Tiles 2");
    }

    void everyActionWaitsForAScene()
    {
        LayersPanel panel;
        for (const ActionRow& row : panel.actions())
            QVERIFY2(!*row.id || (!row.whyNot().isEmpty() && !(row.checked && row.checked())), row.id);
    }

    void historyGoesToAClickedStep()
    {
        PanelBench<HistoryPanel> bench;
        for (const char* name : {"one", "two", "three"})
            bench.document.edit(name, [&](Scene& scene) { scene.className = name; });
        auto* list = bench.find<QListWidget>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(1)).center());
        QCOMPARE(bench.scene().className, "one");
        QCOMPARE(list->count(), 4);
        bench.document.edit("other", [](Scene& scene) { scene.className = "other"; });
        QCOMPARE(list->count(), 3);
        QCOMPARE(list->currentItem()->text(), "other");
    }
};

TERRACE_TEST(LayersPanelTest)
#include "layers_panel_test.moc"
