#include "panels/problems_panel.h"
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
};

TERRACE_TEST(ProblemsPanelTest)
#include "problems_panel_test.moc"
