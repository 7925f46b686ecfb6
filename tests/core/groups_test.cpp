#include "edit/groups.h"
#include "edit/props.h"
#include "support/sketch.h"
#include "support/suite.h"

#include <QTest>

using namespace terrace;
using namespace terrace::test;

class GroupsTest : public QObject {
    Q_OBJECT

private slots:
    void aNestedGroupSortsAsOneInItsInnerOrder()
    {
        for (const Order order : {Order::Formula, Order::Foot, Order::DepthBuffer, Order::Exact}) {
            Sketch sketch({}, order);
            const int a = sketch.addBox({4, 4}, {1, 1}, 90);
            const int b = sketch.addBox({3, 4}, {1, 1}, 90);
            const int c = sketch.addBox({3, 3}, {1, 1}, 90);
            const int front = sketch.addBox({5, 5}, {1, 1}, 90);
            const int back = sketch.addBox({2, 2}, {1, 1}, 90);
            const auto drawn = [&] {
                return propOrder(drawList(*sketch.stage(), sketch.scene.grid.pixelsOf({0, 0, 9, 9})));
            };
            groupProps(sketch.scene, std::array{a, c}, "inner");
            groupProps(sketch.scene, std::array{a, b, c}, "outer");
            QCOMPARE(drawn(), (std::vector{back, a, c, b, front}));
            QVERIFY(!moveInGroup(sketch.scene, b, true));
            QVERIFY(moveInGroup(sketch.scene, b, false));
            QVERIFY(moveInGroup(sketch.scene, a, true));
            QCOMPARE(drawn(), (std::vector{back, b, c, a, front}));
        }
    }

    void groupsNestAndDissolve()
    {
        Sketch sketch;
        for (int i = 0; i < 4; ++i)
            sketch.addBox({i, 0}, {1, 1}, 8);
        Scene& scene = sketch.scene;
        const int outer = groupProps(scene, std::array{1, 2, 3}, "outer");
        const int inner = groupProps(scene, std::array{1, 2}, "inner");
        QCOMPARE(scene.group(inner)->parentId, outer);
        QCOMPARE(withGroupMates(scene, std::array{2}), (std::vector{1, 3, 2}));
        QCOMPARE(commonGroup(scene, std::array{1, 3}), outer);
        QCOMPARE(commonGroup(scene, std::array{1, 4}), 0);
        ungroupProps(scene, std::array{1});
        QVERIFY(!scene.group(outer));
        QCOMPARE(withGroupMates(scene, std::array{2}), (std::vector{1, 2}));
        removeProps(scene, std::array{1, 2});
        dropEmptyGroups(scene);
        QVERIFY(scene.groups->empty());
    }
};

TERRACE_TEST(GroupsTest)
#include "groups_test.moc"
