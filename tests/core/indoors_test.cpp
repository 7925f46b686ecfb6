#include "analysis/problem.h"
#include "draw/framing.h"
#include "play/game.h"
#include "play/paths.h"
#include "support/house.h"
#include "support/suite.h"

#include <QTest>
#include <glm/common.hpp>

#include <set>

using namespace terrace;
using namespace terrace::test;

class IndoorsTest : public QObject {
    Q_OBJECT

    static std::set<int> allOf(std::vector<int> first, const std::vector<int>& second = {})
    {
        first.insert(first.end(), second.begin(), second.end());
        return {first.begin(), first.end()};
    }

    /// The props that are all but gone; a walker has a negative number.
    static std::set<int> fadedIn(Game& game)
    {
        game.advance(1, {});
        std::set<int> faded;
        for (const Game::Frame frame = game.frame(artFrame(game.stage())); const Sprite& sprite : frame.list.sprites) {
            if (sprite.opacity < 32)
                faded.insert(sprite.thing.propId);
        }
        return faded;
    }

    /// Clicks where a spot is drawn, and says whether the player gets there.
    static bool clickTo(Game& game, const Footing& spot)
    {
        game.walkTo(spot.foot - Vec2(0, spot.elevation));
        while (!game.player().path().empty())
            game.advance(0.03, {});
        const Footing& end = game.player().footing();
        return walkingDistance(game.ways().grid(), end.foot, spot.foot) < 0.4
            && std::abs(end.elevation - spot.elevation) <= 16;
    }

private slots:
    void aWalkerWhoJustMissesADoorSidestepsIntoIt_data()
    {
        QTest::addColumn<double>("x");
        QTest::addColumn<bool>("enters");
        QTest::newRow("a little to the left") << 3.2 << true;
        QTest::newRow("a little to the right") << 3.8 << true;
        QTest::newRow("at the wall") << 4.6 << false;
    }

    void aWalkerWhoJustMissesADoorSidestepsIntoIt()
    {
        QFETCH(double, x);
        QFETCH(bool, enters);
        const House house;
        const auto stage = house.playable();
        const Walkways ways(stage->scene(), standingSolids(*stage, Rect::everything().grown(-coordinateLimit / 2)));
        Walker walker(std::make_shared<CharacterArt>(standInCharacter(), *stage->art()), house.at({x, 6.6}), 0);
        for (int frame = 0; frame < 40; ++frame)
            walker.steer(ways, {1, -1}, 0.05);
        QCOMPARE(stage->projection().pixelToGround(walker.footing().foot).y < 5.6, enters);
    }

    void stairsLeadUpAndDown_data()
    {
        QTest::addColumn<double>("length");
        QTest::addColumn<double>("gap");
        QTest::addColumn<int>("height");
        QTest::newRow("a ramp") << 4.0 << 0.0 << 160;
        QTest::newRow("steep") << 1.0 << 0.0 << 160;
        QTest::newRow("a ladder") << 0.25 << 0.0 << 160;
        QTest::newRow("too low") << 1.0 << 0.0 << 150;
        QTest::newRow("too high") << 1.0 << 0.0 << 170;
        QTest::newRow("short of the floor") << 1.0 << 0.12 << 155;
        QTest::newRow("reaching under the floor") << 1.0 << -0.06 << 156;
    }
    void stairsLeadUpAndDown()
    {
        QFETCH(double, length);
        QFETCH(double, gap);
        QFETCH(int, height);
        const Scene scene{.grid = {.columns = 20, .rows = 20}};
        const auto pixelOf = [&](Vec2 ground) { return scene.grid.groundToPixel(ground); };
        for (const auto& [rises, way] : {std::pair(Rise::PlusX, Vec2(1, 0)),
                                         {Rise::MinusX, {-1, 0}},
                                         {Rise::PlusY, {0, 1}},
                                         {Rise::MinusY, {0, -1}}}) {
            const Vec2 edge(10.5);
            const Vec2 aside(way.y, way.x);
            const Vec2 middle = edge - way * (gap + length / 2);
            const Walkways ways(scene,
                                {{{middle, glm::abs(way * length + aside), 0, 1.0 * height, rises}, true},
                                 {{edge + way, {2, 2}, 0, 156}, false},
                                 {{edge + way, {2, 2}, 156, 160}, true}});
            std::optional<double> floor = 0;
            for (int step = -60; step <= 70 && floor; ++step) {
                floor = ways.stepTo(pixelOf(edge + way * (1 - std::abs(step) / 10.0)), *floor);
                QVERIFY(step != 0 || floor == 160);
            }
            QCOMPARE(floor, 0);
            QVERIFY(!ways.stepTo(pixelOf(middle + aside * 0.55), 0));

            const Footing below{pixelOf(edge + way * 4.1), 0};
            const Footing above{pixelOf(edge + way), 160};
            QCOMPARE(findPath(ways, below, above).back().elevation, 160);
            QCOMPARE(findPath(ways, above, below).back().elevation, 0);
            QCOMPARE(Patrol(ways, std::array{pixelOf(edge - way * 6.0), above.foot}, 0, 1).route().back().elevation,
                     160);
        }
    }

