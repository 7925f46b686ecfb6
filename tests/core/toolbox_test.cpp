#include "draw/picking.h"
#include "edit/arranging.h"
#include "edit/groups.h"
#include "edit/heights.h"
#include "edit/history.h"
#include "edit/layers.h"
#include "edit/map_extent.h"
#include "edit/prefab_links.h"
#include "edit/prefabs.h"
#include "edit/props.h"
#include "edit/stamps.h"
#include "edit/terrain.h"
#include "edit/vertices.h"
#include "formats/scene_file.h"
#include "grid/lattice.h"
#include "images/art_loader.h"
#include "images/render.h"
#include "support/bundle_picture.h"
#include "support/grids.h"
#include "support/sketch.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace terrace;
using namespace terrace::test;

class ToolboxTest : public QObject {
    Q_OBJECT

    static constexpr int layerId = Sketch::groundLayer;
    static constexpr TileRef first = TileRef::of(Sketch::tilesetId, 0);
    using Cells = std::vector<Cell>;

    static Cells painted(const Scene& scene)
    {
        Cells cells;
        scene.layer(layerId)->tiles.forEach([&](Cell cell, TileRef) { cells.push_back(cell); });
        std::ranges::sort(cells);
        return cells;
    }

    static Sketch withRing()
    {
        Sketch sketch(hexagonalGrid());
        for (const Cell cell : neighbours(sketch.scene.grid, {2, 2}))
            sketch.paint(layerId, cell, first);
        return sketch;
    }

    /// A road set in which each tile's id is its mask of edges, but for `lacking`.
    static Sketch withRoads(const Grid& grid, int lacking = 0)
    {
        Sketch sketch(grid);
        TerrainSet set{"Road", grid.isHex() ? TerrainKind::HexEdges : TerrainKind::Edges, -1, {{"Road"}}};
        const std::vector<int> used = markSlots(set.kind);
        for (int mask = 1; mask < 1 << used.size(); ++mask) {
            for (std::size_t bit = 0; mask != lacking && bit < used.size(); ++bit)
                set.marks[mask].at(used[bit]) = mask >> bit & 1;
        }
        sketch.scene.editTileset(Sketch::tilesetId)->terrainSets = {set};
        return sketch;
    }

private slots:
    // P1
    void aClickPicksTheRaisedCell()
    {
        Sketch sketch;
        sketch.scene.heights.set({3, 3}, 32);
        QCOMPARE(cellSeenAt(*sketch.stage(), layerId, sketch.scene.grid.groundToPixel({0, 0}) + Vec2(0, 80)),
                 (Cell{3, 3}));
    }

    // P3
    void largeTilesStepByTheirFootprint()
    {
        Sketch sketch;
        const TileRef house = sketch.addBoxTile({2, 2}, 40, 0xFF808080);
        sketch.scene.editTileset(Sketch::tilesetId)->placement = Placement::Pivot;
        const Grid& grid = sketch.scene.grid;
        BrushStroke stroke(sketch.scene, layerId, {Stamp::of(house)}, {1, 1});
        stroke.moveTo({.cell = {5, 1}});
        QCOMPARE(painted(stroke.draft()), (Cells{{1, 1}, {3, 1}, {5, 1}}));
        paintCells(sketch.scene, layerId, setOf(grid, shapeCells(grid, CellShape::Rectangle, {1, 1}, {4, 4})),
                   {Stamp::of(house)}, {});
        QCOMPARE(painted(sketch.scene), (Cells{{2, 2}, {4, 2}, {2, 4}, {4, 4}}));
    }

    // H5
    void aPastedRingIsNotSheared()
    {
        const Scene source = withRing().scene;
        const Stamp ring = captureStamp(source, layerId, cellsLike(source, layerId, {1, 1}), {2, 2}, false);
        Scene target = Sketch(hexagonalGrid()).scene;
        paintStamp(target, layerId, ring, {2, 3});
        QCOMPARE(painted(target), (Cells{{2, 2}, {3, 2}, {1, 3}, {3, 3}, {2, 4}, {3, 4}}));
    }

