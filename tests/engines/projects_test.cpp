#include "engines/town_and_cellar.h"
#include "images/picture_files.h"
#include "images/render.h"
#include "support/bundle_picture.h"
#include "support/suite.h"

#include <QTest>

using namespace terrace;
using namespace terrace::test;

class ProjectsTest : public QObject {
    Q_OBJECT

private slots:
    void aPhaserGameCollidesClimbsAndPassesDoors_data()
    {
        QTest::addColumn<QString>("version");
        QTest::addColumn<bool>("inChunks");
        QTest::newRow("3, whole") << "3" << false;
        QTest::newRow("4, in chunks") << "4" << true;
    }

    void aPhaserGameCollidesClimbsAndPassesDoors()
    {
        QFETCH(QString, version);
        QFETCH(bool, inChunks);
        TownAndCellar game;
        game.exportLevels(inChunks, "phaser", ".");
        const QStringList goals{"3.62 4.5", "2.5 4.5", "2.5 2.5", "2.5 4.5", "3.62 4.5", "3.62 7",
                                "7 7",      "8.5 8.5", "7 7",     "7 1.5",   "10.5 1.5"};
        const Exported::Run run = game.run("phaser/game", goals, {version});
        TERRACE_REQUIRE_RUN(run);
        const QByteArray all = run.answers.join('\n').toUtf8();
        const auto away = [&](int line, Vec2 ground) {
            const QStringList words = run.answers.value(line).split(' ');
            return lengthOf(Vec2(words.value(1).toDouble(), words.value(2).toDouble()) - ground);
        };
        QVERIFY2(away(2, {2.5, 2.5}) < 0.2 && run.answers[2].endsWith(" 1 25"), all);
        QVERIFY2(away(7, {8.5, 8.5}) > 0.5 && away(7, {8.5, 8.5}) < 1.2, all);
        QVERIFY2(run.answers.back().startsWith("cellar") && away(10, {2.5, 2.5}) < 0.6, all);
    }

    void unityGetsItsScriptsOnceAndAGuidForEachFile()
    {
        TownAndCellar game;
        makeFolder(game.path("ProjectSettings"));
        writeFile(game.path("ProjectSettings/ProjectVersion.txt"), "");
        QSet<QByteArray> guids;
        for (const char* folder : {"Assets/First", "Assets/Second"}) {
            game.exportLevels(false, "unity", folder);
            for (const char* file : {"/town", "/town/Scene/scene.terracebundle", "/cellar/Scene/scene.terracebundle"})
                guids << readFile(game.path(folder) + file + ".meta");
        }
        QCOMPARE(guids.size(), 6);
        QVERIFY(QFile::exists(game.path("Assets/First/Runtime/TerraceScene.cs.meta")));
        QVERIFY(!QFile::exists(game.path("Assets/Second/Runtime")));
    }

    void sharedPicturesLieWhereBakedOnesDo_data()
    {
        QTest::addColumn<QString>("target");
        for (const char* target : {"phaser", "godot"})
            QTest::newRow(target) << target;
    }

    void sharedPicturesLieWhereBakedOnesDo()
    {
        QFETCH(QString, target);
        House house;
        const TileRef tree = house.addBoxTile({0.5, 0.5}, 60, 0xFF20A020);
        for (int i = 0; i < 4; ++i) {
            Prop& prop = *house.scene.editProp(house.addProp(tree, {9, 2.0 + 2.5 * i}));
            prop.size = Vec2(32, 76) * (0.7 + 0.25 * i);
            prop.rotation = 12.0 * (i - 1);
        }
        const Rect view{380, 100, 700, 380};
        const Picture baked = renderView(*house.playable(), view);
        house.scene.exporting.sharesPictures = true;
        const Exported exported(*house.playable(), target);
        const Exported::Run run = exported.run(target + "/shots", {"0 0 700 380"}, {"4"});
        TERRACE_REQUIRE_RUN(run);
        QVERIFY(wrongShare(loadPicture(exported.path("shot0.png")).copy(view), baked) < 0.005);
        QVERIFY(exportInMemory(*house.playable(), *findExporter("json")).file("scene.json").count("\"rotation\"") >= 4);
    }
};

TERRACE_TEST(ProjectsTest)
#include "projects_test.moc"
