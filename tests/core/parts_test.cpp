#include "analysis/heat_map.h"
#include "draw/composite.h"
#include "draw/framing.h"
#include "draw/pieces.h"
#include "edit/landing.h"
#include "edit/layers.h"
#include "edit/props.h"
#include "edit/storeys.h"
#include "model/parts_text.h"
#include "play/walkways.h"
#include "support/grids.h"
#include "support/sketch.h"
#include "support/suite.h"

#include <QRandomGenerator>
#include <QTest>

#include <glm/common.hpp>

using namespace terrace;
using namespace terrace::test;

class PartsTest : public QObject {
    Q_OBJECT

    static inline const SolidParts arch{{{0, 0}, {1, 1}, 0, 72}, {{3, 0}, {1, 1}, 0, 72}, {{0, 0}, {4, 1}, 72, 24}};
    static inline const SolidParts corner{{{0, 0}, {4, 0.5}, 0, 80}, {{0, 0.5}, {0.5, 3}, 0, 64}};
    static inline const SolidParts ramp{{{0, 0}, {2, 1}, 0, 40, true, Rise::MinusX}};
    static inline const SolidParts bridge{{{0, 0}, {3, 2}, 0, 72, true, Rise::PlusX},
                                          {{3, 0}, {2, 2}, 64, 8, true},
                                          {{5, 0}, {3, 2}, 0, 72, true, Rise::MinusX}};

    /// A tile of one colour, as a ray caster sees the parts.
    static TileRef addShape(Sketch& sketch, const SolidParts& parts, Pixel colour)
    {
        const Projection projection(sketch.scene.grid);
        std::vector<Solid> solids;
        Solid whole = solidOfPart({}, parts.front());
        for (const SolidPart& part : parts)
            whole = united(whole, solids.emplace_back(solidOfPart({}, part)));
        const Vec2 size = projection.outlineSize(whole.footprint) + Vec2(0, whole.top);
        const Vec2 pivot(size.x / 2, (size.y + whole.top) / 2);
        Picture picture(rounded(size));
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                const Vec2 pixel = projection.groundToPixel(whole.ground) - pivot + Vec2(x, y) + 0.5;
                if (castRay(solids[solidSeenAt(solids, pixel, projection)], pixel, projection).miss == 0)
                    picture.row(y)[x] = colour;
            }
        }
        return sketch.addTile(picture, {whole.footprint.x, whole.footprint.y, whole.top, pivot.x, pivot.y, parts});
    }

    static std::vector<StandingSolid> solidsOf(const Sketch& sketch)
    {
        const auto stage = sketch.stage();
        return standingSolids(*stage, artFrame(*stage));
    }

