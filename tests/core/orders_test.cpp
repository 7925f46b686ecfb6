#include "analysis/orders.h"
#include "support/sketch.h"
#include "support/suite.h"

#include <QTest>

using namespace terrace;
using namespace terrace::test;

class OrdersTest : public QObject {
    Q_OBJECT

    static Region block(int id, Vec2 low, double side)
    {
        return {.id = id, .outline = {low, low + Vec2(side, 0), low + side, low + Vec2(0, side)}, .basePoint = low};
    }

private slots:
    void aBaseShrinksTheRangeBecauseItsOwnOrderIsNotAddedBack()
    {
        Sketch sketch({.columns = 1000, .rows = 1000}, Order::Formula);
        sketch.scene.depth.orderScale = 100;
        sketch.addBox({901, 901}, {1, 1}, 20);
        QCOMPARE(sceneOrders(*sketch.stage()).used.high, 180300);
        sketch.scene.regions.edit() = {block(4, {900, 900}, 10)};
        sketch.scene.regions.edit()[0].baseOrder = 7;
        const SceneOrders orders = sceneOrders(*sketch.stage());
        QCOMPARE(orders.orders, std::vector{307});
        QCOMPARE(orders.regionIds, std::vector{4});
        QCOMPARE(orderAt(sketch.scene, 1803, {901.5, 901.5}), 307);
    }

    void ranksFitAnyRange()
    {
        const std::vector<BasedDepth> depths{{3.3}, {0}, {1}, {1}};
        const std::vector<OrderBase> bases(1);
        QVERIFY(wholeOrders(depths, bases, 10000, limitsOf(OrderRange::Unity)).ranked);
        QCOMPARE(wholeOrders(depths, bases, 10000, {0, 3}).orders, std::vector({3, 0, 1, 2}));
        QCOMPARE(wholeOrders(depths, bases, 10000, {0, 1}).orders, std::vector({1, 0, 0, 1}));
    }

    void fitMakesTouchingRegionsAgree()
    {
        for (const Order order : {Order::Tiled, Order::Formula, Order::Foot, Order::Exact}) {
            Sketch sketch({}, order);
            for (int i = 0; i < 20; ++i)
                sketch.addBox(Vec2(i), {1, 1}, 60);
            sketch.scene.depth.orderScale = 10000;
            sketch.scene.depth.orderRange = OrderRange::Godot;
            sketch.scene.regions.edit() = {block(1, {5, 5}, 5)};
            QVERIFY(sceneOrders(*sketch.stage()).ranked);
            fitOrders(sketch.scene, *sketch.stage());
            const SceneOrders fitted = sceneOrders(*sketch.stage());
            QVERIFY(!fitted.ranked && std::ranges::is_sorted(fitted.orders));
            QVERIFY(fitted.used.size() > fitted.limits.size() / 3);
        }
    }

    void fitLetsDistantRegionsShareTheRange()
    {
        Sketch sketch({.columns = 1000, .rows = 1000}, Order::Formula);
        sketch.addBox({1, 1}, {1, 1}, 20);
        sketch.addBox({901, 901}, {1, 1}, 20);
        sketch.scene.regions.edit() = {block(1, {0, 0}, 10), block(2, {900, 900}, 10)};
        fitOrders(sketch.scene, *sketch.stage());
        QCOMPARE(sketch.scene.depth.orderScale, 2000.0);
        QCOMPARE(sceneOrders(*sketch.stage()).orders, std::vector({-14000, -14000}));
    }
};

TERRACE_TEST(OrdersTest)
#include "orders_test.moc"
