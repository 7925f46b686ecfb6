#include "project/problems_panel.h"
#include "support/sketch.h"
#include "support/suite.h"

#include <QPushButton>
#include <QTest>
#include <QTreeWidget>

using namespace terrace;
using namespace terrace::test;

class ProblemsPanelTest : public QObject {
    Q_OBJECT

private slots:
    void jumpsFixesAndFollowsUndo()
    {
        Sketch sketch({}, Order::Formula);
        sketch.addBox({2, 2}, {4, 1}, 64);
        sketch.addBox({2, 3}, {1, 1}, 64);
        Document document(sketch.scene, sketch.art);
        ProblemsPanel panel;
        Rect shown;
        connect(&panel, &ProblemsPanel::placeWanted, this, [&](const Rect& place) { shown = place; });
        panel.setDocument(&document);
        panel.resize(700, 200);
        panel.show();
        QTRY_COMPARE(panel.windowTitle(), "Problems (1)");

        auto* list = panel.findChild<QTreeWidget*>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {60, 8});
        QVERIFY(!shown.isEmpty());
        QCOMPARE(std::ssize(document.selection().propIds), 2);

        QTest::mouseClick(list->itemWidget(list->topLevelItem(0), 1), Qt::LeftButton);
        QCOMPARE(document.history().index(), 1);
        QVERIFY(!panel.isCurrent());
        QTRY_COMPARE(panel.windowTitle(), "Problems");
        document.undo();
        QTRY_COMPARE(panel.windowTitle(), "Problems (1)");
    }

    void aSuggestionIsAnsweredInOneStep_data()
    {
        QTest::addColumn<bool>("blocks");
        QTest::newRow("accept") << true;
        QTest::newRow("dismiss") << false;
    }

    void aSuggestionIsAnsweredInOneStep()
    {
        QFETCH(bool, blocks);
        Sketch sketch;
        sketch.paint(Sketch::wallLayer, {2, 2}, sketch.addBoxTile({1, 1}, 8, distinctColour(1)));
        sketch.scene.editLayer(Sketch::wallLayer)->name = "Collision";
        Document document(sketch.scene, sketch.art);
        ProblemsPanel panel;
        panel.setDocument(&document);
        panel.resize(700, 200);
        panel.show();
        QTRY_COMPARE(panel.windowTitle(), "Suggestions (1)");

        QTest::mouseClick(panel.findChild<QPushButton*>(QTest::currentDataTag()), Qt::LeftButton);
        QTRY_COMPARE(panel.windowTitle(), "Problems");
        QCOMPARE(document.scene().layer(Sketch::wallLayer)->blocksWalkers, blocks);
        QCOMPARE(document.history().index(), 1);
        document.undo();
        QTRY_COMPARE(panel.windowTitle(), "Suggestions (1)");
    }

    void aMapOpensOnAVisibleLayerWithItsTileset()
    {
        Sketch sketch;
        Tileset second = *sketch.scene.tileset(Sketch::tilesetId);
        second.id = 2;
        sketch.scene.tilesets.emplace_back(second);
        sketch.paint(Sketch::groundLayer, {2, 2}, TileRef::of(2, 0));
        sketch.scene.editLayer(Sketch::wallLayer)->visible = false;
        const Document document(sketch.scene, sketch.art);
        QCOMPARE(document.selection().layerId, Sketch::groundLayer);
        QCOMPARE(document.selection().tilesetId, 2);
    }
};

TERRACE_TEST(ProblemsPanelTest)
#include "problems_panel_test.moc"