    void clicksLeadUpstairsAndWhatIsAboveFades()
    {
        House house;
        house.addActor({{3.6, 9.2}}, 0, ActorRole::Player);
        house.addActor({{4.5, 3.5}}, House::upstairs);
        Game game(house.playable());
        QCOMPARE(fadedIn(game), std::set<int>());

        // From outside, the room is seen only through its door.
        QVERIFY(clickTo(game, house.at({3.625, 5.625})));
        std::set<int> above = allOf(house.upperStorey, house.roof);
        above.insert(-2);
        QCOMPARE(fadedIn(game), above);
        QVERIFY(clickTo(game, house.at({4.5, 3.5})));
        QVERIFY(clickTo(game, house.at({2.5, 4.5})));
        QCOMPARE(fadedIn(game), above);

        QVERIFY(clickTo(game, house.at({2.5, 3.125}, 84)));
        QVERIFY(clickTo(game, house.at({4.5, 4.45}, House::upstairs)));
        QCOMPARE(fadedIn(game), allOf(house.roof));

        QVERIFY(clickTo(game, house.at({9, 9})));
        QCOMPARE(fadedIn(game), std::set<int>());
    }

    void aRoofHasNoGapsAndEndsAtItsEdge()
    {
        House house;
        const int lamp = house.addBox({9, 9}, {0.5, 0.5}, 16, 70);
        const int shed = house.addBox({8, 2}, {2, 2}, 8, 88);
        const Covers covers(*house.stage(), artFrame(*house.stage()));
        for (int step = 0; step < 70; ++step)
            QCOMPARE(covers.over(house.at({4, 2.2 + step * 0.05}, House::upstairs)).size(), 1U);
        QVERIFY(covers.over(house.at({6.15, 4})).empty());
        QCOMPARE(covers.coverOf({Sketch::propLayer, lamp}), -1);
        QCOMPARE(covers.over(house.at({9, 3})), std::vector{covers.coverOf({Sketch::propLayer, shed})});
    }

    void aPillarDoesNotJoinTheFloorToTheRoof()
    {
        House house;
        const int sunk = house.addBox({4, 2.25}, {0.5, 0.5}, 98, 86);
        const int overTheStairs = house.addBox({2.125, 4}, {0.875, 1}, 96, 88);
        const Covers covers(*house.stage(), artFrame(*house.stage()));
        const auto coverOf = [&](int id) { return covers.coverOf({Sketch::propLayer, id}); };
        QCOMPARE(covers.over(house.at({4, 4}, House::upstairs)), std::vector{coverOf(house.roof.front())});
        for (const int id : {sunk, overTheStairs})
            QCOMPARE(coverOf(id), coverOf(house.upperStorey.front()));
    }

