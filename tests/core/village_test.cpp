#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "play/actors.h"
#include "play/game.h"
#include "play/paths.h"
#include "support/suite.h"

#include <QTest>

using namespace terrace;

class VillageTest : public QObject {
    Q_OBJECT

    static Game newGame()
    {
        const auto art = makeArtLibrary();
        return Game(std::make_shared<const Stage>(loadScene(":/samples/village.tmx", *art).scene, art));
    }

private slots:
    void everyFloorOfTheHouseIsReachedFromTheStart_data()
    {
        QTest::addColumn<double>("x");
        QTest::addColumn<double>("y");
        QTest::addColumn<double>("elevation");
        QTest::newRow("downstairs") << 28.0 << 24.5 << 2.0;
        QTest::newRow("the landing") << 25.5 << 22.5 << 72.0;
        QTest::newRow("across the bedroom") << 28.0 << 25.5 << 72.0;
    }
    void everyFloorOfTheHouseIsReachedFromTheStart()
    {
        QFETCH(double, x);
        QFETCH(double, y);
        QFETCH(double, elevation);
        const Game game = newGame();
        const Footing goal{game.ways().grid().groundToPixel({x, y}), elevation};
        const std::vector<Footing> path = findPath(game.ways(), game.player().footing(), goal);
        QVERIFY(!path.empty());
        QCOMPARE(path.back().elevation, elevation);
        QVERIFY(walkingDistance(game.ways().grid(), path.back().foot, goal.foot) < 0.5);
    }

    void villagersWalkOnlyWhereThePlayerCould()
    {
        const Game game = newGame();
        int upstairs = 0;
        for (const Stage::PlacedProp& actor : actorsOf(game.stage())) {
            const Patrol patrol(game.ways(), actor);
            double elevation = footingOf(actor).elevation;
            for (int tick = 0; tick < 600; ++tick) {
                const std::optional<double> floor =
                    game.ways().stepTo(patrol.poseAt(tick * 0.05).footing.foot, elevation);
                QVERIFY2(floor.has_value(), actor.entry->prop->name.c_str());
                elevation = floor.value_or(0);
                upstairs += elevation == 72 ? 1 : 0;
            }
        }
        QVERIFY(upstairs > 0);
    }
};

TERRACE_TEST(VillageTest)
#include "village_test.moc"