    // H6
    void addingARowKeepsTheRingAndTheProps()
    {
        Sketch sketch = withRing();
        const int id =
            sketch.addBox(sketch.scene.grid.pixelToGround(sketch.scene.grid.cellCentre({2, 2})) - 0.25, {0.5, 0.5}, 20);
        cropMap(sketch.scene, {0, -1, 10, 10});
        const Grid& grid = sketch.scene.grid;
        QCOMPARE(painted(sketch.scene), cellsOf(setOf(grid, neighbours(grid, {2, 3}))));
        QVERIFY(isSamePoint(sketch.stage()->prop(id).foot(), grid.cellCentre({2, 3})));
    }

    // H8
    void aStampTurnsBySixths()
    {
        Sketch sketch(hexagonalGrid());
        const Stamp row{{{{0, 0}, first}, {{1, 0}, first}, {{2, 0}, first}}};
        paintStamp(sketch.scene, layerId, turnedStamp(row, sketch.scene.grid, 1, false), {2, 2});
        QCOMPARE(painted(sketch.scene), (Cells{{2, 2}, {2, 3}, {3, 4}}));
        Stamp stamp = row;
        for (int turn = 0; turn < 6; ++turn)
            stamp = turnedStamp(stamp, sketch.scene.grid, 1, true);
        QVERIFY(stamp == row);
    }

    void flippedAndTurnedArtIsThePictureFlippedAndTurned()
    {
        Sketch sketch({.shape = GridShape::Orthogonal, .tileWidth = 8, .tileHeight = 8});
        Picture art({8, 8}, 0xFF000000);
        art.draw(Picture({3, 1}, 0xFFFFFFFF), {0, 0});
        Stamp stamp = Stamp::of(sketch.addTile(art));
        for (const int step : {0, 1, 0, 0, 2, 0, 1}) {
            stamp = step == 0 ? turnedStamp(stamp, sketch.scene.grid, 1, true)
                              : flippedStamp(stamp, sketch.scene.grid, step == 1, true);
            art = warped(art, step == 0 ? Affine::turn(90) : Affine::scale(step == 1 ? Vec2(-1, 1) : Vec2(1, -1)))
                      .picture;
            paintStamp(sketch.scene, layerId, stamp, {0, 0});
            QCOMPARE(differingPixels(renderView(*sketch.stage(), art.rect()), art), 0);
        }
    }

    // H9
    void aRoadJoinsByItsEdges()
    {
        for (const int lacking : {0, 10}) {
            TerrainStroke stroke(withRoads(hexagonalGrid(), lacking).scene, layerId, {Sketch::tilesetId, 0, 1}, 0,
                                 {.cell = {1, 2}});
            for (const Cell cell : Cells{{1, 2}, {2, 2}, {2, 3}})
                stroke.moveTo({.cell = cell});
            const TileMap& tiles = stroke.draft().layer(layerId)->tiles;
            QCOMPARE(painted(stroke.draft()).size(), 3);
            QCOMPARE(tiles.at({1, 2}).tileId(), 1);
            QCOMPARE(tiles.at({2, 3}).tileId(), 16);
            QCOMPARE(tiles.at({2, 2}).tileId() == 10, lacking == 0);
            QCOMPARE(stroke.missing(), lacking == 0 ? Cells() : (Cells{{2, 2}}));
        }
    }

    void waterOnTheVillagesGrassGetsItsShores()
    {
        const auto art = makeArtLibrary();
        Scene scene = Sketch({.columns = 7, .rows = 7}).scene;
        scene.tilesets = {loadTileset(":/samples/meadow.tsx", *art)};
        scene.tilesets.front().edit().id = 1;
        const auto paintWith = [&](int terrain, int radius) {
            TerrainStroke stroke(scene, layerId, {1, 0, terrain}, radius, {.cell = {3, 3}});
            stroke.moveTo({.cell = {3, 3}});
            scene = stroke.draft();
            return stroke.missing().size();
        };
        QCOMPARE(paintWith(1, 6) + paintWith(4, 0), 0);
        const auto waterCorners = [&](Cell cell) {
            return std::ranges::count(
                scene.tilesets.front()->terrainSets.front().marks.at(scene.layer(layerId)->tiles.at(cell).tileId()), 4);
        };
        QCOMPARE(waterCorners({3, 3}), 4);
        QCOMPARE(waterCorners({3, 2}), 2);
        QCOMPARE(waterCorners({4, 4}), 1);
        QCOMPARE(waterCorners({5, 3}), 0);
    }

