#include "art/name_words.h"
#include "edit/painting.h"
#include "edit/terrain.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "images/measured_art.h"
#include "images/picture_files.h"
#include "land/marks/proposal.h"
#include "support/grids.h"
#include "support/land.h"
#include "support/places.h"
#include "support/suite.h"

#include <QTest>

using namespace terrace;
using namespace terrace::test;

class MarksTest : public QObject {
    Q_OBJECT

    static constexpr Grid squares{.shape = GridShape::Orthogonal, .tileWidth = 32, .tileHeight = 32};
    static constexpr std::array<Pixel, 4> colours{0xFF508030, 0xFF3070B0, 0xFFD0C070, 0xFFC4B068};

    static std::string asItIs(const char* text) { return text; }

    static Sketch sheetOf(const Grid& grid, TerrainKind kind, const std::vector<TerrainMarks>& tiles,
                          std::span<const Pixel> palette = colours)
    {
        Sketch sketch(grid);
        for (const TerrainMarks& marks : tiles)
            sketch.addTile(markedPicture(grid, kind, marks, palette));
        return sketch;
    }

    static Proposal proposalFor(const Sketch& sketch)
    {
        const Tileset& tileset = *sketch.scene.tilesets.front();
        return proposeSet(tileset, tileset.tileIds(), sketch.scene.grid, *sketch.art, asItIs);
    }

    /// The tiles whose marks are right, however the terrains are numbered.
    static int countRight(const std::map<int, TerrainMarks>& truth, const std::map<int, TerrainMarks>& guess,
                          TerrainKind kind)
    {
        std::map<std::pair<int, int>, int> pairs;
        for (const auto& [id, marks] : truth) {
            for (const int slot : markSlots(kind))
                ++pairs[{guess.at(id).at(slot), marks.at(slot)}];
        }
        std::map<int, int> meaning;
        std::set<int> taken;
        for (; !pairs.empty();
             pairs.erase(std::ranges::max_element(pairs, {}, [](const auto& each) { return each.second; }))) {
            const auto [guessed, real] =
                std::ranges::max_element(pairs, {}, [](const auto& each) { return each.second; })->first;
            if (!meaning.contains(guessed) && taken.insert(real).second)
                meaning[guessed] = real + 1;
        }
        return static_cast<int>(std::ranges::count_if(truth, [&](const auto& tile) {
            return std::ranges::all_of(markSlots(kind), [&](int slot) {
                return meaning[guess.at(tile.first).at(slot)] == tile.second.at(slot) + 1;
            });
        }));
    }

    static std::map<int, TerrainMarks> byId(const std::vector<TerrainMarks>& tiles)
    {
        std::map<int, TerrainMarks> all;
        for (const TerrainMarks& marks : tiles)
            all.emplace(all.size(), marks);
        return all;
    }

private slots:
    void theKindAndEveryMarkAreRead_data()
    {
        QTest::addColumn<Grid>("grid");
        QTest::addColumn<TerrainKind>("kind");
        QTest::addColumn<int>("lowest");
        QTest::addColumn<int>("highest");
        QTest::newRow("corners on squares") << squares << TerrainKind::Corners << 0 << 1;
        QTest::newRow("two like shades among three") << squares << TerrainKind::Corners << 1 << 3;
        QTest::newRow("corners on diamonds") << Grid() << TerrainKind::Corners << 0 << 2;
        QTest::newRow("roads on squares") << squares << TerrainKind::Edges << 0 << 1;
        QTest::newRow("two ways on diamonds") << Grid() << TerrainKind::Edges << 0 << 2;
        QTest::newRow("pointy roads") << hexagonalGrid() << TerrainKind::HexEdges << 0 << 1;
        QTest::newRow("flat roads") << hexagonalGrid(Shifted::Columns) << TerrainKind::HexEdges << 0 << 1;
    }
    void theKindAndEveryMarkAreRead()
    {
        QFETCH(Grid, grid);
        QFETCH(TerrainKind, kind);
        QFETCH(int, lowest);
        QFETCH(int, highest);
        const std::vector<TerrainMarks> tiles = allCombinations(kind, lowest, highest);
        const Proposal proposal = proposalFor(sheetOf(grid, kind, tiles));
        QCOMPARE(proposal.set.kind, kind);
        QCOMPARE(countRight(byId(tiles), proposal.set.marks, kind), std::ssize(tiles));
        QVERIFY(proposal.isConvincing);
        QVERIFY(missingCombinations(proposal.set, grid).empty());
        // The ground under roads is no terrain.
        QCOMPARE(proposal.set.marks.at(0) == TerrainMarks{}, isByEdges(kind));
    }

