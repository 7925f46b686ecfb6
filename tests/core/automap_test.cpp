#include "edit/layers.h"
#include "edit/props.h"
#include "formats/rules_file.h"
#include "formats/safe_file.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "land/automap/automap_board.h"
#include "land/deriver.h"
#include "support/grids.h"
#include "support/sketch.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class AutomapTest : public QObject {
    Q_OBJECT

    /// A map, and rule maps with the same tiles in a folder.
    struct Folder : Sketch {
        explicit Folder(const Grid& grid = {.shape = GridShape::Orthogonal, .columns = 10, .rows = 10})
            : Sketch(grid)
        {
            for (int id = 0; id < 4; ++id)
                addTile(cellPicture(grid, distinctColour(id)));
            scene = withArtIn(files.path());
            scene.layers.resize(1);
            scene.layers.front().name = "Ground";
        }

        /// Each row of a layer is a string, with a digit for each tile.
        Scene ruleMap(const std::vector<std::pair<std::string, QStringList>>& layers) const
        {
            Scene rules = scene;
            rules.layers.clear();
            for (const auto& [name, rows] : layers) {
                TileMap& tiles = rules.editLayer(addLayer(rules, LayerKind::Tiles, name))->tiles;
                forEachCellIn({0, 0, static_cast<int>(rows.front().size()), static_cast<int>(rows.size())},
                              [&, &all = rows](Cell cell) {
                                  if (all[cell.y][cell.x].isDigit())
                                      tiles.set(cell, tile(all[cell.y][cell.x].digitValue()));
                              });
            }
            return rules;
        }

        Scene applied(const Scene& rules, const AutomapJob& job = {}) const
        {
            saveScene(rules, files.filePath("rule.tmx"), *disk);
            Scene result = scene;
            applyRules(result, loadRules(files.filePath("rule.tmx"), {}, *disk), job, *disk, {});
            return result;
        }

        QTemporaryDir files;
        std::shared_ptr<ArtLibrary> disk = makeArtLibrary();
    };

    static TileRef tile(int id) { return TileRef::of(Sketch::tilesetId, id); }

    static std::vector<Cell> cellsOn(const Scene& scene, const char* name)
    {
        CellSet cells;
        if (const Layer* layer = scene.layer(layerNamed(scene, LayerKind::Tiles, name)))
            layer->tiles.forEach([&](Cell cell, TileRef) { cells.set(cell, true); });
        return cellsOf(cells);
    }

