#include "analysis/front_account.h"
#include "analysis/order_survey.h"
#include "analysis/weight_fit.h"
#include "analysis/wishes.h"
#include "support/suite.h"
#include "support/two_walls.h"

#include <QTest>

#include <random>

using namespace terrace;
using namespace terrace::test;

class WeightsTest : public QObject {
    Q_OBJECT

private slots:
    void solvesOneWallWithNearWeights()
    {
        TwoWalls walls;
        walls.wish(walls.wall, walls.b);
        walls.wish({Sketch::propLayer, 999}, walls.a);
        walls.sketch.scene = withWish(*walls.sketch.stage(), {walls.a, walls.wall});
        const WishSolution solution = solveWishes(*walls.sketch.stage());
        QCOMPARE(std::ssize(solution.wishes), 2);
        QVERIFY(std::ranges::all_of(solution.wishes, &LiveWish::holds));
        QVERIFY(solution.weights->y > 1.5 * solution.weights->x + 0.05);
        QVERIFY(lengthOf(*solution.weights - Vec2(1, 1)) < 0.4);
    }

    void noPositiveWeightsGiveBothWalls()
    {
        TwoWalls walls;
        walls.wish(walls.a, walls.wall);
        walls.wish(walls.wall, walls.b);
        walls.wish(walls.c, walls.otherWall);
        walls.wish(walls.otherWall, walls.d);
        walls.wish(walls.otherWall, walls.wall);
        const WishSolution solution = solveWishes(*walls.sketch.stage());
        QVERIFY(!solution.weights);
        QCOMPARE(std::ranges::count_if(solution.wishes, &LiveWish::conflicts), 4);
        QVERIFY(!solution.wishes.back().conflicts);
        QVERIFY(!fitWeights(*walls.sketch.stage()).weightsSuffice);
    }

    void weightsAloneFitOneWall()
    {
        TwoWalls walls;
        walls.sketch.scene.editProp(walls.otherWall.propId)->visible = false;
        const WeightFit fit = fitWeights(*walls.sketch.stage());
        QVERIFY(fit.wrongBefore > 0 && fit.weightsSuffice);
        QCOMPARE(fit.wrongAfter, 0);
        QCOMPARE(fit.changedOffsets, 0);
    }

    void fitLowersTheWrongPixelsOfTowns()
    {
        for (const unsigned seed : {1U, 2U, 3U}) {
            std::mt19937 dice(seed);
            Sketch town({}, seed == 3 ? Order::Foot : Order::Formula);
            std::array<unsigned, 18> taken{};
            for (int attempt = 0; attempt < 120; ++attempt) {
                const Point low = Point{dice() % 14, dice() % 14};
                const int length = 1 + static_cast<int>(dice() % 4);
                const Point size = dice() % 2 == 0 ? Point(length, 1) : Point(1, length);
                const unsigned columns = ((1U << size.x) - 1) << low.x;
                const auto rows = std::span(taken).subspan(low.y, size.y);
                if (std::ranges::any_of(rows, [&](unsigned row) { return (row & columns) != 0; }))
                    continue;
                std::ranges::for_each(rows, [&](unsigned& row) { row |= columns; });
                town.addBox(low, size, 24 + static_cast<int>(dice() % 48));
            }
            const WeightFit fit = fitWeights(*town.stage());
            qInfo() << "wrong pixels:" << fit.wrongBefore << "to" << fit.wrongAfter;
            QVERIFY(fit.wrongAfter < fit.wrongBefore / 2);
            town.scene = fit.scene;
            QCOMPARE(fitWeights(*town.stage()).wrongBefore, fit.wrongAfter);
        }
    }

    void accountsForAWrongPair()
    {
        const TwoWalls walls;
        const FrontAccount account = accountFor(*walls.sketch.stage(), walls.a, walls.wall).value();
        QVERIFY(account.front == walls.wall && !account.exactAgrees && account.exactReason == Reason::AlongY);
        QCOMPARE(account.frontDepth, 6.5);
        QVERIFY(accountFor(*walls.sketch.stage(), walls.a, walls.d)->cause == FrontAccount::Cause::Apart);
    }

    void countsDrawCallsAndDepths()
    {
        Sketch sketch;
        const TileRef tile = sketch.addBoxTile({1, 1}, 64, distinctColour(1));
        const TileRef prop = sketch.addBoxTile({1, 1}, 64, distinctColour(2));
        for (const int i : {0, 2, 4}) {
            sketch.paint(Sketch::wallLayer, {i, i}, tile);
            sketch.addProp(prop, Vec2(i + 1.5));
        }
        const auto stage = sketch.stage();
        for (const Order order : {Order::Formula, Order::Foot, Order::Exact})
            QCOMPARE(countDrawCalls(*stage, order), 6);
        for (const Order order : {Order::Tiled, Order::DepthBuffer})
            QCOMPARE(countDrawCalls(*stage, order), 2);
        QCOMPARE(depthsByLayer(*stage).at(Sketch::propLayer).low, 3.0);
        QCOMPARE(depthsByLayer(*stage).at(Sketch::propLayer).high, 11.0);
        QVERIFY(sortedAs(*stage, {Sketch::wallLayer, 0, {2, 2}}));
        QVERIFY(!sortedAs(*stage, {Sketch::wallLayer, 0, {2, 3}}));
    }
};

TERRACE_TEST(WeightsTest)
#include "weights_test.moc"