    void whereNothingIsDrawnThereIsNoTerrain()
    {
        std::vector<TerrainMarks> tiles = allCombinations(TerrainKind::Corners, 0, 1);
        tiles.erase(tiles.begin());
        const Proposal proposal =
            proposalFor(sheetOf(Grid(), TerrainKind::Corners, tiles, std::array<Pixel, 2>{0, colours[1]}));
        QVERIFY(proposal.set.marks == byId(tiles));
        QCOMPARE(proposal.set.terrains.at(0).name, "Water");
    }

    void oneCorrectionTeachesTheRest()
    {
        // Too few tiles to tell, by their symmetry, that the two sands differ.
        const std::vector<TerrainMarks> tiles{{0, 1, 0, 1, 0, 2, 0, 2},
                                              {0, 2, 0, 2, 0, 2, 0, 2},
                                              {0, 3, 0, 3, 0, 3, 0, 3},
                                              {0, 1, 0, 3, 0, 3, 0, 1},
                                              {0, 3, 0, 1, 0, 1, 0, 1}};
        const Sketch sketch = sheetOf(squares, TerrainKind::Corners, tiles);
        MarkReader reader(cellArtOf(*sketch.scene.tilesets.front(), std::array{0, 1, 2, 3, 4}, squares, *sketch.art),
                          squares, TerrainKind::Corners);
        QVERIFY(countRight(byId(tiles), reader.marks(), TerrainKind::Corners) < 5);
        reader.correct({2, 1}, 3);
        QCOMPARE(countRight(byId(tiles), reader.marks(), TerrainKind::Corners), 5);
        QCOMPARE(reader.marks().at(4).at(1), 3);
    }

    void aMarkThatFitsNeitherTerrainIsDoubtful()
    {
        Sketch sketch = sheetOf(squares, TerrainKind::Corners, allCombinations(TerrainKind::Corners, 0, 1));
        const TileRef odd = sketch.addTile(
            markedPicture(squares, TerrainKind::Corners, {0, 1}, std::array<Pixel, 2>{colours[0], 0xFF407870}));
        QVERIFY(proposalFor(sketch).reader->doubts() == (std::set<MarkPlace>{{odd.tileId(), 1}}));
    }

    void turnsAndMirrorsFillTheGaps_data()
    {
        QTest::addColumn<Reuse>("reuse");
        QTest::addColumn<int>("missing");
        QTest::newRow("none") << Reuse::None << 10;
        QTest::newRow("mirrored") << Reuse::Mirrored << 7;
        QTest::newRow("flipped") << Reuse::Flipped << 2;
        QTest::newRow("turned") << Reuse::Turned << 0;
    }
    void turnsAndMirrorsFillTheGaps()
    {
        QFETCH(Reuse, reuse);
        QFETCH(int, missing);
        const std::vector<TerrainMarks> tiles{{0, 1, 0, 1, 0, 1, 0, 1}, {0, 2, 0, 1, 0, 1, 0, 1},
                                              {0, 2, 0, 1, 0, 1, 0, 2}, {0, 2, 0, 1, 0, 2, 0, 1},
                                              {0, 1, 0, 2, 0, 2, 0, 2}, {0, 2, 0, 2, 0, 2, 0, 2}};
        Sketch sketch = sheetOf(squares, TerrainKind::Corners, tiles);
        const TerrainSet set{.terrains = {{}, {}}, .marks = byId(tiles), .reuse = reuse};
        QCOMPARE(std::ssize(missingCombinations(set, squares)), missing);

        sketch.scene.editTileset(Sketch::tilesetId)->terrainSets = {set};
        paintCells(sketch.scene, Sketch::groundLayer, setOf(squares, cellsAround(squares, {4, 4}, 3)),
                   {Stamp::of(TileRef::of(Sketch::tilesetId, 0))}, {});
        TerrainStroke stroke(sketch.scene, Sketch::groundLayer, {Sketch::tilesetId, 0, 2}, 0, {.cell = {4, 4}});
        stroke.moveTo({.cell = {4, 4}});
        QCOMPARE(stroke.missing().empty(), missing == 0);
        QCOMPARE(brokenJoins(stroke.draft(), stroke.draft().layers.front(), 9).empty(), missing == 0);
    }

