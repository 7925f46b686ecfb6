#include "analysis/suggestions.h"
#include "draw/composite.h"
#include "draw/framing.h"
#include "draw/layer_guess.h"
#include "draw/occlusion.h"
#include "draw/pieces.h"
#include "edit/layers.h"
#include "edit/props.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "play/walkways.h"
#include "support/places.h"
#include "support/sketch.h"
#include "support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class FinishedMapsTest : public QObject {
    Q_OBJECT

    static constexpr Pixel floorColour = 0xFF20A020;
    static constexpr Pixel thingColour = 0xFFC02020;

    static Sketch blankMap() { return Sketch({.columns = 8, .rows = 8}, Order::Tiled); }

    /// Reads the layers as opening a Tiled map does.
    static void finish(Sketch& sketch)
    {
        const std::vector<Layer> guesses = guessLayerSettings(sketch.scene, *sketch.art);
        for (std::size_t i = 0; i < guesses.size(); ++i) {
            sketch.scene.layers[i].role = guesses[i].role;
            sketch.scene.layers[i].keepsPicture = guesses[i].keepsPicture;
            sketch.scene.layers[i].thickness = guesses[i].thickness;
        }
    }

    static void fill(Sketch& sketch, int layerId, TileRef tile)
    {
        for (int i = 0; i < 64; ++i)
            sketch.paint(layerId, {i % 8, i / 8}, tile);
    }

    static TileRef addBlock(Sketch& sketch, int height, Pixel colour)
    {
        return sketch.addTile(boxPicture(sketch.scene.grid, {1, 1}, height, colour));
    }

    static Picture pictureOf(const Stage& stage, Order order)
    {
        const Rect frame = artFrame(stage);
        return paintView(drawList(stage, frame, {.order = order}), frame, 1);
    }

    /// As an engine draws it, with a walker of one colour at `foot` if that is given.
    static Picture pictureOfPieces(const Stage& stage, Order order, std::optional<Footing> walker = {})
    {
        const Rect frame = artFrame(stage);
        const Pieces cut = cutPieces(stage, frame, {.order = order});
        const std::span sprites(cut.list.sprites);
        Picture picture(frame.size());
        composite(sprites.first(cut.list.sortedBegin), picture, frame.topLeft());
        const auto drawWalkerBefore = [&](double depth) {
            if (!walker || cut.walker.at(walker->foot) >= depth)
                return;
            picture.draw(Picture({20, 56}, 0xFFFFFFFF),
                         rounded(walker->foot - Vec2(10, 56 + walker->elevation)) - frame.topLeft());
            walker.reset();
        };
        for (const Piece& piece : cut.pieces) {
            drawWalkerBefore(piece.depth);
            const Sprite& sprite = sprites[piece.sprite];
            picture.draw(sprite.picture->copy(piece.part.translated(-sprite.at)),
                         piece.part.topLeft() - frame.topLeft());
        }
        drawWalkerBefore(1e18);
        composite(sprites.subspan(cut.list.sortedEnd), picture, frame.topLeft());
        return picture;
    }

    static std::ptrdiff_t walkerPixels(const Stage& stage, Cell cell, double elevation = 0)
    {
        const Picture picture =
            pictureOfPieces(stage, Order::Tiled, Footing{stage.projection().cellCentre(cell), elevation});
        return std::count(picture.row(0), picture.row(0) + picture.rect().area(), 0xFFFFFFFF);
    }

    static QStringList kindsFound(const Stage& stage)
    {
        QStringList kinds;
        for (const Problem& problem : findProblems(stage))
            kinds << problem.kind->key;
        return kinds;
    }

    static std::shared_ptr<const Stage> openFromCorpus(const QString& name)
    {
        const auto art = makeArtLibrary();
        return std::make_shared<const Stage>(loadScene(corpusPath(name), *art).scene, art);
    }

