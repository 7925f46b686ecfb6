#include "bench/bench.h"
#include "edit/generate.h"
#include "edit/painting.h"
#include "grid/lattice.h"
#include "land/marks/mark_reader.h"
#include "land/rules/rule_making.h"
#include "session/document.h"
#include "support/grids.h"
#include "support/land.h"

using namespace terrace;

namespace {

/// Rules of three to five tests within two cells, half of them in all turns and mirrors, on patches of eight terrains.
test::Sketch ruledLand()
{
    Grid grid = test::hexagonalGrid();
    grid.columns = grid.rows = 1024;
    test::Sketch sketch(grid);
    std::vector<TileRef> tiles(landCount);
    for (int i = 0; TileRef & tile : tiles)
        tile = sketch.addTile(test::cellPicture(grid, test::distinctColour(i++)));
    forEachCellIn(grid.cells(), [&](Cell cell) {
        sketch.paint(sketch.groundLayer, cell, tiles.at(static_cast<std::size_t>(landAt(grid, {}, cell))));
    });
    test::Dice dice(1);
    const std::vector<Axial> near = disc(grid, 2);
    std::vector<Rule> rules(500);
    for (int index = 0; Rule & rule : rules) {
        rule = {.seed = index,
                .outputs = {{{}, tiles}},
                .turns = index % 2 == 0,
                .mirrors = index % 2 == 0,
                .chance = index % 3 == 0 ? 0.2 : 1,
                .noiseSize = index % 25 == 0 ? 8.0 : 0,
                .spacing = index % 50 == 1 ? 2 : 0};
        for (int test = 0; test < 3 + index % 3; ++test)
            rule.tests.push_back({.offset = test == 0 ? Axial() : near[dice.between(0, 18)],
                                  .negated = test > 2,
                                  .layerId = sketch.groundLayer,
                                  .tiles = {tiles[dice.between(0, 7)]}});
        ++index;
    }
    const int id = addRuleLayer(sketch.scene, LayerKind::Tiles, "Rules", sketch.groundLayer);
    sketch.scene.editDerivedOf(id)->rules = rules;
    return sketch;
}

} // namespace

TERRACE_BENCHMARK(land)
{
    test::Sketch sketch = ruledLand();
    const Scene bare = sketch.scene;
    bench::print("500 rules on 1024 x 1024 hexes: deriving everything",
                 bench::fastest(3, [&] { Follower(sketch.art).refresh(sketch.scene = bare); }));
    int filled = 0;
    sketch.scene.layer(sketch.scene.derived.front().layerIds.front())->tiles.forEach([&](Cell, TileRef) { ++filled; });
    bench::print("the cells that they fill", filled / 10'485.76, "%");

    Document document(sketch.scene, sketch.art);
    BrushStroke stroke(sketch.scene, sketch.groundLayer, {Stamp::of(TileRef::of(sketch.tilesetId, 2))}, {100, 100}, 2);
    std::vector<double> steps;
    for (int x = 100; x <= 600; ++x) {
        steps.push_back(bench::fastest(1, [&] {
            stroke.moveTo({.cell = {x, 100 + x / 3}});
            document.showDraft(stroke.draft());
        }));
    }
    bench::print("the first step of a brush of radius 2, which compiles the rules", steps.front());
    std::ranges::sort(steps);
    bench::print("its median step, of 500", steps[250]);
    bench::print("its 99th percentile", steps[495]);

    const Grid squares{.shape = GridShape::Orthogonal, .tileWidth = 32, .tileHeight = 32};
    test::Sketch sheet(squares);
    const std::array<Pixel, 5> colours{0xFF508030, 0xFF3070B0, 0xFFD0C070, 0xFF806040, 0xFF909090};
    for (const TerrainMarks& marks : test::allCombinations(TerrainKind::Corners, 0, 4))
        sheet.addTile(test::markedPicture(squares, TerrainKind::Corners, marks, colours));
    const Tileset& tileset = *sheet.scene.tilesets.front();
    const std::vector<CellArt> art = cellArtOf(tileset, tileset.tileIds(), squares, *sheet.art);
    bench::print("reading the kind and the marks of 625 tiles",
                 bench::fastest(3, [&] { MarkReader::ofLikeliestKind(art, squares); }));
}
