#include "analysis/problem.h"
#include "draw/shapes.h"
#include "edit/arranging.h"
#include "edit/groups.h"
#include "edit/layers.h"
#include "edit/prefabs.h"
#include "edit/props.h"
#include "edit/terrain.h"
#include "edit/tilesets.h"
#include "edit/vertices.h"
#include "model/sheet_resize.h"
#include "reports/search.h"
#include "support/grids.h"
#include "support/sketch.h"
#include "support/suite.h"

#include <QTest>

using namespace terrace;
using namespace terrace::test;

class PropEditingTest : public QObject {
    Q_OBJECT

    static Vec2 footOf(const Sketch& sketch, int id) { return sketch.stage()->prop(id).foot(); }
    static bool isNear(Vec2 a, Vec2 b) { return lengthOf(a - b) < 0.001; }

private slots:
    void aPrefabKeepsItsLayoutGroupsAndReferences_data() { addGridRows(); }
    void aPrefabKeepsItsLayoutGroupsAndReferences()
    {
        QFETCH(Grid, grid);
        Sketch sketch(grid);
        const std::array ids{sketch.addBox({1, 1}, {1, 1}, 20), sketch.addBox({3, 2}, {1, 1}, 20, 8)};
        groupProps(sketch.scene, ids, "pair");
        sketch.scene.editProp(ids[0])->properties = {{"next", "object", {}, std::to_string(ids[1])}};
        const Prefab prefab = capturePrefab(*sketch.stage(), ids);

        const std::vector<int> copies = placePrefab(sketch.scene, Sketch::propLayer, prefab, {301, 207});
        QCOMPARE(copies.size(), 2);
        QVERIFY(isNear(footOf(sketch, copies[1]) - footOf(sketch, copies[0]),
                       footOf(sketch, ids[1]) - footOf(sketch, ids[0])));
        QVERIFY(isNear(footOf(sketch, copies[0]), {301, 207}) || isNear(footOf(sketch, copies[1]), {301, 207}));
        QCOMPARE(sketch.scene.prop(copies[1])->elevation, 8);
        QCOMPARE(sketch.scene.prop(copies[0])->properties.front().value, std::to_string(copies[1]));
        QCOMPARE(withGroupMates(sketch.scene, std::array{copies[1]}), copies);
    }

    void transformsKeepAFootAndUndoEachOther_data() { addGridRows(); }
    void transformsKeepAFootAndUndoEachOther()
    {
        QFETCH(Grid, grid);
        Sketch sketch(grid);
        std::vector ids{sketch.addBox({1, 1}, {2, 1}, 20)};
        const Vec2 foot = footOf(sketch, ids[0]);
        transformProps(sketch.scene, *sketch.stage(), ids, {.flipsX = true, .scale = 2, .degrees = 30});
        QVERIFY(isNear(footOf(sketch, ids[0]), foot));
        QVERIFY(sketch.scene.prop(ids[0])->tile.has(TileRef::flipX));

        const std::array<Vec2, 3> corners{{{200, 100}, {210, 160}, {120, 170}}};
        for (const PropShape shape : {PropShape::Rectangle, PropShape::Polygon})
            ids.push_back(addProp(sketch.scene, Sketch::propLayer, shapeThrough(shape, grid, corners)));
        const Scene before = sketch.scene;
        const double mirror = 2 * middleOfProps(*sketch.stage(), ids).x;
        transformProps(sketch.scene, *sketch.stage(), ids, {.flipsX = true});
        for (const int id : {ids[1], ids[2]}) {
            const std::vector<Vec2> flipped = shapeOutline(*sketch.scene.prop(id), grid);
            for (const Vec2 was : shapeOutline(*before.prop(id), grid))
                QVERIFY(std::ranges::any_of(flipped, [&](Vec2 now) { return isNear(now, {mirror - was.x, was.y}); }));
        }
        transformProps(sketch.scene, *sketch.stage(), ids, {.flipsX = true});
        QVERIFY(isNear(footOf(sketch, ids[0]), foot));
    }

    void aDraggedVertexLandsUnderThePointer_data() { addGridRows(); }
    void aDraggedVertexLandsUnderThePointer()
    {
        QFETCH(Grid, grid);
        Dice dice(3);
        for (const PropShape shape : {PropShape::Rectangle, PropShape::Ellipse, PropShape::Polygon, PropShape::Path}) {
            Prop prop = shapeThrough(shape, grid,
                                     std::array{dice.point(200), dice.point(200), dice.point(200), dice.point(200)});
            prop.rotation = dice.between(0, 359);
            prop.elevation = 12;
            const Vec2 opposite = verticesOf(prop, grid)[3];
            const Vec2 target = dice.point(200);
            moveVertex(prop, grid, 1, target);
            for (const Vec2 wanted : {target, opposite})
                QVERIFY(
                    std::ranges::any_of(verticesOf(prop, grid), [&](Vec2 vertex) { return isNear(vertex, wanted); }));
        }
    }