private slots:
    void anyPaintedMapKeepsItsPicture()
    {
        for (int seed = 1; seed <= 12; ++seed) {
            QRandomGenerator random(seed);
            Sketch sketch = blankMap();
            std::vector tiles{sketch.addTile(cellPicture(sketch.scene.grid, floorColour))};
            for (int i = 0; i < 5; ++i) {
                const Vec2 footprint(random.bounded(2, 17) / 8.0, random.bounded(2, 17) / 8.0);
                tiles.push_back(
                    sketch.addTile(boxPicture(sketch.scene.grid, footprint, random.bounded(90), distinctColour(i))));
            }
            for (const int layerId :
                 {Sketch::groundLayer, Sketch::wallLayer, addLayer(sketch.scene, LayerKind::Tiles, "Top", 0)}) {
                const int choices = random.bounded(1, 7);
                for (int i = 0; i < 24; ++i)
                    sketch.paint(layerId, {random.bounded(8), random.bounded(8)}, tiles[random.bounded(choices)]);
            }
            sketch.addProp(tiles[1], {4, 4});
            sketch.paint(Sketch::wallLayer, {0, 7}, sketch.addTile(cellPicture(sketch.scene.grid, 0x80404040)));
            sketch.scene.editLayer(Sketch::wallLayer)->tint = Colour{0xFF2080FF};
            finish(sketch);
            const auto stage = sketch.stage();
            const Picture painted = pictureOf(*stage, Order::Tiled);
            QVERIFY2(pictureOf(*stage, Order::Exact) == painted, QByteArray::number(seed));
            QVERIFY2(pictureOfPieces(*stage, Order::Exact) == painted, QByteArray::number(seed));
            QVERIFY2(pictureOfPieces(*stage, Order::Tiled) == painted, QByteArray::number(seed));
            QVERIFY2(std::ranges::none_of(findProblems(*stage), &Problem::isFault), QByteArray::number(seed));
        }
    }

    void aWalkerIsBehindATreeButOnTheFloorThatIsPaintedOverIt()
    {
        Sketch sketch = blankMap();
        sketch.paint(Sketch::wallLayer, {6, 6}, addBlock(sketch, 128, thingColour));
        const int later = addLayer(sketch.scene, LayerKind::Tiles, "Path", Sketch::wallLayer);
        const TileRef path = sketch.addTile(cellPicture(sketch.scene.grid, floorColour));
        for (int i = 0; i < 4; ++i)
            sketch.paint(later, {2 - i % 2, 2 - i / 2}, path);
        finish(sketch);
        QCOMPARE(walkerPixels(*sketch.stage(), {5, 5}), 0);
        QCOMPARE(walkerPixels(*sketch.stage(), {7, 7}), 20 * 56);
        // The path of this cell covers the tree's top.
        QCOMPARE(walkerPixels(*sketch.stage(), {2, 2}), 20 * 56);
    }

    void theProbeIsHiddenInTiledsOrder()
    {
        Sketch sketch = blankMap();
        sketch.paint(Sketch::wallLayer, {4, 4}, addBlock(sketch, 128, thingColour));
        finish(sketch);
        const auto stage = sketch.stage();
        const auto hidersAt = [&](Cell cell) {
            const Guest probe = Guest::standing(*stage, std::make_shared<const Picture>(Point(20, 56), 0xFFFFFFFF),
                                                {{0.3, 0.3}, 56, {10, 56}}, stage->projection().cellCentre(cell), 0);
            return findOcclusion(*stage, {probe}, {}, {}).hiders.size();
        };
        QCOMPARE(hidersAt({3, 3}), 1U);
        QCOMPARE(hidersAt({5, 5}), 0U);
    }

    void artThatHangsBelowItsCellIsGround()
    {
        Sketch sketch = blankMap();
        sketch.scene.editTileset(Sketch::tilesetId)->offset = {0, 32};
        fill(sketch, Sketch::groundLayer, addBlock(sketch, 32, floorColour));
        finish(sketch);
        QCOMPARE(sketch.scene.layer(Sketch::groundLayer)->role, LayerRole::Ground);
        QCOMPARE(sketch.scene.layer(Sketch::groundLayer)->thickness, 0);
    }

    void cubesOneCellUpTheScreenAreTheStoreyAbove()
    {
        Sketch sketch = blankMap();
        fill(sketch, Sketch::groundLayer, addBlock(sketch, 32, floorColour));
        sketch.paint(Sketch::wallLayer, {3, 3}, addBlock(sketch, 32, thingColour));
        finish(sketch);
        const auto stage = sketch.stage();
        const std::vector<StandingSolid> solids = standingSolids(*stage, artFrame(*stage));
        QCOMPARE(solids.size(), 1U);
        QVERIFY(solids[0].solid == (Solid{{4.5, 4.5}, {1, 1}, 32, 64}));
        const Walkways ways(stage->scene(), solids);
        QCOMPARE(ways.stepTo(stage->projection().cellCentre({3, 3}), 32), 32);
        QVERIFY(!ways.stepTo(stage->projection().cellCentre({4, 4}), 32));
        QVERIFY(findProblems(*stage).empty());
    }

    void tilesOfOneObjectKeepToTheirCells()
    {
        Sketch sketch = blankMap();
        sketch.scene.editTileset(Sketch::tilesetId)->offset = {-32, 16};
        const TileRef wide = sketch.addTile(boxPicture(sketch.scene.grid, {2, 2}, 64, thingColour));
        const auto widestSolid = [&] {
            finish(sketch);
            const std::vector<StandingSolid> solids = standingSolids(*sketch.stage(), artFrame(*sketch.stage()));
            return std::ranges::max(solids, {}, [](const auto& each) { return each.solid.footprint.x; })
                .solid.footprint.x;
        };
        sketch.paint(Sketch::wallLayer, {3, 3}, wide);
        QCOMPARE(widestSolid(), 2);
        sketch.paint(Sketch::wallLayer, {4, 3}, wide);
        QCOMPARE(widestSolid(), 1);
    }

    void seeThroughMarkersOnTopAreAnOverlay()
    {
        Sketch sketch = blankMap();
        sketch.paint(Sketch::groundLayer, {4, 4}, addBlock(sketch, 64, thingColour));
        sketch.paint(Sketch::wallLayer, {4, 4}, sketch.addTile(cellPicture(sketch.scene.grid, 0x80800000)));
        finish(sketch);
        QCOMPARE(sketch.scene.layer(Sketch::wallLayer)->role, LayerRole::Overlay);
    }

    void wallsOnALayerCalledCollisionStand()
    {
        Sketch sketch = blankMap();
        fill(sketch, Sketch::groundLayer, sketch.addTile(cellPicture(sketch.scene.grid, floorColour)));
        sketch.paint(Sketch::wallLayer, {4, 4}, addBlock(sketch, 64, thingColour));
        sketch.scene.editLayer(Sketch::wallLayer)->name = "Collision";
        finish(sketch);
        QCOMPARE(sketch.scene.layer(Sketch::wallLayer)->role, LayerRole::Sorted);
    }

    void aPropAddedUnderExactSortsByItsSolid()
    {
        Sketch sketch = blankMap();
        sketch.paint(Sketch::wallLayer, {4, 4}, addBlock(sketch, 128, thingColour));
        finish(sketch);
        sketch.scene.depth.order = Order::Exact;
        const Picture before = pictureOf(*sketch.stage(), Order::Exact);
        const TileRef crate = sketch.addTile(boxPicture(sketch.scene.grid, {0.5, 0.5}, 16, floorColour));
        QVERIFY(placeProp(sketch.scene, sketch.stage()->looks(), Sketch::propLayer, crate,
                          sketch.scene.grid.cellCentre({3, 3}), 0));
        QVERIFY(pictureOf(*sketch.stage(), Order::Exact) == before);
    }

    void aCollisionLayerIsOffered_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("offered");
        QTest::newRow("plain") << "collision" << true;
        QTest::newRow("capitals") << "Collisions 2" << true;
        QTest::newRow("two words") << "No Walk" << true;
        QTest::newRow("negated") << "NoCollision" << false;
        QTest::newRow("art") << "Blocks" << false;
    }

    void aCollisionLayerIsOffered()
    {
        QFETCH(QString, name);
        QFETCH(bool, offered);
        Sketch sketch = blankMap();
        const TileRef flat = sketch.addTile(cellPicture(sketch.scene.grid, floorColour));
        fill(sketch, Sketch::groundLayer, flat);
        for (int i = 0; i < 24; ++i)
            sketch.paint(Sketch::wallLayer, {3 + i % 3, i / 3}, flat);
        sketch.scene.editLayer(Sketch::wallLayer)->name = name.toStdString();
        sketch.scene.editLayer(Sketch::wallLayer)->visible = false;
        finish(sketch);
        const std::vector<Problem> found = findProblems(*sketch.stage());
        QCOMPARE(found.size(), offered ? 1U : 0U);
        const Cell start = sketch.scene.grid.cellAt(startOf(*sketch.stage(), Walkways(sketch.scene, {})).foot);
        QCOMPARE(!sketch.scene.layer(Sketch::wallLayer)->tiles.at(start), offered);
        if (!offered)
            return;

        Sketch refused = sketch;
        dismiss(refused.scene, found[0]);
        QVERIFY(findProblems(*refused.stage()).empty());
        QVERIFY(CellReader(sketch.scene).at({4, 4}).open);
        applyFix(sketch.scene, *sketch.stage(), found[0].fix);
        QVERIFY(!CellReader(sketch.scene).at({4, 4}).open && CellReader(sketch.scene).at({2, 4}).open);
        QVERIFY(findProblems(*sketch.stage()).empty());
    }

    void theSmallCasesComeOutRight_data()
    {
        QTest::addColumn<bool>("isSuggested");
        QTest::newRow("prop-on-thick-ground") << false;
        QTest::newRow("raised-blocks") << false;
        QTest::newRow("walls-between-ground") << true;
    }

    void theSmallCasesComeOutRight()
    {
        if (corpusPath().isEmpty())
            QSKIP("There is no corpus.");
        QFETCH(bool, isSuggested);
        const QString folder = QString("small/%1/").arg(QTest::currentDataTag());
        auto stage = openFromCorpus(folder + "map.tmx");
        const Picture expected = trimmed(loadPicture(corpusPath(folder + "expected.png"))).picture;
        QCOMPARE(kindsFound(*stage).count("layers-interleave"), isSuggested ? 1 : 0);
        if (isSuggested) {
            QVERIFY(pictureOf(*stage, Order::Exact) == pictureOf(*stage, Order::Tiled));
            const std::vector<Problem> found = findProblems(*stage);
            QCOMPARE(found.size(), 1U);
            const BeforeAndAfter preview = previewOf(*stage, found[0]);
            QVERIFY(preview.before != preview.after);
            Scene accepted = stage->scene();
            applyFix(accepted, *stage, found[0].fix);
            stage = std::make_shared<const Stage>(accepted, stage->art());
        }
        QVERIFY(trimmed(pictureOf(*stage, Order::Exact)).picture == expected);
    }

    void aShippedMapRaisesNoFalseAlarm()
    {
        if (corpusPath().isEmpty())
            QSKIP("There is no corpus.");
        const auto stage = openFromCorpus("clintbellanger+flare/tiled/frontier/river_encampment.tmx");
        QCOMPARE(kindsFound(*stage), QStringList{"blocking-layer"});
        QVERIFY(pictureOfPieces(*stage, Order::Exact) == pictureOf(*stage, Order::Tiled));
    }
};

TERRACE_TEST(FinishedMapsTest)
#include "finished_maps_test.moc"
