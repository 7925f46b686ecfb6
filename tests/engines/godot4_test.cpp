#include "draw/framing.h"
#include "edit/props.h"
#include "engines/town_and_cellar.h"
#include "formats/safe_file.h"
#include "images/picture_files.h"
#include "images/render.h"
#include "support/clutter.h"
#include "support/grids.h"
#include "support/house.h"
#include "support/suite.h"

#include <QRegularExpression>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class Godot4Test : public QObject {
    Q_OBJECT

    /// Whether the hero's answer puts it in a map, within some cells of a point, and at an elevation.
    static bool isAt(const QString& answer, const char* map, Vec2 ground, double cells, int elevation = 0)
    {
        const QStringList words = answer.split(' ');
        return words.size() == 5 && words[0] == map
            && lengthOf(Vec2(words[1].toDouble(), words[2].toDouble()) - ground) <= cells
            && words[3].toDouble() == elevation && words[4].toInt() == (elevation > 0 ? 1 : 0);
    }

    static Picture shotOf(const Exported& exported, int number)
    {
        return loadPicture(exported.path(QString("shot%1.png").arg(number)));
    }

    static QString shotLine(const Rect& view)
    {
        return QString("%1 %2 %3 %4").arg(view.left).arg(view.top).arg(view.width()).arg(view.height());
    }

