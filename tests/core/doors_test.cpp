#include "edit/props.h"
#include "model/values.h"
#include "play/game.h"
#include "support/house.h"
#include "support/suite.h"

#include <QTest>

using namespace terrace;
using namespace terrace::test;

class DoorsTest : public QObject {
    Q_OBJECT

    static void link(Scene& scene, int id, const Reference& target)
    {
        scene.editProp(id)->className = "Door";
        setValue(scene, id, {"target"}, referenceValue(target));
    }

    static Reference walk(Game& game, Vec2 pixel)
    {
        game.walkTo(pixel);
        for (int frame = 0; frame < 600 && !game.player().path().empty(); ++frame)
            game.advance(1.0 / 60, {});
        return game.takeExit();
    }

private slots:
    void aDoorOfAnyShapeOpensOnceForEachEntry_data()
    {
        QTest::addColumn<int>("shape");
        QTest::newRow("a solid sprite") << int(PropShape::Tile);
        QTest::newRow("a point") << int(PropShape::Point);
        QTest::newRow("an area") << int(PropShape::Rectangle);
    }

    void aDoorOfAnyShapeOpensOnceForEachEntry()
    {
        QFETCH(int, shape);
        House house;
        const Vec2 foot = house.at({8.5, 8.5}).foot;
        const Vec2 size = shape == int(PropShape::Rectangle) ? Vec2(32) : Vec2(0);
        const int door = shape == int(PropShape::Tile)
            ? house.addBox({8, 8}, {1, 1}, 60)
            : addProp(house.scene, Sketch::propLayer,
                      {.shape = PropShape(shape),
                       .position = house.scene.grid.pixelToPlane(foot) - size / 2.0,
                       .size = size});
        const Reference target{4, "/cellar.terrace"};
        link(house.scene, door, target);
        Game game(house.playable());
        QVERIFY(game.arriveAt(door));
        QVERIFY(!walk(game, game.player().footing().foot));
        QVERIFY(!walk(game, house.at({10.5, 10.5}).foot));
        QVERIFY(walk(game, foot) == target);
    }

    void aDoorUpstairsIsNotMetBelowAndCanBeArrivedAt()
    {
        House house;
        const auto addDoor = [&](Vec2 ground, double elevation) {
            return addProp(house.scene, Sketch::propLayer,
                           {.shape = PropShape::Point,
                            .position = house.scene.grid.pixelToPlane(house.at(ground).foot),
                            .elevation = elevation});
        };
        const int above = addDoor({3.5, 4.5}, House::upstairs);
        link(house.scene, above, {1, "/attic.terrace"});
        link(house.scene, addDoor({8.5, 8.5}, 0), {above});
        const auto stage = house.playable();
        Game game(stage);
        QVERIFY(!doorsOf(*stage, game.ways()).front().holds(house.at({3.5, 4.5})));
        game.arriveAt(house.groundStorey.back());
        QVERIFY(!walk(game, house.at({8.5, 8.5}).foot));
        QCOMPARE(game.player().footing().elevation, House::upstairs);
    }
};

TERRACE_TEST(DoorsTest)
#include "doors_test.moc"
