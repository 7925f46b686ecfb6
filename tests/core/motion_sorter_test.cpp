#include "core/sorting_example.h"
#include "support/places.h"
#include "support/suite.h"

#include <QFile>
#include <QRandomGenerator>
#include <QTest>

#include <map>

using namespace terrace;
using namespace terrace::test;

class MotionSorterTest : public QObject {
    Q_OBJECT

    using Kind = MotionSorter::Kind;
    static constexpr Rect here{0, 0, 32, 32};

private slots:
    void equalWalkersAreNotPushedPastAStaticNeighbour()
    {
        MotionSorter sorter({.budget = 0, .deadZone = 0}, {0, 200});
        const int wall = sorter.add(Kind::Static, 10.01, here);
        for (int i = 0; i < 30; ++i)
            sorter.add(Kind::Dynamic, 50, here);
        sorter.settle();
        for (int id = 1; id <= 30; ++id)
            sorter.move(id, 10, here);
        sorter.settle();
        for (int id = 1; id <= 30; ++id)
            QVERIFY(sorter.orderOf(id) + 5 <= sorter.orderOf(id < 30 ? id + 1 : wall));
    }

    void onlyTheDeadZoneStopsFlicker()
    {
        for (const double deadZone : {0.0, 0.5}) {
            MotionSorter sorter({.minimumGap = 100, .deadZone = deadZone});
            const int a = sorter.add(Kind::Dynamic, 0, here);
            const int b = sorter.add(Kind::Dynamic, 0.1, here);
            sorter.settle();
            int framesSwapped = 0;
            for (int frame = 1; frame <= 100; ++frame) {
                sorter.move(a, frame + (frame % 2 ? 0.2 : -0.2), here);
                sorter.move(b, frame, here);
                sorter.settle();
                framesSwapped += sorter.orderOf(a) > sorter.orderOf(b);
            }
            QCOMPARE(framesSwapped, deadZone > 0 ? 0 : 50);
            sorter.move(a, 100.6, here);
            sorter.settle();
            QVERIFY(sorter.orderOf(a) > sorter.orderOf(b));
        }
    }

    void settlesTheOldestWithinTheBudget()
    {
        MotionSorter sorter({.budget = 1});
        const int wall = sorter.add(Kind::Static, 10, here);
        const int late = sorter.add(Kind::Dynamic, 0, here);
        const int early = sorter.add(Kind::Dynamic, 1, here);
        QCOMPARE(sorter.settle().size(), 3U);
        sorter.move(late, 0.0009, here);
        sorter.move(wall, 99, here);
        QCOMPARE(sorter.dirtyCount(), 0);
        sorter.move(early, 20, here);
        sorter.move(late, 30, here);
        QVERIFY(std::ranges::equal(sorter.settle(), std::vector{early}));
        QVERIFY(std::ranges::equal(sorter.backToFront(), std::vector{late, wall, early}));
        sorter.refreshAll();
        sorter.settle();
        QVERIFY(std::ranges::equal(sorter.backToFront(), std::vector{early, late, wall}));
        QVERIFY(sorter.settle().empty());
    }

    void agreesWithAFullSort_data()
    {
        QTest::addColumn<double>("deadZone");
        QTest::addColumn<int>("highest");
        QTest::addColumn<int>("gap");
        QTest::newRow("roomy") << 0.0 << 30000 << 5;
        QTest::newRow("tight") << 0.0 << 199 << 1;
        QTest::newRow("dead zone") << 3.0 << 30000 << 5;
        QTest::newRow("crowded") << 0.0 << 99 << 1;
    }
    void agreesWithAFullSort()
    {
        QFETCH(double, deadZone);
        QFETCH(int, highest);
        QFETCH(int, gap);
        constexpr int count = 200;
        QRandomGenerator random(7);
        MotionSorter sorter({.budget = 0, .deadZone = deadZone}, {0, highest});
        std::map<int, Rect> things;
        std::map<int, int> orders;
        for (int frame = 0; frame < 40; ++frame) {
            while (things.size() < count) {
                const Rect picture = Rect::at({random.bounded(900), random.bounded(400)}, {40, 60});
                things[sorter.add(Kind::Dynamic, picture.top, picture)] = picture;
            }
            for (auto& [id, picture] : things) {
                if (random.bounded(2))
                    picture = picture.translated({random.bounded(-9, 10), random.bounded(-4, 5)});
                sorter.move(id, picture.top, picture);
            }
            for (const int id : sorter.settle())
                orders[id] = sorter.orderOf(id);
            QCOMPARE(sorter.backToFront().size(), things.size());
            for (const auto& [a, back] : things) {
                QVERIFY(orders[a] == sorter.orderOf(a) && orders[a] >= 0 && orders[a] <= highest);
                for (const auto& [b, front] : things) {
                    if (a == b || (highest + 1 < count && !back.intersects(front)))
                        continue;
                    const int lead = sorter.orderOf(b) - sorter.orderOf(a);
                    QVERIFY((front.top > back.top + deadZone ? lead : std::abs(lead)) >= gap);
                }
            }
            const auto gone = std::next(things.begin(), random.bounded(count));
            sorter.remove(gone->first);
            things.erase(gone);
        }
    }

    void theExampleRuns()
    {
        const Drawable wall = example::box({5, 2.5}, {6, 1}, 64);
        const Drawable inFront = example::box({2.5, 3.5}, {0.5, 0.5}, 40);
        const Drawable behind = example::box({7.5, 1.5}, {0.5, 0.5}, 40);
        QCOMPARE(example::drawingOrder(std::vector{inFront, wall, behind}), std::vector({2, 1, 0}));

        MotionSorter sorter;
        const int hero = sorter.add(Kind::Dynamic, 0, {});
        example::addWall(sorter, wall);
        const std::vector<Rect> parts = Slicer(wall, Projection(example::grid), {}).cut(wall.picture);
        QVERIFY(parts.size() > 1);
        std::vector<int> orders(parts.size() + 1);
        for (const Drawable* at : {&inFront, &behind}) {
            example::walk(sorter, hero, *at, orders);
            for (std::size_t i = 0; i < parts.size(); ++i) {
                if (parts[i].intersects(at->picture))
                    QCOMPARE(orders[hero] > orders[i + 1], at == &inFront);
            }
        }
    }

    void theManualShowsTheExample()
    {
        QFile manual(sourcePath("docs/sorting-library.md"));
        QFile code(sourcePath("tests/core/sorting_example.h"));
        QVERIFY(manual.open(QFile::ReadOnly | QFile::Text) && code.open(QFile::ReadOnly | QFile::Text));
        QVERIFY(manual.readAll().simplified().contains(code.readAll().simplified()));
    }
};

TERRACE_TEST(MotionSorterTest)
#include "motion_sorter_test.moc"
