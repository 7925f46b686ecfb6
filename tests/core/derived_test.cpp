#include "analysis/problem.h"
#include "edit/layers.h"
#include "edit/map_extent.h"
#include "edit/painting.h"
#include "edit/props.h"
#include "grid/lattice.h"
#include "land/cliffs.h"
#include "land/edges.h"
#include "land/fringes.h"
#include "land/rules/rule_making.h"
#include "session/document.h"
#include "support/drawn_parts.h"
#include "support/grids.h"
#include "support/land.h"
#include "support/suite.h"

#include <QTest>

using namespace terrace;
using namespace terrace::test;

class DerivedTest : public QObject {
    Q_OBJECT

    static constexpr int ground = Sketch::groundLayer;

    static CellTest is(const char* terrain, Axial offset = {}, bool negated = false)
    {
        return {.offset = offset, .negated = negated, .layerId = ground, .terrains = {terrain}};
    }

    static int addRules(Sketch& sketch, std::vector<Rule> rules, LayerKind kind = LayerKind::Tiles)
    {
        const int id = addRuleLayer(sketch.scene, kind, "Rules", ground);
        sketch.scene.editDerivedOf(id)->rules = std::move(rules);
        Follower(sketch.art).refresh(sketch.scene);
        return id;
    }

    static std::vector<Cell> cellsOn(const Scene& scene, int layerId)
    {
        CellSet cells;
        scene.layer(layerId)->tiles.forEach([&](Cell cell, TileRef) { cells.set(cell, true); });
        scene.derivedOf(layerId)->props.forEach([&](Cell cell, int) { cells.set(cell, true); });
        return cellsOf(cells);
    }

    /// What the derived layers show, whatever ids their props and their further layers have.
    static std::set<std::tuple<std::string, Cell, TileRef, double>> shownBy(const Scene& scene)
    {
        std::set<std::tuple<std::string, Cell, TileRef, double>> shown;
        for (const Layer& layer : scene.layers) {
            layer.tiles.forEach([&](Cell cell, TileRef tile) { shown.emplace(layer.name, cell, tile, 0); });
            layer.props.forEach([&](const Prop& prop) {
                shown.emplace(layer.name, Cell(), prop.tile, prop.position.x + 1e4 * prop.position.y);
            });
        }
        return shown;
    }

    static std::vector<TerrainMarks> stackAt(const Scene& scene, Cell cell)
    {
        std::vector<TerrainMarks> stack;
        for (const int id : scene.derived.front().layerIds) {
            if (const TileRef tile = scene.layer(id)->tiles.at(cell))
                stack.push_back(scene.tilesets.front()->terrainSets.front().marks.at(tile.tileId()));
        }
        return stack;
    }

    static Grid sized(Grid grid, int side)
    {
        grid.columns = grid.rows = side;
        return grid;
    }

private slots:
    void theOrderOfPaintingDoesNotMatter_data() { addGridRows(); }
    void theOrderOfPaintingDoesNotMatter()
    {
        QFETCH(Grid, grid);
        grid = sized(grid, 40);
        grid.endless = grid.parity == Parity::Even;
        LandSketch sketch(grid);
        const std::vector<TileRef> tiles{sketch.tileOf(sketch.sea), sketch.tileOf(sketch.sand),
                                         sketch.tileOf(sketch.grass)};
        addFringeLayer(sketch.scene, ground, "Fringes");
        addRules(sketch,
                 {{.tests = {is("Sand"), is("Sea", {2, -1})},
                   .outputs = {{{}, {tiles[0]}}, {{1, 1}, tiles}},
                   .turns = true,
                   .mirrors = true,
                   .chance = 0.7},
                  {.seed = 1, .tests = {is("Sea"), is("Grass", {1, 0})}, .edgeTerrain = "Stream"},
                  {.seed = 2,
                   .tests = {{.offset = {0, 1}, .kind = CellTest::Kind::Rises, .lowest = 1, .highest = 99}},
                   .outputs = {{{}, tiles}}}});
        addRules(
            sketch,
            {{.tests = {is("Sea", {}, true)}, .outputs = {{{}, tiles}}, .noiseSize = 4, .spacing = 2, .scatter = 1}},
            LayerKind::Props);
        Follower follower(sketch.art);
        Scene stepwise = sketch.scene;
        Dice dice(4);
        for (int step = 0; step < 60; ++step) {
            const Cell middle{dice.between(24, 39), dice.between(24, 39)};
            const CellSet cells = setOf(grid, cellsAround(grid, middle, dice.between(0, 2)));
            const Ink ink{Stamp::of(step % 9 == 8 ? TileRef() : tiles[dice.between(0, 2)])};
            const Scene before = stepwise;
            for (Scene* scene : {&stepwise, &sketch.scene}) {
                paintCells(*scene, ground, cells, ink, {});
                scene->heights.set(middle, static_cast<std::int16_t>(step % 2));
            }
            follower.follow(stepwise, before);
        }
        follower.refresh(sketch.scene);
        QVERIFY(shownBy(stepwise) == shownBy(sketch.scene));
        for (const Derived& derived : stepwise.derived) {
            QVERIFY(derived.pinned.isEmpty());
            QVERIFY(cellsOn(stepwise, derived.layerIds.front()).size() > 2);
        }
    }