    void everyToolGivesOneShapeOnAllHexLayoutsAnywhere()
    {
        for (int tool = 0; tool < 8; ++tool) {
            std::set<std::vector<Axial>> results;
            for (int layout = 0; layout < 4; ++layout) {
                const bool flat = layout >= 2;
                Grid grid = hexagonalGrid(flat ? Shifted::Columns : Shifted::Rows);
                grid.parity = layout % 2 == 0 ? Parity::Odd : Parity::Even;
                grid.endless = true;
                // A rectangle runs along the screen, so on flat hexes it is the pointy one with the axes exchanged.
                const bool exchanged = flat
                    && (tool == static_cast<int>(CellShape::Rectangle) || tool == static_cast<int>(CellShape::Ellipse));
                for (const Cell from : Cells{{0, 0}, {5, 3}, {-7, -4}, {-33, 31}}) {
                    const Cell to = grid.moved(from, exchanged ? Axial{3, 4} : Axial{4, 3});
                    Scene scene = withRoads(grid).scene;
                    std::unique_ptr<Gesture> gesture;
                    if (tool < 5)
                        paintCells(scene, layerId,
                                   setOf(grid, shapeCells(grid, static_cast<CellShape>(tool), from, to)),
                                   {Stamp::of(first)}, from);
                    else if (tool == 5)
                        gesture = std::make_unique<BrushStroke>(scene, layerId, Ink{Stamp::of(first)}, from, 2);
                    else
                        gesture = std::make_unique<TerrainStroke>(scene, layerId, TerrainRef{Sketch::tilesetId, 0, 1},
                                                                  tool - 6, Pointer{.cell = from});
                    if (gesture)
                        gesture->moveTo({.cell = to});
                    std::vector<Axial> shape;
                    for (const Cell cell : painted(gesture ? gesture->draft() : scene)) {
                        const Axial offset = grid.toAxial(cell) - grid.toAxial(from);
                        shape.push_back(exchanged ? Axial{offset.r, offset.q} : offset);
                    }
                    std::ranges::sort(shape);
                    QVERIFY(shape.size() > 7);
                    results.insert(shape);
                }
            }
            QCOMPARE(results.size(), 1);
        }
    }

    void aHexagonOfTilesFillsWithoutGaps()
    {
        Sketch sketch(hexagonalGrid());
        Ink ink;
        for (const Axial offset : disc(sketch.scene.grid, 1))
            ink.stamp.marks.push_back({offset, TileRef::of(1, offset == Axial() ? 1 : 2)});
        paintCells(sketch.scene, layerId, floodRegion(sketch.scene, layerId, {0, 0}), ink, {4, 4});
        QCOMPARE(painted(sketch.scene).size(), 100);
        for (const Cell cell : neighbours(sketch.scene.grid, {4, 4}))
            QCOMPARE(sketch.scene.layer(layerId)->tiles.at(cell).tileId(), 2);
    }

    void randomPaintingFollowsTheFrequencies()
    {
        Sketch sketch({.columns = 100, .rows = 100});
        sketch.scene.editTileset(Sketch::tilesetId)->tiles[1].probability = 0.25;
        paintCells(sketch.scene, layerId, floodRegion(sketch.scene, layerId, {}),
                   {{{{{}, first}, {{1, 0}, TileRef::of(1, 1)}}}, true, 7}, {});
        int rare = 0;
        sketch.scene.layer(layerId)->tiles.forEach([&](Cell, TileRef tile) { rare += tile.tileId(); });
        QVERIFY(std::abs(rare - 2000) < 150);
    }

