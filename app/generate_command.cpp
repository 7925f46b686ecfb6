#include "command.h"

#include "edit/generate.h"
#include "edit/layers.h"
#include "edit/new_scene.h"
#include "edit/tilesets.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "images/bundled_land.h"
#include "progress_line.h"

#include <limits>

namespace terrace {

ExitStatus runGenerate(CommandLine& line)
{
    constexpr int widestMap = 4096;
    const QStringList grids{"iso", "staggered", "hex-pointy", "hex-flat"};
    line.addArgument("OUT", CommandLine::tr("The file to write: .terrace, .tmx, .tmj or .json."));
    line.addOption("grid", CommandLine::tr("One of: %1.").arg(grids.join(", ")), "GRID");
    line.addOption("size", CommandLine::tr("Columns and rows."), "WxH");
    line.addOption("seed", CommandLine::tr("The same seed gives the same map."), "N");
    line.addOption("island", CommandLine::tr("Surrounds the land with sea."));
    line.parse();
    if (!formatForName(line.argument(0)))
        line.refuse(CommandLine::tr("The name of the output must end in %1.").arg(writableSceneEndings()));

    const int kind = line.choice("grid", grids);
    const Point size = line.pair("size", 'x', 1, widestMap);
    const LandRecipe recipe{.seed =
                                line.whole("seed", std::numeric_limits<int>::min(), std::numeric_limits<int>::max()),
                            .island = line.has("island")};
    Grid grid{.shape = static_cast<GridShape>(std::min(kind, static_cast<int>(GridShape::Hexagonal))),
              .shifted = grids[kind] == "hex-flat" ? Shifted::Columns : Shifted::Rows,
              .columns = size.x,
              .rows = size.y};
    const auto art = makeArtLibrary();
    std::vector<Tileset> tilesets = bundledLandArt(grid, *art);
    Scene scene = sceneForGrid(grid);
    for (Tileset& tileset : tilesets)
        addTileset(scene, std::move(tileset));
    const int ground = addLayer(scene, LayerKind::Tiles, "Ground");
    generateLand(scene, ground, recipe, paletteByNames(scene), Looks(scene, art), "Coast", "Trees",
                 ProgressLine().progress());
    for (const FileNote& warning : saveScene(scene, line.argument(0), *art))
        printWarning(warning.message());
    return Done;
}

} // namespace terrace
