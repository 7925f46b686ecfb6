#include "draw/composite.h"
#include "draw/framing.h"
#include "edit/layers.h"
#include "edit/props.h"
#include "edit/tilesets.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "images/bundled_land.h"
#include "images/render.h"
#include "play/game.h"
#include "play/paths.h"
#include "support/bundle_picture.h"
#include "support/clutter.h"
#include "support/grids.h"
#include "support/suite.h"

#include <QTest>

using namespace terrace;
using namespace terrace::test;

class GameTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Stage> village()
    {
        const auto art = makeArtLibrary();
        return std::make_shared<const Stage>(loadScene(":/samples/village.tmx", *art).scene, art);
    }

    static Scene blankWorld(Grid grid, const ArtLibrary& art)
    {
        grid.endless = true;
        Scene scene{.grid = grid};
        for (Tileset& tileset : bundledLandArt(scene.grid, art))
            addTileset(scene, std::move(tileset));
        return scene;
    }

private slots:
    // S4
    void withNobodyInViewItShowsWhatRenderDoes()
    {
        for (const Order order : {Order::Tiled, Order::Formula, Order::Exact}) {
            const auto stage = clutter(hexagonalGrid(), order, 3).stage();
            Game game(stage);
            Game::Frame frame = game.frame(artFrame(*stage));
            QCOMPARE(differingPixels(paintView(frame.list, artFrame(*stage), 1), renderView(*stage, artFrame(*stage))),
                     0);
        }
    }

    void thePlayerWalksUnderTheBridgeAndOverIt()
    {
        Game game(village());
        const Grid& grid = game.stage().scene().grid;
        const auto walk = [&](Vec2 ground, double elevation) {
            game.walkTo(grid.groundToPixel(ground) - Vec2(0, elevation));
            double highest = 0;
            while (!game.player().path().empty()) {
                game.advance(0.02, {});
                highest = std::max(highest, game.player().footing().elevation);
            }
            return walkingDistance(grid, game.player().footing().foot, grid.groundToPixel(ground)) < 0.5 ? highest : -1;
        };
        QVERIFY(game.walkers().size() > 13);
        QCOMPARE(walk({8.5, 21}, 0), 0);
        QCOMPARE(walk({8.5, 27.5}, 0), 0);
        QCOMPARE(walk({8.5, 25.5}, 88), 88);
        QCOMPARE(game.player().footing().elevation, 88);
    }

    void aWallStopsThePlayerAndFadesInFrontOfIt()
    {
        Sketch sketch({.columns = 10, .rows = 10});
        const int wall = sketch.addBox({0, 6}, {10, 1}, 80);
        const Stage inMemory(sketch.scene, sketch.art);
        Game game(std::make_shared<const Stage>(sketch.scene, std::make_shared<ArtLibrary>([&](const ImageRef& image) {
                                                    return sketch.art->image(image)
                                                        ? *sketch.art->image(image)
                                                        : loadPicture(QString::fromStdString(image.path));
                                                })));
        game.steer({-1, 1});
        int opacity = 0;
        for (int frame = 0; frame < 30; ++frame) {
            game.advance(0.05, {});
            const Game::Frame shown = game.frame(inMemory.mapRect());
            opacity = std::ranges::find(shown.list.sprites, wall, [](const Sprite& sprite) {
                          return sprite.thing.propId;
                      })->opacity;
        }
        const double y = sketch.scene.grid.pixelToGround(game.player().footing().foot).y;
        QVERIFY(y > 5.7 && y <= 6 - Walkways::clearance);
        QVERIFY(opacity < 128);
    }

    void aPatrolTurnsBackOrLoopsAndNeverDrifts()
    {
        const Scene scene{.grid = {.shape = GridShape::Orthogonal, .tileWidth = 10, .tileHeight = 10}};
        const Walkways ways(scene, {});
        const Patrol pacing(ways, std::array{Vec2(5, 5), Vec2(45, 5)}, 0, 2);
        QCOMPARE(pacing.poseAt(4e6 + 2.5).footing.foot, Vec2(35, 5));
        QCOMPARE(pacing.poseAt(2.5).degrees, 180);
        const Patrol round(ways, std::array{Vec2(5, 5), Vec2(35, 5), Vec2(35, 45), Vec2(5, 5)}, 0, 1);
        QCOMPARE(round.poseAt(13).footing.foot, Vec2(15, 5));
    }

    void aClipHoldsItsLastFrameForItsPause()
    {
        const auto library = makeArtLibrary();
        const auto art = std::make_shared<CharacterArt>(builtInCharacters().front(), *library);
        Walker walker(art, {}, 5);
        walker.face(180);
        walker.play("die");
        const auto shows = [&](int frame) { return walker.sprite().picture == art->look(0, frame).picture.get(); };
        walker.advance(0, 0.3);
        QVERIFY(shows(21));
        double seconds = 0.3;
        for (; !shows(20); seconds += 0.05) {
            QVERIFY(seconds < 1.45 || shows(27));
            walker.advance(0, 0.05);
        }
        QVERIFY(seconds > 1.6 + 6 && seconds < 1.7 + 12);
    }

    void theBudgetActsOnARunningGame()
    {
        const auto stage = village();
        Game game(stage);
        game.setCrowd(500);
        game.advance(0.1, {});
        QCOMPARE(game.resorted(), 50);
        Scene scene = stage->scene();
        scene.motion.budget = 0;
        game.follow(std::make_shared<const Stage>(scene, stage->art()));
        game.catchUp();
        game.advance(0.1, {});
        QVERIFY(game.resorted() > 200);
    }

    void chunksJoinAsIfMadeAtOnceAndMemoryStaysBounded_data()
    {
        QTest::addColumn<Grid>("grid");
        QTest::newRow("hex") << hexagonalGrid();
        QTest::newRow("isometric") << Grid();
    }
    void chunksJoinAsIfMadeAtOnceAndMemoryStaysBounded()
    {
        QFETCH(Grid, grid);
        const auto art = makeArtLibrary();
        Scene whole = blankWorld(grid, *art);
        WorldStream world(whole, art, 4);
        const auto viewOf = [&](Cell cell) {
            return Rect::at(rounded(whole.grid.cellCentre(cell)), {1, 1}).grown(300);
        };
        for (int x = 192; x >= 0; x -= 32) {
            for (int round = 0; round < 2; ++round) {
                world.update(viewOf({x, 0}), viewOf({x, 0}).centre(), {0, 0}, {.ring = 1});
                for (const WorldStream::ChunkState& chunk : world.states())
                    QVERIFY(chunk.key != chunkOf({x, 0}) || chunk.tier == WorldStream::Tier::Drawn || chunk.cover == 1);
                world.waitForChunks();
            }
            QVERIFY(world.states().size() <= 36);
        }
        generateLand(whole, addLayer(whole, LayerKind::Tiles, {}),
                     {.seed = 4, .water = 0.25, .block = Rect{-32, -32, 32, 32}}, paletteByNames(whole),
                     Looks(whole, art), {}, {});
        QCOMPARE(
            differingPixels(renderView(*world.stage(), viewOf({0, 0})), renderView(Stage(whole, art), viewOf({0, 0}))),
            0);
    }

    void aChunkFadesInOverItsStandIn()
    {
        const auto art = makeArtLibrary();
        WorldStream world(blankWorld(hexagonalGrid(), *art), art, 1);
        std::vector<double> covers;
        for (int frame = 0; frame < 6; ++frame) {
            world.update({900, 600, 901, 601}, {900, 600}, {0, 0}, {.ring = 1});
            const std::vector<WorldStream::ChunkState> states = world.states();
            covers.push_back(std::round(std::ranges::find(states, Cell(), &WorldStream::ChunkState::key)->cover * 5));
            world.waitForChunks();
        }
        QCOMPARE(covers, (std::vector<double>{5, 4, 3, 2, 1, 0}));
    }
};

TERRACE_TEST(GameTest)
#include "game_test.moc"