    void aPatternHoldsOnEveryRowAndInEveryTurn_data() { addGridRows(); }
    void aPatternHoldsOnEveryRowAndInEveryTurn()
    {
        QFETCH(Grid, grid);
        LandSketch sketch(sized(grid, 12));
        sketch.fill(sketch.grass);
        std::vector<Cell> around;
        for (const Cell pond : {Cell{3, 3}, Cell{8, 8}}) {
            sketch.paint(ground, pond, sketch.tileOf(sketch.sea));
            std::ranges::copy(neighbours(grid, pond), std::back_inserter(around));
        }
        Rule rule{.tests = {is("Grass"), is("Sea", {1, 0})}, .outputs = {{{}, {sketch.tileOf(sketch.sand)}}}};
        QCOMPARE(cellsOn(sketch.scene, addRules(sketch, {rule})),
                 (std::vector{grid.moved({3, 3}, {-1, 0}), grid.moved({8, 8}, {-1, 0})}));
        rule.turns = true;
        std::ranges::sort(around);
        QCOMPARE(cellsOn(sketch.scene, addRules(sketch, {rule})), around);
    }

    void chanceNoiseAndSpacingThinARuleOut()
    {
        LandSketch sketch(sized(hexagonalGrid(), 100));
        sketch.fill(sketch.grass);
        const auto placesOf = [&](Rule rule) {
            rule.outputs = {{{}, {sketch.tileOf(sketch.sand)}}};
            return cellsOn(sketch.scene, addRules(sketch, {rule}));
        };
        QVERIFY(std::abs(std::ssize(placesOf({.chance = 0.2})) - 2000) < 150);
        const std::vector<Cell> patches = placesOf({.noiseSize = 4, .noiseCover = 0.3});
        QVERIFY(std::abs(std::ssize(patches) - 3000) < 500);
        QVERIFY(std::ranges::count_if(patches,
                                      [&](Cell cell) {
                                          return std::ranges::binary_search(patches, Cell{cell.x + 1, cell.y});
                                      })
                > std::ssize(patches) * 7 / 10);
        const std::vector<Cell> spaced = placesOf({.spacing = 3});
        QVERIFY(spaced.size() > 200);
        for (const Cell cell : spaced)
            QCOMPARE(std::ranges::count_if(spaced,
                                           [&](Cell other) { return distance(sketch.scene.grid, cell, other) <= 3; }),
                     1);
    }

    void theFirstRuleThatFitsIsUsedAndNamed()
    {
        LandSketch sketch(sized({}, 8));
        sketch.fill(sketch.grass);
        sketch.paint(ground, {2, 2}, sketch.tileOf(sketch.sand));
        std::vector<Rule> rules(100, {.tests = {is("Sea")}, .outputs = {{{}, {sketch.tileOf(sketch.sea)}}}});
        rules[3] = {.enabled = false, .outputs = rules[3].outputs};
        rules[70].tests = {is("Sand")};
        rules[90] = {.outputs = {{{}, {sketch.tileOf(sketch.grass)}}}};
        const int id = addRules(sketch, rules);
        QCOMPARE(sketch.scene.layer(id)->tiles.at({2, 2}), sketch.tileOf(sketch.sea));
        QCOMPARE(Follower(sketch.art).ruleAt(sketch.scene, id, {2, 2}), 70);
        QCOMPARE(Follower(sketch.art).ruleAt(sketch.scene, id, {3, 2}), 90);
    }