    void artThatStandsUpIsOnlyMirrored()
    {
        const auto allowed = [](const Grid& grid, Picture picture) {
            Sketch sketch(grid);
            sketch.addTile(std::move(picture));
            return reuseAllowedBy(cellArtOf(*sketch.scene.tilesets.front(), std::array{0}, grid, *sketch.art), grid);
        };
        QCOMPARE(allowed(squares, cellPicture(squares, colours[0])), Reuse::Turned);
        QCOMPARE(allowed({}, cellPicture({}, colours[0])), Reuse::Flipped);
        QCOMPARE(allowed({}, boxPicture({}, {1, 1}, 20, colours[0])), Reuse::Mirrored);
    }

    void otherPeoplesSetsAreRead_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<Grid>("grid");
        QTest::addColumn<int>("least");
        QTest::newRow("tall grass, drawn above its cell")
            << "mapeditor+tiled/tests/wangtiles/grassAndWater.tsx" << Grid() << 24;
        QTest::newRow("four terrains") << "mapeditor+tiled/examples/desert.tsx" << squares << 48;
        QTest::newRow("ways off the middle") << "mapeditor+tiled/tests/wangtiles/walkways.tsx" << squares << 80;
        QTest::newRow("blobs") << "mapeditor+tiled/tests/wangtiles/wangblob.tsx" << squares << 49;
        QTest::newRow("nine terrains") << "tales+sourceoftales/tiles/terrain.tsx" << squares << 450;
        QTest::newRow("two sands") << "valaczka+callofsuli/server/rpg/tileset/groundSand/groundSand.tsx"
                                   << Grid{.tileWidth = 128, .tileHeight = 64} << 96;
    }
    void otherPeoplesSetsAreRead()
    {
        QFETCH(QString, file);
        QFETCH(Grid, grid);
        QFETCH(int, least);
        if (corpusPath().isEmpty())
            QSKIP("There is no corpus.");
        const auto art = makeArtLibrary();
        const Tileset tileset = loadTileset(corpusPath(file), *art);
        const TerrainSet& truth = tileset.terrainSets.front();
        std::vector<int> ids;
        for (const auto& tile : truth.marks)
            ids.push_back(tile.first);
        const Proposal proposal = proposeSet(tileset, ids, grid, *art, asItIs);
        QCOMPARE(proposal.set.kind, truth.kind);
        QCOMPARE_GE(countRight(truth.marks, proposal.set.marks, truth.kind), least);
    }

    void aKitOfFringesIsReadAsItsNamesSay()
    {
        if (corpusPath().isEmpty())
            QSKIP("There is no corpus.");
        const auto art = makeArtLibrary();
        const Grid grid = hexagonalGrid(Shifted::Columns, 72, 72, 36);
        Tileset tileset = tilesetOfPictures({corpusPath("kits/hex-fringes")}, *art);
        standOnGrid(tileset, grid, *art, {});
        const TerrainSet set = evidentSet(tileset, grid, *art, asItIs).value_or(TerrainSet());
        QCOMPARE(set.use, TerrainUse::Fringes);
        QCOMPARE(set.marks.size(), 24);
        for (const auto& [id, marks] : set.marks) {
            const std::vector<std::string> words = wordsOfName(tileset.tile(id).name());
            for (int side = 0; const char* compass : {"se", "s", "sw", "nw", "n", "ne"})
                QVERIFY2((marks.at(side++) != 0) == (std::ranges::count(words, compass) > 0),
                         tileset.tile(id).name().c_str());
        }
        const auto rank = [&](const char* name) {
            return std::ranges::find(set.terrains, name, &Terrain::name) - set.terrains.begin();
        };
        QCOMPARE(rank("Ocean"), 0);
        QVERIFY(rank("Coast") < rank("Beach") && rank("Beach") < rank("Green"));
        QCOMPARE(set.terrains.at(rank("Green")).wholeTileIds.size(), 3);
    }
};

TERRACE_TEST(MarksTest)
#include "marks_test.moc"