    void aligningMovesGroupsAsOne()
    {
        Sketch sketch;
        const std::array ids{sketch.addBox({1, 1}, {1, 1}, 20), sketch.addBox({3, 2}, {1, 1}, 20),
                             sketch.addBox({6, 8}, {1, 1}, 40)};
        groupProps(sketch.scene, std::span(ids).first(2), "pair");
        const Vec2 apart = footOf(sketch, ids[1]) - footOf(sketch, ids[0]);
        alignProps(sketch.scene, *sketch.stage(), ids, PropAlignment::Left);
        QCOMPARE(sketch.stage()->prop(ids[0]).bounds().left, sketch.stage()->prop(ids[2]).bounds().left);
        QCOMPARE(footOf(sketch, ids[1]) - footOf(sketch, ids[0]), apart);
        alignProps(sketch.scene, *sketch.stage(), std::span(ids).last(2), PropAlignment::AlongX);
        QCOMPARE(sketch.scene.grid.pixelToGround(footOf(sketch, ids[1])).y, 8.5);
    }

    void aPropDraggedOntoARaisedCellStaysUnderThePointer()
    {
        Sketch sketch;
        const Grid& grid = sketch.scene.grid;
        const int id = sketch.addBox({1, 1}, {1, 1}, 20);
        sketch.scene.heights.set({6, 6}, 32);
        PropMove move(*sketch.stage(), {id}, id, footOf(sketch, id), 0);
        move.moveTo({grid.cellCentre({6, 6}) - Vec2(0, 32)});
        sketch.scene = move.draft();
        QCOMPARE(footOf(sketch, id), grid.cellCentre({6, 6}));
    }

    void mergingKeepsPropsWhereTheyAreSeen()
    {
        Sketch sketch;
        const int id = sketch.addBox({2, 2}, {1, 1}, 20);
        const int lower = addLayer(sketch.scene, LayerKind::Props, "lower", Sketch::wallLayer);
        sketch.scene.editLayer(Sketch::propLayer)->offset = {0, -48};
        sketch.scene.editLayer(lower)->offset = {10, 4};
        const Rect seen = sketch.stage()->prop(id).bounds();
        QCOMPARE(mergeTarget(sketch.scene, lower), 0);
        mergeLayerDown(sketch.scene, Sketch::propLayer);
        QCOMPARE(sketch.scene.layerOfProp(id)->id, lower);
        QCOMPARE(sketch.stage()->prop(id).bounds(), seen);
    }

    void storedStampsAndPrefabsFollowTheirTileset()
    {
        Scene scene;
        addTileset(scene,
                   {.sheet = {"/a.png", {128, 64}}, .tileWidth = 32, .tileHeight = 32, .columns = 4, .tileCount = 8});
        scene.stamps.edit()[1] = Stamp::of(TileRef::of(1, 5));
        scene.prefabs.edit().push_back({"tree", {{.tile = TileRef::of(1, 5)}}});
        resizeSheet(scene, 1, {160, 64});
        QCOMPARE(scene.stamps->at(1).marks.front().tile, TileRef::of(1, 6));
        QCOMPARE(scene.prefabs->front().props.front().tile, TileRef::of(1, 6));
        removeTileset(scene, 1);
        QVERIFY(scene.stamps->empty() && scene.prefabs->empty());
    }

    void searchFindsProps_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<std::vector<int>>("found");
        QTest::newRow("name, in any case") << "дуб" << std::vector{1};
        QTest::newRow("the tile's class") << "CRATE" << std::vector{2};
        QTest::newRow("a property's value") << "loot=gold" << std::vector{2};
        QTest::newRow("all words") << "crate дуб" << std::vector<int>();
        QTest::newRow("id") << "#1" << std::vector{1};
    }
    void searchFindsProps()
    {
        QFETCH(QString, words);
        Sketch sketch;
        sketch.scene.editProp(sketch.addBox({1, 1}, {1, 1}, 20))->name = "Дуб";
        Prop& crate = *sketch.scene.editProp(sketch.addBox({3, 1}, {1, 1}, 20));
        crate.properties = {{.name = "loot", .value = "gold"}};
        sketch.scene.editTileset(1)->tiles[crate.tile.tileId()].className = "crate";
        QTEST(Search(words).props(sketch.scene), "found");
    }

    void aRoadThatDoesNotJoinIsReportedUnlessAFlipMendsIt()
    {
        Sketch sketch(hexagonalGrid());
        const TileRef eastward = sketch.addTile(cellPicture(sketch.scene.grid, 0xFF806040));
        sketch.scene.editTileset(1)->terrainSets = {
            {.kind = TerrainKind::HexEdges, .terrains = {{"road"}}, .marks = {{0, {1}}}}};
        sketch.paint(Sketch::groundLayer, {1, 2}, eastward);
        sketch.paint(Sketch::groundLayer, {2, 2}, eastward);
        const std::vector<Problem> problems = findProblems(*sketch.stage());
        QCOMPARE(problems.size(), 1);
        QCOMPARE(problems[0].kind->key, "missing-transition");
        QCOMPARE(problems[0].things[0].cell, (Cell{1, 2}));
        sketch.paint(Sketch::groundLayer, {2, 2}, eastward.withFlags(TileRef::flipX));
        QVERIFY(findProblems(*sketch.stage()).empty());
    }
};

TERRACE_TEST(PropEditingTest)
#include "prop_editing_test.moc"