    void handworkIsPinnedAndAStrokeIsOneStep()
    {
        LandSketch sketch(sized({}, 8));
        const TileRef mark = sketch.tileOf(sketch.sea);
        const int tiles = addRules(sketch, {{.tests = {is("Sand")}, .outputs = {{{}, {mark}}}}});
        const int props = addRules(sketch, {{.tests = {is("Sand")}, .outputs = {{{}, {mark}}}}}, LayerKind::Props);
        Document document(sketch.scene, sketch.art);
        BrushStroke stroke(sketch.scene, ground, {Stamp::of(sketch.tileOf(sketch.sand))}, {1, 1});
        for (const int x : {1, 2, 3}) {
            stroke.moveTo({.cell = {x, 1}});
            document.showDraft(stroke.draft());
            QCOMPARE(std::ssize(cellsOn(document.scene(), tiles)), x);
        }
        document.commitDraft("paint");
        QCOMPARE(document.history().index(), 1);
        QCOMPARE(document.scene().layer(props)->props.size(), 3);

        document.edit("by hand", [&](Scene& scene) {
            scene.editLayer(tiles)->tiles.set({5, 5}, mark);
            moveProps(scene, std::array{scene.derivedOf(props)->props.at({2, 1})}, {5, 0});
        });
        document.edit("erase", [&](Scene& scene) { scene.editLayer(ground)->tiles = {}; });
        QCOMPARE(cellsOn(document.scene(), tiles), (std::vector{Cell{5, 5}}));
        QCOMPARE(document.scene().layer(props)->props.size(), 1);
        document.edit("crop", [&](Scene& scene) { cropMap(scene, {1, 1, 8, 8}, false); });
        QCOMPARE(cellsOn(document.scene(), tiles), (std::vector{Cell{4, 4}}));
        document.edit("unpin", [&](Scene& scene) {
            setPinned(scene, tiles, setOf(scene.grid, std::array{Cell{4, 4}}), false);
        });
        QVERIFY(cellsOn(document.scene(), tiles).empty());

        document.goToStep(1);
        document.edit("bake", [&](Scene& scene) { bakeLayer(scene, tiles); });
        document.edit("erase", [&](Scene& scene) { scene.editLayer(ground)->tiles = {}; });
        QCOMPARE(document.scene().layer(tiles)->tiles.at({2, 1}), mark);
        QVERIFY(document.scene().layer(props)->props.isEmpty());
    }

    void onlyWhatDiffersFromTheRulesIsPinned()
    {
        LandSketch sketch(sized({}, 8));
        const TileRef mark = sketch.tileOf(sketch.sea);
        const TileRef sand = sketch.tileOf(sketch.sand);
        const int id = addRules(sketch, {{.tests = {is("Sand")}, .outputs = {{{}, {mark}}}}});
        sketch.scene.editLayer(ground)->tiles.set({1, 1}, sand);
        Document document(sketch.scene, sketch.art);
        document.edit("derive again", [&](Scene& scene) { Follower(sketch.art).refresh(scene); });
        QCOMPARE(cellsOn(document.scene(), id), (std::vector{Cell{1, 1}}));
        QVERIFY(document.scene().derivedOf(id)->pinned.isEmpty());

        document.edit("both layers", [&](Scene& scene) {
            scene.editLayer(ground)->tiles.set({2, 1}, sand);
            scene.editLayer(id)->tiles.set({5, 5}, mark);
        });
        QCOMPARE(cellsOn(document.scene(), id), (std::vector<Cell>{{1, 1}, {2, 1}, {5, 5}}));
    }

    void mergingKeepsTheRulesAndSparesDerivedLayers()
    {
        LandSketch sketch(sized({}, 8));
        const int upper = addLayer(sketch.scene, LayerKind::Tiles, "Upper", ground);
        const int id = addRuleLayer(sketch.scene, LayerKind::Tiles, "Rules", upper);
        sketch.scene.editDerivedOf(id)->rules = std::vector<Rule>{
            {.tests = {{.layerId = upper, .terrains = {"Sand"}}}, .outputs = {{{}, {sketch.tileOf(sketch.sea)}}}}};
        sketch.scene.editLayer(upper)->tiles.set({1, 1}, sketch.tileOf(sketch.sand));
        QCOMPARE(mergeTarget(sketch.scene, addLayer(sketch.scene, LayerKind::Tiles, "Top", id)), 0);
        Document document(sketch.scene, sketch.art);
        document.edit("merge", [&](Scene& scene) { mergeLayerDown(scene, upper); });
        QCOMPARE(cellsOn(document.scene(), id), (std::vector{Cell{1, 1}}));
    }

    void fringesStackByPriority()
    {
        LandSketch sketch(hexagonalGrid());
        const Grid grid = sketch.scene.grid;
        sketch.fill(sketch.sea);
        addFringeLayer(sketch.scene, ground, "Fringes");
        const std::vector<Cell> around = neighbours(grid, {4, 4});
        sketch.paint(ground, around[0], sketch.tileOf(sketch.grass));
        Follower(sketch.art).refresh(sketch.scene);
        QCOMPARE(cellsOn(sketch.scene, sketch.scene.derived.front().layerIds.front()).size(), 6);

        sketch.paint(ground, around[1], sketch.tileOf(sketch.grass));
        sketch.paint(ground, around[3], sketch.tileOf(sketch.sand));
        Follower(sketch.art).refresh(sketch.scene);
        QVERIFY(stackAt(sketch.scene, {4, 4}) == (std::vector<TerrainMarks>{{0, 0, 0, 2}, {3, 3}}));
        QVERIFY(stackAt(sketch.scene, around[0]).empty());

        sketch.terrain(sketch.sand).linesShores = true;
        Follower(sketch.art).refresh(sketch.scene);
        QCOMPARE(stackAt(sketch.scene, {4, 4}).size(), 4);
    }

