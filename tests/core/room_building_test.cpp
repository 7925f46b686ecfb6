#include "land/follower.h"
#include "land/rooms/room_kit.h"
#include "land/rooms/rooms.h"
#include "play/moves.h"
#include "support/drawn_parts.h"
#include "support/grids.h"
#include "support/suite.h"

#include <QTest>

using namespace terrace;
using namespace terrace::test;

class RoomBuildingTest : public QObject {
    Q_OBJECT

    using Role = PieceFamily::Role;

    /// A kit whose solids are all guessed, and one room on the cells from 2 to 5.
    struct Building : Sketch {
        explicit Building(int turns = 4, bool hasCorners = true)
            : Sketch(kitGrid)
        {
            const SolidPart wall{{0, 0}, {1, 0.25}, 0, 90};
            addKitPiece(*this, "floor", inKitCell({{{0, 0}, {1, 1}, 0, 1}}));
            for (int quarters = 0; quarters < turns; ++quarters) {
                addKitPiece(*this, "wall", inKitCell({wall}, quarters));
                addKitPiece(*this, "opening", inKitCell(kitDoorway(), quarters));
                if (hasCorners)
                    addKitPiece(*this, "wall corner", inKitCell({wall, {{0, 0.25}, {0.25, 0.75}, 0, 90}}, quarters));
            }
            kit = RoomKit(scene, stage()->looks(), tilesetId);
            wallsId = addWallLayer(scene, groundLayer, "Walls");
            forEachCellIn({0, 0, 12, 12}, [&](Cell cell) { paint(groundLayer, cell, TileRef::of(tilesetId, 0)); });
            drag({2, 2}, {5, 5});
        }

        void drag(Cell from, Cell to)
        {
            const int room =
                addRoom(scene, wallsId, kit.roomOf(&kit.families(Role::Floor).at(0), kit.families(Role::Wall).at(0)));
            giveCells(scene, wallsId, setOf(scene.grid, shapeCells(scene.grid, CellShape::Rectangle, from, to)), room);
        }

        std::size_t cellsReachedFrom(Cell start)
        {
            Follower(art).refresh(scene);
            return Moves(*stage()).rangeFrom(start, 1000).size();
        }

        RoomKit kit;
        int wallsId = 0;
    };

private slots:
    void aRoomIsClosedUntilItHasADoor_data()
    {
        QTest::addColumn<int>("turns");
        QTest::addColumn<bool>("hasCorners");
        QTest::addColumn<int>("layers");
        QTest::newRow("a whole kit") << 4 << true << 1;
        QTest::newRow("no corners") << 4 << false << 2;
        QTest::newRow("one wall, to mirror") << 1 << false << 2;
    }
    void aRoomIsClosedUntilItHasADoor()
    {
        QFETCH(int, turns);
        QFETCH(bool, hasCorners);
        QFETCH(int, layers);
        Building building(turns, hasCorners);
        QCOMPARE(building.cellsReachedFrom({3, 3}), 16);
        QCOMPARE(std::ssize(building.scene.derived.front().layerIds), layers);
        for (const std::size_t reached : {144, 16}) {
            toggleOpening(building.scene, building.wallsId, {{5, 5}, 1},
                          building.kit.families(Role::Door).at(0).pieces);
            QCOMPARE(building.cellsReachedFrom({3, 3}), reached);
        }
    }

    void aWallMovesWithItsDoorAndTheRoomBeyond()
    {
        Building building;
        building.drag({6, 2}, {9, 5});
        QCOMPARE(building.cellsReachedFrom({7, 3}), 16);
        moveWall(building.scene, building.wallsId, {{5, 3}, 0}, 2);
        QCOMPARE(building.cellsReachedFrom({3, 3}), 24);
        QCOMPARE(building.cellsReachedFrom({9, 3}), 8);

        toggleOpening(building.scene, building.wallsId, {{7, 3}, 0}, building.kit.families(Role::Door).at(0).pieces);
        moveWall(building.scene, building.wallsId, {{7, 4}, 0}, -99);
        QCOMPARE(building.scene.derived.front().openings->at(0).cell, (Cell{2, 3}));
        QCOMPARE(building.cellsReachedFrom({9, 3}), 32);
    }

    void theWallInFrontIsTheOneThatIsSeen()
    {
        Building building;
        const Grid& grid = building.scene.grid;
        const auto seenAt = [&](Vec2 ground, double up) {
            return wallSeenAt(*building.stage(), building.wallsId, grid.groundToPixel(ground) - Vec2(0, up));
        };
        QVERIFY(seenAt({3.5, 6}, 40) == (CellSide{{3, 5}, 1}));
        QVERIFY(seenAt({2.25, 3.5}, 60) == (CellSide{{2, 3}, 2}));
        QVERIFY(!seenAt({3.2, 3.2}, 0));
    }
};

TERRACE_TEST(RoomBuildingTest)
#include "room_building_test.moc"