private slots:
    void aHeroOfTheGamesOwnPlaysTheLevels_data()
    {
        QTest::addColumn<bool>("inChunks");
        QTest::addColumn<QString>("guide");
        QTest::newRow("whole, by its agent") << false << "agent";
        QTest::newRow("in chunks, by its feet") << true << "feet";
    }

    void aHeroOfTheGamesOwnPlaysTheLevels()
    {
        QFETCH(bool, inChunks);
        QFETCH(QString, guide);
        TownAndCellar game;
        game.exportLevels(inChunks);
        QVERIFY(!QFile::exists(game.path("levels/project.godot")));
        const auto visit = [&](const char* name) { return "visit " + (name + (' ' + guide)); };
        const Exported::Run run = game.run("godot/game",
                                           {"push 5 8.5", "push 5 4", visit("Chest"), "set Chest gold 0", visit("Down"),
                                            visit("Corner"), visit("Up"), "get Chest gold"});
        TERRACE_REQUIRE_RUN(run);
        const QByteArray all = run.answers.join('\n').toUtf8();
        QVERIFY2(isAt(run.answers.value(1), "town", {5, 6.1}, 1.2), all);
        QVERIFY2(isAt(run.answers.value(2), "town", {5.25, 5.25}, 0.9, House::upstairs), all);
        QVERIFY2(isAt(run.answers.value(4), "cellar", {2.5, 2.5}, 0.6), all);
        QVERIFY2(isAt(run.answers.value(5), "cellar", {5.5, 5.5}, 0.3), all);
        QVERIFY2(isAt(run.answers.value(6), "town", {10.5, 1.5}, 0.6), all);
        QCOMPARE(run.answers.value(7), "0");
    }

    void aThingIsOneWithItsFieldsPiecesAndCollision()
    {
        TownAndCellar game;
        game.exportLevels();
        const Exported::Run run =
            game.run("godot/game",
                     {"get Chest gold", "get Chest key", "get Bo name_", "get Bo speed", "get Bo beat", "get Bo wards",
                      "pieces", "push 8.5 8.5", "set Crate visible 0", "push 8.5 8.5", "push 6.5 8.5",
                      "set Crate visible 1", "free Crate", "push 8.5 8.5"});
        TERRACE_REQUIRE_RUN(run);
        QCOMPARE(run.answers.mid(0, 5), QStringList({"25", "Key", "Bo \"B\"", "2.5", "9.5 4.5"}));
        QVERIFY(run.answers[5].contains("Chest"));
        QVERIFY(!isAt(run.answers[7], "town", {8.5, 8.5}, 0.5));
        QVERIFY(run.answers[8].toInt() < run.answers[6].toInt());
        QVERIFY(isAt(run.answers[9], "town", {8.5, 8.5}, 0.2));
        QCOMPARE(run.answers.mid(11, 2), QStringList({run.answers[6], run.answers[8]}));
        QVERIFY(isAt(run.answers[13], "town", {8.5, 8.5}, 0.2));
    }

    void aNodesNameStaysWithItsThing()
    {
        TownAndCellar game;
        const auto nodeOf = [&](int id) {
            game.exportLevels();
            const QRegularExpression node(QString("name=\"([^\"]+)\".* unique_id=%1\\b").arg(id));
            return node.match(readFile(game.path("levels/town/scene.tscn"))).captured(1);
        };
        const int first = TownAndCellar::addPoint(game.town, "Well", {1, 1});
        QCOMPARE(nodeOf(first), "Well");
        const int second = TownAndCellar::addPoint(game.town, "Well", {1, 2});
        const QString secondName = nodeOf(second);
        QCOMPARE(nodeOf(first), "Well");
        removeProps(game.town.scene, std::vector{first});
        QCOMPARE(nodeOf(second), secondName);
        removeProps(game.town.scene, std::vector{second});
        QVERIFY(!QStringList({"", "Well", secondName})
                     .contains(nodeOf(TownAndCellar::addPoint(game.town, "Well", {1, 3}))));
    }

    void closedCellsCollideAndWaysCrossChunks_data()
    {
        QTest::addColumn<Grid>("grid");
        QTest::newRow("isometric") << Grid{.columns = 70, .rows = 40};
        QTest::newRow("staggered") << Grid{.shape = GridShape::Staggered, .columns = 70, .rows = 40};
        QTest::newRow("square") << Grid{.shape = GridShape::Orthogonal, .tileWidth = 32, .columns = 70, .rows = 40};
        QTest::newRow("pointy") << Grid{GridShape::Hexagonal, 64, 64, 28, Shifted::Rows, Parity::Odd, 70, 40};
        QTest::newRow("flat") << Grid{GridShape::Hexagonal, 65, 56, 32, Shifted::Columns, Parity::Even, 70, 40};
    }

    void closedCellsCollideAndWaysCrossChunks()
    {
        QFETCH(Grid, grid);
        Sketch sketch(grid);
        const TileRef land = sketch.addTile(cellPicture(grid, 0xFF40A040));
        const TileRef water = sketch.addTile(cellPicture(grid, 0xFF4040A0));
        sketch.scene.editTileset(Sketch::tilesetId)->tiles[water.tileId()].blocked = true;
        const auto isWater = [](Cell cell) { return cell.x >= 29 && cell.x < 35 && cell.y < 35; };
        QStringList questions;
        QStringList answers;
        for (int i = 0; i < grid.columns * grid.rows; ++i) {
            const Cell cell{i % grid.columns, i / grid.columns};
            sketch.paint(Sketch::groundLayer, cell, isWater(cell) ? water : land);
            if (i % 11 == 0) {
                questions
                    << QString("solid %1 %2").arg(grid.cellCentre(cell).x + 0.3).arg(grid.cellCentre(cell).y + 0.2);
                answers << (isWater(cell) ? "1 0" : "0 1");
            }
        }
        const Vec2 from = grid.cellCentre({2, 2});
        const Vec2 to = grid.cellCentre({67, 2});
        questions << QString("way %1 %2 %3 %4").arg(from.x).arg(from.y).arg(to.x).arg(to.y);
        House map;
        static_cast<Sketch&>(map) = sketch;
        const Exported::Run run = Exported(*map.playable(), "godot").run("godot/probe", questions);
        TERRACE_REQUIRE_RUN(run);
        QCOMPARE(run.answers.mid(0, answers.size()), answers);
        QVERIFY(run.answers.back().toDouble() < 1);
    }

    void groundIsATileMapOnEveryGrid_data()
    {
        QTest::addColumn<QString>("scene");
        for (const NamedGrid& each : allGrids()) {
            if (each.grid.tileWidth % 2 == 1 && !each.grid.roundsDown
                && (each.grid.parity == Parity::Odd) == (each.grid.shifted == Shifted::Rows))
                QTest::newRow(qPrintable(each.name)) << QString(each.name);
        }
    }

    void groundIsATileMapOnEveryGrid()
    {
        QFETCH(QString, scene);
        const auto stage = namedStage(scene);
        const Exported exported(*stage, "godot");
        QVERIFY(exported.warnings.filter("sprites").isEmpty());
        const Exported::Run run = exported.run("godot/shots", {shotLine(artFrame(*stage))});
        TERRACE_REQUIRE_RUN(run);
        QCOMPARE(wrongShare(shotOf(exported, 0), renderView(*stage, artFrame(*stage))), 0);
    }

    void chunksComeAndGoWithTheCamera()
    {
        Sketch sketch = clutter({.columns = 200, .rows = 70}, Order::Exact, 2);
        for (int i = 0; i < 12; ++i)
            sketch.addBox({158 + i % 4 * 1.5, 28 + floorDiv(i, 4) * 2.0}, {1, 1.5}, 60);
        sketch.scene.exporting.chunks = true;
        House map;
        static_cast<Sketch&>(map) = sketch;
        const auto stage = map.playable();
        std::vector<Rect> views;
        QStringList lines;
        for (const Cell cell : {Cell{5, 5}, Cell{160, 32}, Cell{5, 5}, Cell{160, 32}})
            lines << shotLine(
                views.emplace_back(Rect::at(rounded(stage->scene().grid.cellCentre(cell)), {1, 1}).grown(250)));
        const Exported exported(*stage, "godot");
        const Exported::Run run = exported.run("godot/shots", lines);
        TERRACE_REQUIRE_RUN(run);
        for (int number = 0; const Rect& view : views)
            QCOMPARE(wrongShare(shotOf(exported, number++), renderView(*stage, view)), 0);
    }
};

TERRACE_TEST(Godot4Test)
#include "godot4_test.moc"
