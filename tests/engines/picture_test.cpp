#include "draw/composite.h"
#include "draw/framing.h"
#include "draw/occlusion.h"
#include "draw/rasterizer.h"
#include "edit/props.h"
#include "engines/exported.h"
#include "images/art_loader.h"
#include "images/render.h"
#include "model/character.h"
#include "play/covers.h"
#include "support/grids.h"
#include "support/sketch.h"
#include "support/suite.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class PictureTest : public QObject {
    Q_OBJECT

    static void addRows(const QStringList& scenes)
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("scene");
        for (const QString& scene : scenes) {
            QTest::addRow("phaser 3, %s", qPrintable(scene)) << "phaser"
                                                             << "3" << scene;
            QTest::addRow("phaser 4, %s", qPrintable(scene)) << "phaser"
                                                             << "4" << scene;
            QTest::addRow("godot 4, %s", qPrintable(scene)) << "godot"
                                                            << "" << scene;
            QTest::addRow("godot 3, %s", qPrintable(scene)) << "godot3"
                                                            << "" << scene;
        }
    }

    static void fadeCovers(DrawList& list, const Stage& stage, const Footing& walker)
    {
        const Covers covers(stage, artFrame(stage));
        const std::vector<int> faded = covers.over(walker);
        for (Sprite& sprite : list.sprites) {
            if (std::ranges::binary_search(faded, covers.coverOf(sprite.thing)))
                sprite.opacity = static_cast<std::uint8_t>(std::lround(sprite.opacity * Covers::fadedOpacity));
        }
    }

    /// The scene in its exact order, with the stand-in facing south on a spot, or over everything if `onTop`.
    static Picture withWalker(const Stage& stage, const Rect& view, Vec2 foot, bool onTop)
    {
        const Character hero = standInCharacter();
        const auto art = std::make_shared<const Picture>(
            loadPicture(QString::fromStdString(hero.sheet.path)).copy(hero.frameOf(hero.nearestDirection(90), 0)));
        const Guest guest = Guest::standing(stage, art, {{0.2, 0.2}, 48, hero.pivot}, foot, 0);
        DrawList list = drawListWith(std::span(&guest, onTop ? 0 : 1), stage, view, {});
        fadeCovers(list, stage, {foot, 0});
        Picture picture = paintView(list, view, 1);
        if (onTop)
            picture.draw(*art, guest.at - view.topLeft());
        return picture;
    }