private slots:
    void aRuleKeepsItsShapeOnEveryRow_data() { addGridRows(); }
    void aRuleKeepsItsShapeOnEveryRow()
    {
        QFETCH(Grid, grid);
        grid.columns = grid.rows = 10;
        Folder folder(grid);
        const Axial step = grid.toAxial({1, 1}) - grid.toAxial({0, 0});
        for (const Cell cell : {Cell{2, 2}, Cell{5, 5}}) {
            folder.paint(Sketch::groundLayer, cell, tile(0));
            folder.paint(Sketch::groundLayer, grid.moved(cell, step), tile(1));
        }
        const Scene result =
            folder.applied(folder.ruleMap({{"input_Ground", {"0.", ".1"}}, {"output_Top", {"..", ".2"}}}));
        QCOMPARE(cellsOn(result, "Top"), (std::vector{grid.moved({2, 2}, step), grid.moved({5, 5}, step)}));
        QCOMPARE(result.tilesets.size(), 1);
    }

    void inTheOlderFormABlankCellMeansAnotherTile()
    {
        Folder folder;
        for (const auto& [cell, id] : {std::pair(Cell{1, 1}, 0), {{2, 1}, 0}, {{3, 1}, 1}, {{5, 5}, 0}})
            folder.paint(Sketch::groundLayer, cell, tile(id));
        QCOMPARE(cellsOn(folder.applied(
                             folder.ruleMap({{"Regions", {"33"}}, {"Input_Ground", {"0."}}, {"Output_Top", {"2."}}})),
                         "Top"),
                 (std::vector{Cell{2, 1}}));
    }

    void theSeedDecidesTheLots()
    {
        Folder folder;
        forEachCellIn({0, 0, 10, 10}, [&](Cell cell) { folder.paint(Sketch::groundLayer, cell, tile(0)); });
        Scene rules = folder.ruleMap({{"input_Ground", {"0"}}, {"output1_Rare", {"1"}}, {"output2_Common", {"2"}}});
        rules.layers.back().properties = {{.name = "probability", .type = "float", .value = "4"}};
        const auto rare = [&](std::uint32_t seed) { return cellsOn(folder.applied(rules, {.seed = seed}), "Rare"); };
        QCOMPARE(rare(1), rare(1));
        QVERIFY(rare(1) != rare(2));
        QVERIFY(rare(1).size() > 8 && rare(1).size() < 34);
    }

    void whileDrawingOnlyTheStrokeIsLookedAt()
    {
        Folder folder;
        folder.paint(Sketch::groundLayer, {1, 1}, tile(0));
        const Scene before = folder.scene;
        folder.paint(Sketch::groundLayer, {7, 7}, tile(0));
        const Scene rules = folder.ruleMap({{"input_Ground", {"0."}}, {"output_Top", {".2"}}});
        QCOMPARE(cellsOn(folder.applied(rules, jobOfDrawing(folder.scene, before)), "Top"), (std::vector{Cell{8, 7}}));
        QVERIFY(folder.applied(rules, {.changedLayers = {"Other"}}) == folder.scene);
    }

    void objectsAreCopiedWithTheirPlace()
    {
        Folder folder;
        folder.paint(Sketch::groundLayer, {4, 3}, tile(0));
        Scene rules = folder.ruleMap({{"input_Ground", {"0"}}});
        addProp(rules, addLayer(rules, LayerKind::Props, "output_Things"),
                {.name = "spawn", .shape = PropShape::Point, .position = {10, 6}});
        const std::vector<Prop> props = folder.applied(rules).layers.back().props.toVector();
        QCOMPARE(props.size(), 1);
        QCOMPARE(props.front().position, Vec2(4 * 64 + 10, 3 * 32 + 6));
    }

    void listsAreReadAsPeopleWriteThem_data()
    {
        QTest::addColumn<QByteArray>("list");
        QTest::addColumn<int>("maps");
        QTest::addColumn<QString>("error");
        QTest::newRow("plain") << QByteArray("sub/a.tmx\n") << 1 << "";
        QTest::newRow("from Windows") << QByteArray("\xEF\xBB\xBF# walls\r\n .\\Sub\\A.TMX \r\n// more\r\n") << 1 << "";
        QTest::newRow("filters") << QByteArray("[cave*]\nsub/a.tmx\nsub/more.txt\n[TOWN*]\nsub/more.txt\nsub/more.txt")
                                 << 2 << "";
        QTest::newRow("missing") << QByteArray("\nsub/b.tmx") << 0
                                 << "rules.txt, line 2: the file \"sub/b.tmx\" is missing";
        QTest::newRow("itself") << QByteArray("./rules.txt") << 0 << "includes this list again";
        QTest::newRow("each other") << QByteArray("sub/back.txt") << 0 << "back.txt, line 1: \"../rules.txt\" includes";
        QTest::newRow("no rule map") << QByteArray("town.tmx") << 0 << "town.tmx: a rule map needs";
    }
    void listsAreReadAsPeopleWriteThem()
    {
        QFETCH(QByteArray, list);
        QFETCH(int, maps);
        QFETCH(QString, error);
        const Folder folder;
        const QString town = folder.files.filePath("town.tmx");
        makeFolder(folder.files.filePath("sub"));
        saveScene(folder.scene, town, *folder.disk);
        saveScene(folder.ruleMap({{"input_Ground", {"0"}}, {"output_Top", {"1"}}}), folder.files.filePath("sub/a.tmx"),
                  *folder.disk);
        writeFile(folder.files.filePath("sub/more.txt"), "a.tmx");
        writeFile(folder.files.filePath("sub/back.txt"), "../rules.txt");
        writeFile(folder.files.filePath("rules.txt"), list);
        try {
            QCOMPARE(std::ssize(loadRules(findRulesFile(town), town, *folder.disk).maps), maps);
            QVERIFY(error.isEmpty());
        } catch (const FileError& thrown) {
            QVERIFY2(!error.isEmpty() && thrown.message().contains(error), qPrintable(thrown.message()));
        }
    }
};

TERRACE_TEST(AutomapTest)
#include "automap_test.moc"