    void thousandsOfEditsUndoAndReopen_data()
    {
        QTest::addColumn<Grid>("grid");
        QTest::newRow("isometric") << Grid{.columns = 12, .rows = 12};
        QTest::newRow("hex") << hexagonalGrid();
    }
    void thousandsOfEditsUndoAndReopen()
    {
        QFETCH(Grid, grid);
        Sketch sketch = withRoads(grid);
        for (int i = 0; i < 4; ++i)
            sketch.addTile(cellPicture(grid, distinctColour(i)));
        const QTemporaryDir folder;
        const QString path = folder.filePath("scene.terrace");
        const auto art = makeArtLibrary();
        History history(sketch.withArtIn(folder.path()));
        const auto bytes = [&] { return encodeScene(history.current().scene, nativeFormat(), path, *art); };
        const QByteArray start = bytes();
        const auto stage = std::make_shared<const Stage>(history.current().scene, art);
        Dice dice(5);
        for (int step = 1; step <= 1500; ++step) {
            Scene scene = history.current().scene;
            const Cell from{dice.between(-1, 11), dice.between(-1, 11)};
            const Cell to{dice.between(-1, 11), dice.between(-1, 11)};
            const Ink ink{stampOfTiles(*scene.tilesets.front(), std::array{dice.between(0, 3), 1}, scene.grid),
                          dice.between(0, 1) == 0};
            const CellSet cells =
                setOf(scene.grid, shapeCells(scene.grid, static_cast<CellShape>(dice.between(0, 4)), from, to));
            const auto dragged = [&](Gesture&& gesture) {
                gesture.moveTo({.cell = to});
                return gesture.draft();
            };
            std::vector<int> props;
            scene.layer(Sketch::propLayer)->props.forEach([&](const Prop& prop) {
                if (props.size() < 3 && dice.between(0, 9) == 0)
                    props.push_back(prop.id);
            });
            const Stage now(scene, art, stage.get());
            const std::array corners{scene.grid.cellCentre(from), scene.grid.cellCentre(to), dice.point(200)};
            const std::array<std::function<void()>, 17> edits{
                [&] {
                    duplicateProps(scene, props, {16, 8});
                },
                [&] {
                    transformProps(
                        scene, now, props,
                        {dice.between(0, 1) == 0, false, dice.between(4, 6) / 5.0, 15.0 * dice.between(0, 2)});
                },
                [&] { alignProps(scene, now, props, static_cast<PropAlignment>(dice.between(0, 7))); },
                [&] { savePrefab(scene, now, props, "kept"); },
                [&] {
                    placePrefab(scene, Sketch::propLayer, scene.prefabs->empty() ? Prefab() : scene.prefabs->front(),
                                corners[0]);
                },
                [&] {
                    addProp(scene, Sketch::propLayer,
                            shapeThrough(static_cast<PropShape>(dice.between(1, 6)), scene.grid, corners));
                },
                [&] { mergeLayerDown(scene, duplicateLayer(scene, layerId, "copy")); },
                [&] { scene = dragged(BrushStroke(scene, layerId, ink, from, dice.between(0, 2))); },
                [&] {
                    scene =
                        dragged(TerrainStroke(scene, Sketch::wallLayer, {1, 0, dice.between(0, 1)}, 0, {.cell = from}));
                },
                [&] { scene = dragged(HeightStroke(scene, static_cast<HeightMode>(dice.between(0, 4)), 8, 1, from)); },
                [&] { scene = dragged(Scatter(scene, stage, Sketch::propLayer, ink, 0, to)); },
                [&] { paintCells(scene, layerId, cells, ink, from); },
                [&] {
                    moveTiles(scene, layerId, cells, {1, -2});
                },
                [&] { replaceTile(scene, TileRef::of(1, dice.between(0, 3)), first); },
                [&] {
                    cropMap(scene, Rect::at({dice.between(-1, 1), dice.between(-1, 1)}, {11, 12}));
                },
                [&] {
                    scene.stamps.edit()[dice.between(1, 9)] =
                        turnedStamp(captureStamp(scene, layerId, cells, from, true), scene.grid, 1, true);
                },
                [&] { removeProps(scene, std::array{dice.between(1, scene.nextPropId)}); },
            };
            edits.at(dice.between(0, 16))();
            history.push("edit", scene);
            if (step % 100 == 0) {
                saveScene(scene, path, *art);
                QVERIFY(loadScene(path, *art).scene == scene);
                saveScene(scene, folder.filePath("scene.tmx"), *art);
                const Scene back = loadScene(folder.filePath("scene.tmx"), *art).scene;
                QVERIFY(back.heights == scene.heights && back.obstacles == scene.obstacles
                        && back.stamps == scene.stamps && back.prefabs == scene.prefabs);
            }
        }
        QVERIFY(bytes() != start);
        history.goTo(0);
        QCOMPARE(bytes(), start);
    }
};

TERRACE_TEST(ToolboxTest)
#include "toolbox_test.moc"
