#include "bench/bench.h"
#include "edit/layers.h"
#include "edit/tilesets.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "images/bundled_land.h"
#include "play/game.h"

using namespace terrace;

namespace {

Scene blankHexWorld(const ArtLibrary& art)
{
    Scene scene{.grid = {.shape = GridShape::Hexagonal, .columns = 128, .rows = 128, .endless = true}};
    for (Tileset& tileset : bundledLandArt(scene.grid, art))
        addTileset(scene, std::move(tileset));
    return scene;
}

} // namespace

TERRACE_BENCHMARK(sight)
{
    const auto art = makeArtLibrary();
    Scene scene = blankHexWorld(*art);
    for (const bool flat : {true, false}) {
        if (!flat)
            generateLand(scene, addLayer(scene, LayerKind::Tiles, {}), {}, paletteByNames(scene), Looks(scene, art), {},
                         {});
        Sight sight(scene);
        for (const int radius : {5, 30}) {
            const double time = bench::fastest(5, [&] {
                for (int eye = 0; eye < 50; ++eye)
                    sight.visibleFrom({40 + eye, 64}, radius, 24);
            });
            bench::print(QString("sight at radius %1, %2").arg(radius).arg(flat ? "open ground" : "generated land"),
                         time / 50);
        }
    }
}

TERRACE_BENCHMARK(crowd)
{
    const auto art = makeArtLibrary();
    Scene scene = loadScene(":/samples/village.tmx", *art).scene;
    scene.motion.budget = 0;
    Game game(std::make_shared<const Stage>(scene, art));
    game.setCrowd(Cast::largestCrowd);
    bench::print("moving and sorting a crowd of 10,000", bench::fastest(200, [&] { game.advance(1.0 / 60, {}); }));
    bench::print("of whom were sorted again", game.resorted(), "walkers");
}

TERRACE_BENCHMARK(walk)
{
    const auto art = makeArtLibrary();
    Scene scene = blankHexWorld(*art);
    for (Shared<Tileset>& tileset : scene.tilesets) {
        for (auto& [id, tile] : tileset.edit().tiles)
            tile.blocked = false;
    }
    Game game(std::make_shared<const Stage>(scene, art), std::make_unique<WorldStream>(scene, art, 1));
    const Vec2 start = game.player().footing().foot;
    game.steer({1, 0});
    double slowest = 0;
    for (int frame = 1; frame <= 10 * 60 * 60; ++frame) {
        const Rect view = Rect::at(rounded(game.player().footing().foot) - Point(960, 540), {1920, 1080});
        slowest = std::max(slowest, bench::fastest(1, [&] { game.advance(1.0 / 60, view); }));
        // Simulated time runs far ahead of the thread that makes the chunks.
        if (frame % 60 == 0)
            game.world()->waitForChunks();
        if (frame % (2 * 60 * 60) == 0)
            bench::print(QString("memory after %1 minutes").arg(frame / 3600), bench::residentMegabytes(), "MiB");
    }
    bench::print("drift from 1,800 cells east",
                 lengthOf(game.player().footing().foot - start - Vec2(1800.0 * scene.grid.tileWidth, 0)), "px");
    bench::print("the slowest step", slowest);
    bench::print("explored masks",
                 static_cast<double>(game.explorer().explored().masks().size() * sizeof(ChunkMask)) / 1024, "KiB");
}