    void theFloorUnderThePlayerNeverFades()
    {
        House house;
        // Its art is a block, which hides whoever climbs it.
        const int ramp = house.addFloor({8, 8}, {2, 2}, 96, 0, Rise::PlusX);
        house.addActor({{8.5, 9}}, 24, ActorRole::Player);
        Game game(house.playable());
        for (int count = 0; count < 10; ++count) {
            game.advance(0.1, {});
            for (const Game::Frame frame = game.frame(artFrame(game.stage()));
                 const Sprite& sprite : frame.list.sprites)
                QVERIFY(sprite.thing.propId != ramp || sprite.opacity == 255);
        }
    }

    void aRouteThroughASolidIsAProblem()
    {
        House house;
        house.addActor({{3.625, 8}, {3.625, 4.5}, {2.5, 4.5}, {2.5, 2.5}, {4.5, 2.5}, {4.5, 4.5}});
        const int reckless = house.addActor({{4.5, 4.5}, {8, 4.5}});
        const Picture crown = boxPicture(house.scene.grid, {1, 1}, 0, 0xFF008000);
        Picture tree({64, 96});
        tree.draw(Picture({12, 70}, 0xFF604020), {26, 20});
        tree.draw(crown, {0, 0});
        const int guessed = house.addProp(house.addTile(tree), {9, 9});
        house.addActor({{7, 9}, {11, 9}});
        std::vector<Problem> found = findProblems(*house.playable());
        std::erase_if(found, [](const Problem& problem) {
            return !problem.is("route-through-solid") && !problem.is("route-through-guess");
        });
        QCOMPARE(found.size(), 2U);
        QVERIFY(found[0].isFault() && found[0].things[0].propId == reckless);
        QVERIFY(allOf(house.groundStorey).contains(found[0].things[1].propId));
        QVERIFY(found[1].isNote() && found[1].things[1].propId == guessed);
    }

    void solidsBlockSight_data()
    {
        QTest::addColumn<SolidParts>("parts");
        QTest::addColumn<bool>("blocks");
        QTest::newRow("a block") << SolidParts{{{0, 0}, {1, 1}, 0, 80}} << true;
        QTest::newRow("a wall at the edge") << SolidParts{{{0, 0.9}, {1, 0.1}, 0, 80}} << true;
        QTest::newRow("a wall of two courses")
            << SolidParts{{{0, 0}, {1, 0.2}, 0, 20}, {{0, 0}, {1, 0.2}, 20, 60}} << true;
        QTest::newRow("a corner") << SolidParts{{{0, 0}, {1, 0.2}, 0, 80}, {{0, 0}, {0.2, 1}, 0, 80}} << true;
        QTest::newRow("a low wall") << SolidParts{{{0, 0}, {1, 0.2}, 0, 20}} << false;
        QTest::newRow("a post") << SolidParts{{{0.4, 0.4}, {0.2, 0.2}, 0, 80}} << false;
        QTest::newRow("a roof") << SolidParts{{{0, 0}, {1, 1}, 70, 10}} << false;
        for (const double deep : {0.2, 1.0})
            QTest::addRow("an arch, %g deep", deep)
                << SolidParts{{{0, 0}, {0.3, deep}, 0, 60}, {{0.7, 0}, {0.3, deep}, 0, 60}, {{0, 0}, {1, deep}, 60, 20}}
                << false;
    }
    void solidsBlockSight()
    {
        QFETCH(SolidParts, parts);
        QFETCH(bool, blocks);
        House house;
        house.addProp(house.addTile(boxPicture(house.scene.grid, {1, 1}, 80, 0xFF808080),
                                    {.footprintX = 1, .footprintY = 1, .height = 80, .parts = parts}),
                      {9.5, 5.5});
        house.addActor({{9.5, 3.5}}, 0, ActorRole::Player);
        Game game(house.playable());
        for (const bool isOn : {false, true, false}) {
            house.scene.sight.solidsBlock = isOn;
            game.follow(house.playable());
            game.catchUp();
            game.advance(0, {});
            QCOMPARE(game.explorer().stateAt({9, 7}) < 1, isOn && blocks);
            QCOMPARE(game.explorer().stateAt({9, 5}), 1);
        }
    }
};

TERRACE_TEST(IndoorsTest)
#include "indoors_test.moc"