private slots:
    void partsAreReadAndWritten_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("count");
        QTest::newRow("the contract's") << R"([{"x": 0, "y": 0, "z": 0, "sizeX": 1, "sizeY": 0.25, "height": 64}])"
                                        << 1;
        QTest::newRow("short") << R"( [{"height":8.5,"sizeY":1,"sizeX":2,"rises":"-y","walkable":true}] )" << 1;
        QTest::newRow("none") << "[]" << 0;
        QTest::newRow("no size") << R"([{"x": 0}])" << -1;
        QTest::newRow("negative") << R"([{"sizeX": -1, "sizeY": 1, "height": 1}])" << -1;
        QTest::newRow("unknown rise") << R"([{"sizeX": 1, "sizeY": 1, "height": 1, "rises": "up"}])" << -1;
        QTest::newRow("cut short") << R"([{"sizeX": 1,)" << -1;
    }

    void partsAreReadAndWritten()
    {
        QFETCH(QString, text);
        QFETCH(int, count);
        const std::optional<SolidParts> parts = parseParts(text.toStdString());
        QCOMPARE(parts ? std::ssize(*parts) : -1, count);
        QVERIFY(!parts || parseParts(partsText(*parts)) == parts);
    }

    void everyPixelShowsTheNearestPart()
    {
        for (int seed = 1; seed <= 6; ++seed) {
            QRandomGenerator random(seed);
            Sketch sketch({.columns = 16, .rows = 16});
            std::vector<Pixel> colours{0};
            for (int i = 0; i < 40; ++i) {
                const std::array shapes{arch, corner, ramp, SolidParts{{{0, 0}, {0.75, 0.75}, 0, 28}}};
                const TileRef tile = addShape(sketch, shapes.at(random.bounded(4)), distinctColour(i));
                Sketch tried = sketch;
                const int id = tried.addProp(tile, Vec2(random.bounded(32, 96), random.bounded(32, 96)) / 8.0);
                const std::vector<StandingSolid> solids = solidsOf(tried);
                const auto meetsAnother = [&](const StandingSolid& own) {
                    return own.thing.propId == id && std::ranges::any_of(solids, [&](const StandingSolid& other) {
                               const Vec2 apart = glm::abs(own.solid.ground - other.solid.ground) * 2.0;
                               const Vec2 reach = own.solid.footprint + other.solid.footprint;
                               return other.thing.propId != id && apart.x < reach.x && apart.y < reach.y
                                   && own.solid.bottom < other.solid.top && other.solid.bottom < own.solid.top;
                           });
                };
                if (std::ranges::none_of(solids, meetsAnother)) {
                    sketch = tried;
                    colours.push_back(distinctColour(i));
                }
            }
            const auto stage = sketch.stage();
            const Rect frame = artFrame(*stage);
            const Picture picture = paintView(drawList(*stage, frame), frame, 1);
            const std::vector<StandingSolid> standing = solidsOf(sketch);
            std::vector<Solid> solids(standing.size());
            std::ranges::transform(standing, solids.begin(), &StandingSolid::solid);
            const auto colourSeenAt = [&](Vec2 pixel) {
                const int index = solidSeenAt(solids, pixel, stage->projection());
                return castRay(solids[index], pixel, stage->projection()).miss > 0
                    ? 0
                    : colours.at(standing[index].thing.propId);
            };
            int judged = 0;
            for (int sample = 0; sample < 4000; ++sample) {
                const Point at(random.bounded(frame.width()), random.bounded(frame.height()));
                const Vec2 pixel = Vec2(at + frame.topLeft()) + 0.5;
                const Pixel expected = colourSeenAt(pixel);
                if (expected == 0 || colourSeenAt(pixel + Vec2(1.5, 0)) != expected
                    || colourSeenAt(pixel - Vec2(1.5, 0)) != expected || colourSeenAt(pixel + Vec2(0, 1.5)) != expected
                    || colourSeenAt(pixel - Vec2(0, 1.5)) != expected)
                    continue;
                QCOMPARE(picture.at(at.x, at.y), expected);
                ++judged;
            }
            QVERIFY(judged > 200);
        }
    }

    void aWalkerIsRightOnEveryFloor()
    {
        Sketch sketch({.columns = 14, .rows = 14});
        sketch.addProp(addShape(sketch, bridge, distinctColour(1)), {7, 3});
        sketch.addProp(addShape(sketch, arch, distinctColour(2)), {7, 8.5});
        sketch.addBox({6.5, 2}, {0.75, 0.75}, 28, 72);
        const auto stage = sketch.stage();
        QVERIFY(walkerFaults(*stage, artFrame(*stage), Order::Exact, 3).empty());
        const std::vector<WalkerFault> faults = walkerFaults(*stage, artFrame(*stage), Order::Foot, 3);
        QVERIFY(std::ranges::count(faults, 72, &WalkerFault::elevation) > 0);
        const Walkways ways(sketch.scene, solidsOf(sketch));
        QVERIFY(ways.floorsAt(sketch.scene.grid.groundToPixel({7, 3.5})) == (std::vector<double>{0, 72}));
    }

    void aMirrorCarriesPartsAlong_data()
    {
        QTest::addColumn<Grid>("grid");
        QTest::addColumn<Vec2>("size");
        QTest::addColumn<Vec2>("uphill");
        QTest::newRow("isometric") << Grid() << Vec2(1, 2) << Vec2(0, -20);
        QTest::newRow("orthogonal") << Grid{.shape = GridShape::Orthogonal} << Vec2(2, 1) << Vec2(20, 0);
        QTest::newRow("hexagonal") << hexagonalGrid() << Vec2(2, 1) << Vec2(20, 0);
    }

    void aMirrorCarriesPartsAlong()
    {
        QFETCH(Grid, grid);
        QFETCH(Vec2, size);
        QFETCH(Vec2, uphill);
        Sketch sketch(grid);
        sketch.addProp(addShape(sketch, ramp, distinctColour(1)).withFlags(TileRef::flipX), {4, 4});
        const Solid solid = solidsOf(sketch).at(0).solid;
        QVERIFY(lengthOf(solid.footprint - size) < 1e-9 && lengthOf(solid.slope() - uphill) < 1e-9);
    }

    void aTurnCarriesPartsAlong()
    {
        Sketch sketch({.shape = GridShape::Orthogonal, .tileWidth = 32});
        sketch.scene.editProp(sketch.addProp(addShape(sketch, ramp, distinctColour(1)), {4, 4}))->rotation = 90;
        QCOMPARE(solidsOf(sketch).at(0).solid.rises, Rise::MinusY);
    }

    void aStoreyIsAsHighAsTheWalls()
    {
        Sketch sketch;
        const TileRef wall = sketch.addBoxTile({1, 1}, 90, distinctColour(1));
        for (int x = 2; x < 6; ++x)
            sketch.paint(Sketch::wallLayer, {x, 2}, wall);
        sketch.addBox({8, 8}, {1, 1}, 200);
        for (const double lift : {90, 180}) {
            const int floorId = addStorey(sketch.scene, *sketch.stage(), {});
            QCOMPARE(sketch.stage()->layer(floorId)->state.lift(), lift);
        }
    }

    void flatArtOnAnUpperStoreyIsItsFloor()
    {
        Sketch sketch;
        const int floorId = addStorey(sketch.scene, *sketch.stage(), {});
        sketch.scene.storeyHeight = 58;
        const TileRef planks = sketch.addTile(cellPicture(sketch.scene.grid, distinctColour(1)));
        for (int i = 0; i < 16; ++i)
            sketch.paint(floorId, {4 + i % 4, 4 + i / 4}, planks);
        QVERIFY(Walkways(sketch.scene, solidsOf(sketch)).floorsAt(sketch.scene.grid.cellCentre({5, 5}))
                == (std::vector<double>{0, 58}));
        QVERIFY(cutPieces(*sketch.stage(), artFrame(*sketch.stage())).pieces.size() <= 16 * 6);
    }

    void partsStandOnARaisedCell()
    {
        Sketch sketch;
        sketch.paint(Sketch::wallLayer, {4, 4},
                     addShape(sketch, {{{0, 0}, {1, 1}, 0, 40, true, Rise::MinusX}}, distinctColour(1)));
        sketch.scene.heights.set({4, 4}, 20);
        QVERIFY(solidsOf(sketch).at(0).solid == (Solid{{4.5, 4.5}, {1, 1}, 20, 60, Rise::MinusX}));
    }

    void aPivotKeepsTheGuessedPartsAndWalkableDropsThem()
    {
        Sketch sketch;
        const TileRef tile = addShape(sketch, arch, distinctColour(1));
        Tile& listed = sketch.scene.editTileset(Sketch::tilesetId)->tiles[tile.tileId()];
        listed.solid = {.pivotX = *listed.solid.pivotX + 1, .pivotY = listed.solid.pivotY};
        QVERIFY(sketch.stage()->looks().solid(tile).parts.size() > 1);
        sketch.scene.editTileset(Sketch::tilesetId)->tiles[tile.tileId()].walkable = true;
        QVERIFY(sketch.stage()->looks().solid(tile).parts.empty());
    }

    void aStoreyIsNotMergedOntoTheOneBelow()
    {
        Sketch sketch;
        sketch.scene.storeyHeight = 80;
        QCOMPARE(mergeTarget(sketch.scene, Sketch::wallLayer), Sketch::groundLayer);
        sketch.scene.editLayer(Sketch::wallLayer)->floor = 1;
        QCOMPARE(mergeTarget(sketch.scene, Sketch::wallLayer), 0);
    }

    void floorsThatLiftedNothingStayWhereTheyAre()
    {
        Sketch sketch;
        sketch.scene.editLayer(Sketch::propLayer)->floor = 1;
        sketch.scene.editLayer(Sketch::propLayer)->offset = {0, -64};
        const int floorId = addStorey(sketch.scene, *sketch.stage(), {});
        QCOMPARE(sketch.stage()->layer(Sketch::propLayer)->state.lift(), 64);
        QCOMPARE(sketch.stage()->layer(floorId)->state.lift(), 64 + 80);
    }

    void thingsLandOnTheSurfaceUnderTheCursor()
    {
        Sketch sketch;
        const Grid grid = sketch.scene.grid;
        const int floorId = addStorey(sketch.scene, *sketch.stage(), {});
        sketch.paint(floorId, {4, 4}, addShape(sketch, {{{0, 0}, {1, 1}, 0, 4, true}}, distinctColour(1)));
        const TileRef crate = sketch.addBoxTile({0.5, 0.5}, 28, distinctColour(2));
        const Vec2 upstairs = grid.cellCentre({4, 4}) - Vec2(0, 84);

        Sketch painted = sketch;
        const TileLanding landing = landTile(painted.scene, *sketch.stage(), Sketch::wallLayer, crate, upstairs);
        QCOMPARE(painted.stage()->layer(landing.layerId)->state.floor, 1);
        QVERIFY(landing.layerId != floorId && painted.scene == sketch.scene);

        const int id = landProp(sketch.scene, *sketch.stage(), Sketch::propLayer, crate, upstairs, 0);
        const auto stage = sketch.stage();
        QCOMPARE(stage->prop(id).layer->state.floor, 1);
        QCOMPARE(sketch.scene.prop(id)->elevation, 4);
        QVERIFY(lengthOf(stage->prop(id).foot() - grid.cellCentre({4, 4})) < 1);

        const int second = landProp(sketch.scene, *stage, Sketch::propLayer, crate, upstairs - Vec2(0, 28), 0);
        QCOMPARE(sketch.scene.prop(second)->elevation, 32);
    }

    void aDraggedPropStepsOntoAPlatformAndOffAgain()
    {
        Sketch sketch;
        sketch.addProp(addShape(sketch, {{{0, 0}, {2, 2}, 0, 40, true}}, distinctColour(1)), {4, 4});
        const int id = sketch.addBox({8, 8}, {0.5, 0.5}, 28);
        const Vec2 below = sketch.stage()->prop(id).foot();
        const Vec2 above = sketch.scene.grid.groundToPixel({4, 4}) - Vec2(0, 40);
        for (const auto& [from, to, elevation] : {std::tuple(below, above, 40.0), std::tuple(above, below, 0.0)}) {
            PropMove move(*sketch.stage(), {id}, id, from, 0, sketch.stage());
            move.moveTo({to});
            sketch.scene = move.draft();
            QCOMPARE(sketch.scene.prop(id)->elevation, elevation);
            QVERIFY(lengthOf(sketch.stage()->prop(id).foot() - Vec2(0, elevation) - to) < 1);
        }
    }

    void stairsOnStairsCarryTheFlightOn()
    {
        Sketch sketch;
        const TileRef stairs = addShape(sketch, {{{0, 0}, {1, 1}, 0, 40, true, Rise::MinusX}}, distinctColour(1));
        sketch.paint(Sketch::wallLayer, {4, 4}, stairs);
        const Vec2 onStairs = sketch.scene.grid.cellCentre({4, 4}) - Vec2(0, 20);
        const Solid next{{3.5, 4.5}, {1, 1}, 40, 80, Rise::MinusX};

        Sketch painted = sketch;
        const TileLanding landing = landTile(painted.scene, *sketch.stage(), Sketch::wallLayer, stairs, onStairs);
        painted.paint(landing.layerId, landing.cell.value(), stairs);
        QCOMPARE(std::ranges::count(solidsOf(painted), next, &StandingSolid::solid), 1);
        landProp(sketch.scene, *sketch.stage(), Sketch::propLayer, stairs, onStairs, 1);
        QCOMPARE(std::ranges::count(solidsOf(sketch), next, &StandingSolid::solid), 1);
    }
};

TERRACE_TEST(PartsTest)
#include "parts_test.moc"