    void aStreamRunsFromCornerToCorner_data() { addGridRows(); }
    void aStreamRunsFromCornerToCorner()
    {
        QFETCH(Grid, grid);
        LandSketch sketch(sized(grid, 12));
        const std::vector<Vec2> outline = sketch.scene.grid.outline({5, 5});
        EdgeStroke stroke(sketch.scene, ground, sketch.stream, false, outline.back());
        for (const Vec2 corner : outline)
            stroke.moveTo({corner});
        sketch.scene = stroke.draft();
        Follower(sketch.art).refresh(sketch.scene);
        int pictures = 0;
        for (const int id : sketch.scene.derived.front().layerIds)
            pictures += static_cast<int>(cellsOn(sketch.scene, id).size());
        QCOMPARE(pictures, std::ssize(outline));
        QCOMPARE(snappedFoot(sketch.scene.grid, outline[1] + Vec2(1, 1), {1, 1}, snapToCorners) - outline[1], Vec2(0));
    }

    void slopesStandAgainstAStepOfTheirHeight()
    {
        Sketch sketch(sized(kitGrid, 8));
        for (int quarters = 0; quarters < 4; ++quarters)
            addKitPiece(sketch, "slope", inKitCell({{{0, 0}, {1, 1}, 0, 48, true, Rise::PlusX}}, quarters));
        sketch.scene.heights.set({2, 2}, 48);
        sketch.scene.heights.set({6, 6}, 200);
        const int id = addCliffLayer(sketch.scene, sketch.stage()->looks(), "Cliffs", ground);
        QVERIFY(id != 0);
        Follower(sketch.art).refresh(sketch.scene);
        QCOMPARE(cellsOn(sketch.scene, id), (std::vector<Cell>{{2, 1}, {1, 2}, {3, 2}, {2, 3}}));
        QCOMPARE(sketch.scene.layer(id)->tiles.at({1, 2}).tileId(), 0);
    }

    void anExampleBecomesARule()
    {
        LandSketch sketch(sized({}, 12));
        sketch.fill(sketch.grass);
        for (const Cell pond : {Cell{2, 2}, Cell{8, 8}})
            sketch.paint(ground, pond, sketch.tileOf(sketch.sea));
        sketch.addProp(sketch.addBoxTile({0.5, 0.5}, 30, 0xFF206020), {3.5, 2.5});
        const std::optional<RuleExample> example =
            ruleFromExample(*sketch.stage(), setOf(sketch.scene.grid, std::array{Cell{2, 2}, Cell{3, 2}}));
        QVERIFY(example);
        const int id = addExampleRule(sketch.scene, *example, "Reeds");
        Follower(sketch.art).refresh(sketch.scene);
        QCOMPARE(sketch.scene.layer(id)->kind, LayerKind::Props);
        QVERIFY(std::ranges::any_of(cellsOn(sketch.scene, id), [&](Cell cell) {
            return distance(sketch.scene.grid, cell, {8, 8}) == 1;
        }));
        QVERIFY(!ruleFromExample(*sketch.stage(), setOf(sketch.scene.grid, std::array{Cell{6, 2}})));
    }

    void aFileThatWasChangedElsewhereIsNoted()
    {
        LandSketch sketch(sized({}, 8));
        const int id = addRules(sketch, {{.tests = {is("Sand")}, .outputs = {{{}, {sketch.tileOf(sketch.sea)}}}}});
        const auto note = [&] {
            const std::vector<Problem> problems = findProblems(*sketch.stage());
            const auto found =
                std::ranges::find_if(problems, [](const Problem& each) { return each.is("stale-layer"); });
            return found != problems.end() ? found->fix : Fix();
        };
        QVERIFY(!note());
        sketch.paint(ground, {1, 1}, sketch.tileOf(sketch.sand));
        QVERIFY(note());
        applyFix(sketch.scene, *sketch.stage(), note());
        QCOMPARE(cellsOn(sketch.scene, id), (std::vector{Cell{1, 1}}));
    }
};

TERRACE_TEST(DerivedTest)
#include "derived_test.moc"