private slots:
    void theEngineDrawsWhatRenderDoes_data()
    {
        addRows(hexLayoutNames() << "village"
                                 << "island"
                                 << "lab");
    }
    void theEngineDrawsWhatRenderDoes()
    {
        QFETCH(QString, target);
        QFETCH(QString, version);
        QFETCH(QString, scene);
        const auto stage = namedStage(scene);
        const Rect view = stage->mapRect();
        const Exported exported(*stage, target);
        const Exported::Run run =
            exported.run(target + "/shots", {QString("0 0 %1 %2").arg(view.right).arg(view.bottom)}, {version});
        TERRACE_REQUIRE_RUN(run);
        const double wrong = wrongShare(loadPicture(exported.path("shot0.png")), renderView(*stage, view));
        qInfo("%.3f%% of the pixels differ", wrong * 100);
        QVERIFY(wrong <= 0.002);
    }

    void aWalkerPassesInFrontAndBehind_data() { addRows({"long wall", "village"}); }
    void aWalkerPassesInFrontAndBehind()
    {
        QFETCH(QString, target);
        QFETCH(QString, version);
        QFETCH(QString, scene);
        Sketch sketch({.columns = 12, .rows = 8});
        sketch.addBox({2, 3}, {6, 1}, 40);
        const auto base = scene == "village" ? sampleStage(scene) : sketch.stage();
        // Round the wall, and along the road under the bridge.
        const std::vector<Vec2> route = scene == "village"
            ? std::vector<Vec2>{{8.25, 23.25}, {8.25, 24.25}, {8.25, 25.25}, {8.25, 26.25}, {8.25, 27.25}}
            : std::vector<Vec2>{{2.5, 4.5}, {5, 4.5}, {7.5, 4.5}, {8.5, 4.5}, {8.5, 2.5},
                                {7.5, 2.5}, {5, 2.5}, {2.5, 2.5}, {0.5, 2.5}};
        Scene started = base->scene();
        started.characters = {};
        const Grid& grid = started.grid;
        addProp(started, started.layers.back().id,
                {.name = "Start",
                 .shape = PropShape::Point,
                 .position = grid.pixelToPlane(grid.groundToPixel(route.front()))});
        const Stage stage(started, std::make_shared<ArtLibrary>([&](const ImageRef& image) {
                              const PicturePtr own = base->art()->image(image);
                              return own ? *own : loadPicture(QString::fromStdString(image.path));
                          }));
        const auto viewOf = [&](Vec2 ground) {
            return Rect::at(rounded(grid.groundToPixel(ground)) - Point(32, 56), {64, 64});
        };
        QStringList shots;
        for (const Vec2 ground : route) {
            const Vec2 foot = grid.groundToPixel(ground);
            shots << QString("%1 %2 64 64 %3 %4 0")
                         .arg(viewOf(ground).left)
                         .arg(viewOf(ground).top)
                         .arg(foot.x)
                         .arg(foot.y);
        }
        const Exported exported(stage, target);
        const Exported::Run run = exported.run(target + "/shots", shots, {version});
        TERRACE_REQUIRE_RUN(run);

        int hidden = 0;
        for (int index = 0; const Vec2 ground : route) {
            const Picture right = withWalker(stage, viewOf(ground), grid.groundToPixel(ground), false);
            const double wrong = wrongShare(loadPicture(exported.path(QString("shot%1.png").arg(index++))), right);
            QVERIFY2(wrong < 0.005, qPrintable(QString("%1 wrong at spot %2").arg(wrong).arg(index)));
            hidden +=
                wrongShare(right, withWalker(stage, viewOf(ground), grid.groundToPixel(ground), true)) > 0.02 ? 1 : 0;
        }
        QVERIFY(hidden > 0 && hidden < std::ssize(route));
    }

    void whatIsOverThePlayerFades_data() { addRows({"house"}); }
    void whatIsOverThePlayerFades()
    {
        QFETCH(QString, target);
        QFETCH(QString, version);
        const auto stage = namedStage("house");
        const Grid& grid = stage->scene().grid;
        // In at the door, up the stairs, and down and out again.
        const std::vector<std::pair<Vec2, double>> route{{{3.625, 4.5}, 0}, {{2.5, 4.5}, 0},   {{2.5, 2.5}, 96},
                                                         {{2.5, 4.5}, 0},   {{3.625, 4.5}, 0}, {{3.625, 7}, 0}};
        const auto viewOf = [&](Vec2 ground, double elevation) {
            return Rect::at(rounded(grid.groundToPixel(ground) - Vec2(128, 160 + elevation)), {256, 192});
        };
        QStringList shots;
        for (const auto& [ground, elevation] : route) {
            const Vec2 foot = grid.groundToPixel(ground);
            const Rect view = viewOf(ground, elevation);
            shots << QString("%1 %2 256 192 %3 %4 %5")
                         .arg(view.left)
                         .arg(view.top)
                         .arg(foot.x)
                         .arg(foot.y)
                         .arg(elevation);
        }
        const Exported exported(*stage, target);
        const Exported::Run run = exported.run(target + "/shots", shots, {version});
        TERRACE_REQUIRE_RUN(run);
        for (int index = 0; const auto& [ground, elevation] : route) {
            const Picture shot = loadPicture(exported.path(QString("shot%1.png").arg(index++)));
            const Rect view = viewOf(ground, elevation);
            DrawList list = drawList(*stage, view);
            fadeCovers(list, *stage, {grid.groundToPixel(ground), elevation});
            // The list lacks the walker.
            const double wrong = wrongShare(shot, paintView(list, view, 1));
            QVERIFY2(wrong < 0.03, qPrintable(QString("%1 wrong at spot %2").arg(wrong).arg(index)));
            QCOMPARE(wrongShare(shot, renderView(*stage, view)) > 0.1, ground.y < 6);
        }
    }

    void tiledDrawsTheBakedMap_data()
    {
        QTest::addColumn<QString>("scene");
        for (const QString& name : hexLayoutNames() + QStringList{"village", "island", "lab"})
            QTest::newRow(qPrintable(name)) << name;
    }
    void tiledDrawsTheBakedMap()
    {
        QFETCH(QString, scene);
        if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())
            QSKIP("tmxrasterizer is missing");
        const auto stage = namedStage(scene);
        const Exported exported(*stage, "tiled");
        QCOMPARE(QProcess::execute(
                     "timeout",
                     {"60", "tmxrasterizer", "--no-smoothing", exported.path("scene.tmx"), exported.path("shot.png")}),
                 0);
        QCOMPARE(wrongShare(loadPicture(exported.path("shot.png")), renderView(*stage, stage->mapRect())), 0);
    }
};

TERRACE_TEST(PictureTest)
#include "picture_test.moc"
