#include "draw/framing.h"
#include "draw/picking.h"
#include "edit/props.h"
#include "engines/exporters.h"
#include "images/art_loader.h"
#include "images/png_writer.h"
#include "images/render.h"
#include "model/fields.h"
#include "support/bundle_picture.h"
#include "support/clutter.h"
#include "support/grids.h"
#include "support/memory_export.h"
#include "support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class DrawListTest : public QObject {
    Q_OBJECT

    static void addEveryOrderOnEveryShape()
    {
        QTest::addColumn<Grid>("grid");
        QTest::addColumn<Order>("order");
        const std::map<QString, Grid> grids{{"isometric", {}},
                                            {"staggered", {.shape = GridShape::Staggered}},
                                            {"pointy", hexagonalGrid()},
                                            {"flat", hexagonalGrid(Shifted::Columns, 65, 47, 33)},
                                            {"square", {.shape = GridShape::Orthogonal, .tileWidth = 32}}};
        for (const auto& [name, grid] : grids) {
            for (const Order order : {Order::Tiled, Order::Formula, Order::Foot, Order::DepthBuffer, Order::Exact})
                QTest::addRow("%s, %s", qPrintable(name), keyOf(order).data()) << grid << order;
        }
    }

private slots:
    void partOfThePictureEqualsTheWhole_data() { addEveryOrderOnEveryShape(); }
    void partOfThePictureEqualsTheWhole()
    {
        QFETCH(Grid, grid);
        QFETCH(Order, order);
        const auto stage = clutter(grid, order, 1).stage();
        QRandomGenerator random(2);
        for (const double scale : {1.0, 2.5, 0.7, 0.13}) {
            const Rect whole = renderedRect(*stage, {scale});
            const Picture picture = renderView(*stage, whole, scale);
            for (int i = 0; i < 8; ++i) {
                const Point corner(random.bounded(whole.width()), random.bounded(whole.height()));
                const Rect part =
                    Rect::at(corner, {random.bounded(1, 90), random.bounded(1, 90)}).intersected(picture.rect());
                QCOMPARE(
                    differingPixels(renderView(*stage, part.translated(whole.topLeft()), scale), picture.copy(part)),
                    0);
            }
        }
    }

    // S4
    void pickingAndExportAgreeWithThePicture_data() { addEveryOrderOnEveryShape(); }
    void pickingAndExportAgreeWithThePicture()
    {
        QFETCH(Grid, grid);
        QFETCH(Order, order);
        const auto stage = clutter(grid, order, 3).stage();
        const Rect frame = artFrame(*stage);
        const Picture picture = renderView(*stage, frame);
        QCOMPARE(differingPixels(drawBundle(exportInMemory(*stage, *findExporter("json")).files, frame), picture, 1),
                 0);

        int judged = 0;
        for (int y = 0; y < frame.height(); y += 13) {
            for (int x = 0; x < frame.width(); x += 13) {
                const std::vector<Thing> things = thingsAt(*stage, Vec2(frame.left + x, frame.top + y));
                QCOMPARE(things.empty(), picture.at(x, y) == 0);
                const Prop* prop = things.empty() ? nullptr : stage->scene().prop(things.front().propId);
                const PicturePtr art = prop ? stage->looks().frame(prop->tile) : nullptr;
                if (const Pixel colour = art ? art->at(art->width() / 2, art->height() / 2) : 0;
                    alphaOf(colour) == 255) {
                    QCOMPARE(picture.at(x, y), colour);
                    ++judged;
                }
            }
        }
        QVERIFY(judged > 50);
    }

    void anEditChangesOnlyThePixelsThatItReports_data() { addEveryOrderOnEveryShape(); }
    void anEditChangesOnlyThePixelsThatItReports()
    {
        QFETCH(Grid, grid);
        QFETCH(Order, order);
        Sketch sketch = clutter(grid, order, 4);
        auto stage = sketch.stage();
        const Rect frame = artFrame(*stage).grown(100);
        Picture picture = renderView(*stage, frame);
        for (int step = 1; step <= 6; ++step) {
            moveProps(sketch.scene, std::array{step * 4}, {17, -9});
            removeProps(sketch.scene, std::array{step});
            sketch.scene.heights.set({7 - step, step / 2}, static_cast<std::int16_t>(step * 9));
            sketch.paint(Sketch::wallLayer, {step, 7 - step}, TileRef::of(Sketch::tilesetId, step + 2));
            const auto next = std::make_shared<const Stage>(sketch.scene, sketch.art, stage.get());
            for (const Rect& changed : changedPixels(*stage, *next)) {
                QVERIFY(changed != Rect::everything());
                const Rect rect = changed.intersected(frame);
                const Picture patch = renderView(*next, rect);
                for (int y = 0; y < patch.height(); ++y)
                    std::copy_n(patch.row(y), patch.width(),
                                picture.row(rect.top - frame.top + y) + (rect.left - frame.left));
            }
            stage = next;
        }
        QCOMPARE(differingPixels(picture, renderView(*sketch.stage(), frame)), 0);
    }

    // S7
    void raisedColumnsOfFlatHexesComeFirst()
    {
        Sketch sketch(hexagonalGrid(Shifted::Columns));
        const TileRef tile = sketch.addTile(cellPicture(sketch.scene.grid, 0xFF00FF00, 12));
        for (const int layer : {Sketch::groundLayer, Sketch::wallLayer}) {
            for (int x = 0; x < 5; ++x)
                sketch.paint(layer, {x, 0}, tile);
        }
        const auto stage = sketch.stage();
        for (const Order order : {Order::Tiled, Order::Foot, Order::Exact}) {
            std::vector<int> columns;
            for (const Sprite& sprite : drawList(*stage, artFrame(*stage), {order}).sprites)
                columns.push_back(sprite.thing.cell.x);
            QCOMPARE(columns, (std::vector{0, 2, 4, 1, 3, 0, 2, 4, 1, 3}));
        }
    }

    void tilesAndPropsOfSortedLayersInterleave()
    {
        Sketch sketch({}, Order::Formula);
        const TileRef cube = sketch.addBoxTile({1, 1}, 64, 0xFF808080);
        sketch.paint(Sketch::wallLayer, {2, 2}, cube);
        sketch.paint(Sketch::wallLayer, {4, 4}, cube);
        const int between = sketch.addBox({3, 3}, {1, 1}, 64);
        const auto order = [&] {
            std::vector<int> ids;
            for (const Sprite& sprite : drawList(*sketch.stage(), Rect::everything().grown(-999'000'000)).sprites)
                ids.push_back(sprite.thing.propId);
            return ids;
        };
        QCOMPARE(order(), (std::vector{0, between, 0}));
        sketch.scene.editLayer(Sketch::wallLayer)->floor = 1;
        QCOMPARE(order(), (std::vector{between, 0, 0}));
        sketch.scene.editLayer(Sketch::propLayer)->role = LayerRole::Overlay;
        QCOMPARE(order(), (std::vector{0, 0, between}));
    }

    // P2, P4
    void tilesStandWhereTheirPlacementSays_data()
    {
        QTest::addColumn<Point>("size");
        QTest::addColumn<SolidSpec>("solid");
        QTest::addColumn<Placement>("placement");
        QTest::addColumn<Point>("corner");
        const SolidSpec house{2, 2, 64};
        QTest::newRow("a small picture on its pivot")
            << Point(64, 96) << SolidSpec{.pivotX = 32, .pivotY = 80} << Placement::Pivot << Point(-32, 0);
        QTest::newRow("a large one") << Point(128, 128) << SolidSpec{.pivotX = 64, .pivotY = 112} << Placement::Pivot
                                     << Point(-64, -32);
        QTest::newRow("a new house is centred on its four cells")
            << Point(128, 128) << house << Placement::Pivot << Point(-64, -32);
        QTest::newRow("an imported house stays on the corner")
            << Point(128, 128) << house << Placement::Corner << Point(-32, -32);
    }
    void tilesStandWhereTheirPlacementSays()
    {
        QFETCH(Point, size);
        QFETCH(SolidSpec, solid);
        QFETCH(Placement, placement);
        QFETCH(Point, corner);
        Sketch sketch;
        sketch.paint(Sketch::wallLayer, {2, 2}, sketch.addTile(Picture(size, 0xFF000000), solid));
        sketch.scene.editTileset(Sketch::tilesetId)->placement = placement;
        const auto stage = sketch.stage();
        QCOMPARE(drawList(*stage, artFrame(*stage)).sprites.at(0).at - rounded(sketch.scene.grid.groundToPixel({0, 0})),
                 corner);
    }

    void tilesFarApartOnAnEndlessMapAreFound()
    {
        Sketch sketch({.endless = true});
        const TileRef tile = sketch.addTile(cellPicture(sketch.scene.grid, 0xFF20A040));
        const std::vector<Cell> cells{{-99'000, -99'000}, {0, 1}, {1, 0}, {99'000, 99'000}};
        for (const Cell cell : cells)
            sketch.paint(Sketch::groundLayer, cell, tile);
        std::vector<Cell> drawn;
        for (const Sprite& sprite : drawList(*sketch.stage(), artFrame(*sketch.stage())).sprites)
            drawn.push_back(sprite.thing.cell);
        QCOMPARE(drawn, cells);
    }

    void missingArtIsHatchedOnlyOnRequest()
    {
        Sketch sketch;
        sketch.paint(Sketch::groundLayer, {0, 0}, TileRef::of(Sketch::tilesetId, 7));
        const auto stage = sketch.stage();
        QCOMPARE(drawList(*stage, stage->mapRect()).sprites.size(), 0);
        QCOMPARE(drawList(*stage, stage->mapRect(), {.placeholders = true}).sprites.size(), 1);
    }

    void anExportSaysWhatArtItLacks()
    {
        Sketch sketch;
        sketch.scene.editTileset(Sketch::tilesetId)->tiles[0].image.path = "/art/gone.png";
        QVERIFY(exportInMemory(*sketch.stage(), *findExporter("json")).warnings.join("").contains("gone.png"));
    }

    void reducedGroundHasNoSeams()
    {
        Sketch sketch;
        const TileRef tile = sketch.addTile(cellPicture(sketch.scene.grid, 0xFF20A040));
        for (int i = 0; i < 32 * 32; ++i)
            sketch.paint(Sketch::groundLayer, {i % 32, i / 32}, tile);
        for (const double scale : {0.6, 0.2, 0.03}) {
            const Rect middle = Rect::at(rounded(Vec2(700, 400) * scale), rounded(Vec2(600, 200) * scale));
            QCOMPARE(differingPixels(renderView(*sketch.stage(), middle, scale), Picture(middle.size(), 0xFF20A040)),
                     0);
        }
    }

    void writtenPngHoldsThePixels()
    {
        const auto stage = clutter({}, Order::Exact, 5).stage();
        const Picture picture = renderView(*stage, artFrame(*stage).grown(150));
        QCOMPARE(differingPixels(toPicture(QImage::fromData(encodePng(picture))), picture, 1), 0);
    }
};

TERRACE_TEST(DrawListTest)
#include "draw_list_test.moc"
