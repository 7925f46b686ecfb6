#include "analysis/heat_map.h"
#include "depth/exact_order.h"
#include "draw/framing.h"
#include "draw/pieces.h"
#include "images/render.h"
#include "support/grids.h"
#include "support/sketch.h"
#include "support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class ExactOrderTest : public QObject {
    Q_OBJECT

    struct Box {
        Vec2 low;
        Vec2 size;
        int bottom;
        int height;

        bool collides(const Box& other) const
        {
            return low.x < other.low.x + other.size.x && other.low.x < low.x + size.x
                && low.y < other.low.y + other.size.y && other.low.y < low.y + size.y
                && bottom < other.bottom + other.height && other.bottom < bottom + height;
        }

        /// The height at which the view ray through a pixel enters it; negative if it misses.
        double entry(const Projection& projection, Vec2 pixel) const
        {
            const Vec2 ground = projection.pixelToGround(pixel);
            const double perCell = projection.cellSize().y;
            const Vec2 leaves = (low - ground) * perCell;
            const Vec2 enters = (low + size - ground) * perCell;
            const double z = std::min({enters.x, enters.y, static_cast<double>(bottom + height)});
            return z > std::max({leaves.x, leaves.y, static_cast<double>(bottom)}) ? z : -1;
        }
    };

    static std::vector<Box> town(unsigned seed, bool storeys)
    {
        QRandomGenerator random(seed);
        const auto eighths = [&](int from, int to) { return random.bounded(from, to) / 8.0; };
        std::vector<Box> boxes;
        for (int i = 0; i < 70; ++i) {
            const Vec2 at(eighths(16, 96), eighths(16, 96));
            Vec2 size(eighths(2, 12), eighths(8, 40));
            if (random.bounded(2) == 0)
                std::swap(size.x, size.y);
            std::vector<Box> group{{at, size, storeys ? 64 * random.bounded(2) : 0, random.bounded(8, 64)}};
            if (storeys && i % 4 == 0)
                group = {{at + Vec2(1, 0), {1, 2}, 0, 32}, {at, {2, 1}, 32, 32}, {at + Vec2(0, 1), {1, 1}, 0, 64}};
            const auto isFree = [&](const Box& box) {
                return std::ranges::none_of(boxes, [&](const Box& old) { return old.collides(box); });
            };
            if (std::ranges::all_of(group, isFree))
                boxes.insert(boxes.end(), group.begin(), group.end());
        }
        return boxes;
    }

    static Sketch sketchOf(const std::vector<Box>& boxes, const Grid& grid = {})
    {
        Sketch sketch(grid);
        for (const Box& box : boxes)
            sketch.addBox(box.low, box.size, box.height, box.bottom);
        return sketch;
    }

    static bool isDrawnBefore(const Sketch& sketch, int a, int b)
    {
        const auto stage = sketch.stage();
        const std::vector<int> order = propOrder(drawList(*stage, artFrame(*stage)));
        return std::ranges::find(order, a) < std::ranges::find(order, b);
    }

private slots:
    void agreesWithARayCaster_data()
    {
        QTest::addColumn<Grid>("grid");
        QTest::addColumn<unsigned>("seed");
        for (const unsigned seed : {1, 2}) {
            QTest::addRow("isometric %u", seed) << Grid() << seed;
            QTest::addRow("staggered %u", seed) << Grid{.shape = GridShape::Staggered} << seed;
        }
    }
    void agreesWithARayCaster()
    {
        QFETCH(Grid, grid);
        QFETCH(unsigned, seed);
        const std::vector<Box> boxes = town(seed, true);
        const auto stage = sketchOf(boxes, grid).stage();
        const Rect frame = artFrame(*stage);
        QVERIFY(std::ranges::any_of(drawList(*stage, frame).sprites, &Sprite::cut));
        const Picture picture = renderView(*stage, frame);
        for (int y = 0; y < frame.height(); y += 3) {
            for (int x = 0; x < frame.width(); x += 3) {
                if (picture.at(x, y) == 0)
                    continue;
                const auto entryOf = [&](const Box& box) {
                    return box.entry(stage->projection(), Vec2(frame.left + x, frame.top + y) + 0.5);
                };
                QCOMPARE(
                    picture.at(x, y),
                    distinctColour(static_cast<int>(std::ranges::max_element(boxes, {}, entryOf) - boxes.begin()) + 1));
            }
        }
    }

    void raisedHexesAgreeWithARayCaster_data()
    {
        QTest::addColumn<Grid>("grid");
        for (const Shifted shifted : {Shifted::Rows, Shifted::Columns}) {
            for (const Parity parity : {Parity::Odd, Parity::Even}) {
                Grid grid = hexagonalGrid(shifted, 64, 48, shifted == Shifted::Rows ? 24 : 32);
                grid.parity = parity;
                QTest::addRow("%s, %s", shifted == Shifted::Rows ? "pointy" : "flat",
                              parity == Parity::Odd ? "odd" : "even")
                    << grid;
            }
        }
    }
    void raisedHexesAgreeWithARayCaster()
    {
        QFETCH(Grid, grid);
        struct Post {
            Vec2 foot;
            int bottom;
            int id;
        };
        constexpr int postHeight = 50;
        const Vec2 postHalf = grid.step() * 0.125;
        QRandomGenerator random(7);
        Sketch sketch(grid);
        const TileRef ground = sketch.addTile(cellPicture(grid, 0xFF208020));
        std::vector<Post> posts;
        for (int i = 0; i < 100; ++i) {
            const Cell cell{i % 10, i / 10};
            const int height = 16 * random.bounded(4);
            sketch.paint(Sketch::groundLayer, cell, ground);
            sketch.scene.heights.set(cell, static_cast<std::int16_t>(height));
            const Vec2 foot = grid.cellCentre(cell) + Vec2(random.bounded(-8, 9), random.bounded(-6, 7));
            if (random.bounded(2) == 0)
                posts.push_back(
                    {foot, height, sketch.addBox(grid.pixelToGround(foot) - 0.125, {0.25, 0.25}, postHeight)});
        }

        // Steps down the ray; gives a post's id, or minus a cell's number, or 0.
        const auto cast = [&](Vec2 pixel) {
            std::vector<Post> inColumn;
            std::ranges::copy_if(posts, std::back_inserter(inColumn),
                                 [&](const Post& post) { return std::abs(post.foot.x - pixel.x) < postHalf.x; });
            for (int z = 48 + postHeight; z >= 0; --z) {
                const Vec2 under = pixel + Vec2(0, z);
                for (const Post& post : inColumn) {
                    if (std::abs(post.foot.y - under.y) < postHalf.y && z >= post.bottom
                        && z <= post.bottom + postHeight)
                        return post.id;
                }
                if (const Cell cell = grid.cellAt(under); grid.contains(cell) && z <= sketch.scene.heights.at(cell))
                    return -1 - (cell.y * 10 + cell.x);
            }
            return 0;
        };
        const auto stage = sketch.stage();
        const Rect frame = artFrame(*stage);
        const DrawList list = drawList(*stage, frame);
        int judged = 0;
        for (int y = frame.top; y < frame.bottom; y += 5) {
            for (int x = frame.left; x < frame.right; x += 5) {
                const Vec2 pixel = Vec2(x, y) + 0.5;
                const int expected = cast(pixel);
                // Rounding at an edge is no fault.
                if (std::ranges::any_of(std::array{Vec2(1, 1.5), Vec2(-1, 1.5), Vec2(1, -1.5), Vec2(-1, -1.5)},
                                        [&](Vec2 by) { return cast(pixel + by) != expected; }))
                    continue;
                const auto top = std::find_if(list.sprites.rbegin(), list.sprites.rend(),
                                              [&](const Sprite& sprite) { return sprite.alphaAt(x, y) > 0; });
                const int drawn = top == list.sprites.rend() ? 0
                    : top->thing.propId                      ? top->thing.propId
                                                             : -1 - (top->thing.cell.y * 10 + top->thing.cell.x);
                QCOMPARE(drawn, expected);
                ++judged;
            }
        }
        QVERIFY(judged > 5000);
    }

    // S1
    void longWallsComeBetweenTheirPosts()
    {
        Sketch sketch;
        const auto post = [&](int x, int y) { return sketch.addBox({x, y}, {1, 1}, 90); };
        const int first = sketch.addBox({2, 2}, {4, 1}, 90);
        const int second = sketch.addBox({12, 12}, {1, 4}, 90);
        for (const auto [behind, wall, front] :
             {std::array{post(5, 1), first, post(2, 3)}, std::array{post(11, 15), second, post(13, 12)}}) {
            QVERIFY(isDrawnBefore(sketch, behind, wall));
            QVERIFY(isDrawnBefore(sketch, wall, front));
        }
    }

    // S3
    void aSquareHouseNeedsNoSlicing()
    {
        Sketch sketch;
        const int house = sketch.addBox({2, 2}, {2, 2}, 90);
        const std::array behind{sketch.addBox({1, 3}, {1, 1}, 90), sketch.addBox({3, 1}, {1, 1}, 90)};
        const std::array front{sketch.addBox({2, 4}, {1, 1}, 90), sketch.addBox({4, 2}, {1, 1}, 90)};
        for (const int i : {0, 1})
            QVERIFY(isDrawnBefore(sketch, behind.at(i), house) && isDrawnBefore(sketch, house, front.at(i)));
        const auto stage = sketch.stage();
        QCOMPARE(cutPieces(*stage, artFrame(*stage)).pieces.size(), 5);
    }

    void slicesAreRightForEveryWalker()
    {
        for (const unsigned seed : {1, 2, 3}) {
            const std::vector<Box> boxes = town(seed, seed == 3);
            const auto stage = sketchOf(boxes).stage();
            const Rect frame = artFrame(*stage);
            QCOMPARE(walkerFaults(*stage, frame, Order::Exact, 4).size(), 0);
            QVERIFY(walkerFaults(*stage, frame, Order::Foot, 4).size() > 20);
            QVERIFY(cutPieces(*stage, frame).pieces.size() <= 4 * boxes.size());
        }
    }

    void aWalkerPassesUnderABridgeAndOverIt()
    {
        Sketch sketch;
        const int deck = sketch.addBox({4, 4}, {4, 1}, 8, 80);
        sketch.scene.editTileset(Sketch::tilesetId)->tiles[sketch.scene.prop(deck)->tile.tileId()].walkable = true;
        const auto stage = sketch.stage();
        QCOMPARE(walkerFaults(*stage, artFrame(*stage), Order::Exact, 4).size(), 0);

        const Pieces cut = cutPieces(*stage, artFrame(*stage));
        for (int step = 1; step < 16; ++step) {
            const Vec2 foot = sketch.scene.grid.groundToPixel({4 + step / 4.0, 4.5});
            const Rect body = boundsOf(std::array{foot - Vec2(10, 88 + 56), foot + Vec2(10, -88 + 3)});
            for (const Piece& piece : cut.pieces)
                QVERIFY(!piece.part.intersects(body) || piece.depth <= cut.walker.at(foot));
        }
    }

    void aFlowerDrawnOnAThickHexStandsOnIt()
    {
        Sketch sketch(hexagonalGrid());
        Picture flower({64, 88});
        flower.draw(Picture({6, 10}, 0xFFFF0000), {29, 14});
        sketch.paint(Sketch::wallLayer, {2, 2}, sketch.addTile(cellPicture(sketch.scene.grid, 0xFF208020, 24)));
        sketch.scene.layers.push_back({.id = 9, .role = LayerRole::Sorted});
        sketch.paint(9, {2, 2}, sketch.addTile(flower));
        const auto stage = sketch.stage();
        QCOMPARE(drawList(*stage, artFrame(*stage)).sprites.back().thing.layerId, 9);
    }

    void theInputsOrderDoesNotMatter()
    {
        const auto stage = sketchOf(town(4, true)).stage();
        std::vector<Drawable> drawables = drawList(*stage, artFrame(*stage)).drawables;
        const auto idsInOrder = [&] {
            std::vector<std::int64_t> ids;
            for (const int index : exactOrder(drawables, Relation({}, {})).order)
                ids.push_back(drawables[index].id);
            return ids;
        };
        const std::vector<std::int64_t> expected = idsInOrder();
        std::ranges::shuffle(drawables, QRandomGenerator(1));
        QCOMPARE(idsInOrder(), expected);
    }

    void saysWhyOneIsBehind_data()
    {
        QTest::addColumn<Solid>("behind");
        QTest::addColumn<Reason>("reason");
        QTest::newRow("along x") << Solid{{3, 5.4}, {2, 1}, 0, 30} << Reason::AlongX;
        QTest::newRow("a sliver along y, though its middle is nearer")
            << Solid{{8, 4.03}, {8, 1}, 0, 30} << Reason::AlongY;
        QTest::newRow("a rug under it") << Solid{{5.2, 5.2}, {2, 2}, 0, 0} << Reason::Above;
        QTest::newRow("inside each other") << Solid{{4.9, 4.9}, {1, 1}, 0, 30} << Reason::Formula;
    }
    void saysWhyOneIsBehind()
    {
        QFETCH(Solid, behind);
        QFETCH(Reason, reason);
        const Drawable front{.solid = {{5, 5}, {1, 1}, 0, 30}};
        const Relation relation({}, {});
        QVERIFY(relation.isBehind({behind}, front) && !relation.isBehind(front, {behind}));
        QCOMPARE(relation.compare({behind}, front).reason, reason);
    }

    // Offsets tuned by hand are only the way from a picture's middle to its foot, which the solid gives.
    void aTallAndAShortPictureNeedNoOffsets()
    {
        Sketch sketch({}, Order::Foot);
        const int tower = sketch.addProp(sketch.addTile(boxPicture({}, {1, 1}, 170, 0xFF808080)), {5.5, 5.5});
        const int child = sketch.addProp(sketch.addTile(boxPicture({}, {0.5, 0.5}, 20, 0xFFFF0000)), {4.7, 5.4});
        const auto stage = sketch.stage();
        QVERIFY(stage->prop(tower).bounds().centre().y < stage->prop(child).bounds().centre().y);
        QVERIFY(isDrawnBefore(sketch, child, tower));
    }

    // A floor weight of 1000 fails once x * Wx + y * Wy spans more than that; solids don't.
    void floorsHoldUnderExactWhateverTheWeights()
    {
        Sketch sketch({}, Order::Formula);
        sketch.scene.depth.weightX = sketch.scene.depth.weightY = 1000;
        sketch.scene.editLayer(Sketch::propLayer)->floor = 1;
        sketch.paint(Sketch::wallLayer, {5, 5}, sketch.addBoxTile({1, 1}, 32, 0xFF808080));
        const int roof = sketch.addBox({2, 2}, {4, 4}, 8, 32);
        const auto isRoofOnTop = [&](Order order) {
            const auto stage = sketch.stage();
            return drawList(*stage, artFrame(*stage), {order}).sprites.back().thing.propId == roof;
        };
        QVERIFY(!isRoofOnTop(Order::Formula));
        QVERIFY(isRoofOnTop(Order::Exact));
    }

    void aDepthBufferLosesWhatIsBehindGlass()
    {
        Sketch sketch({}, Order::DepthBuffer);
        const TileRef glass = sketch.addBoxTile({1, 1}, 60, 0xA00000A0);
        sketch.addProp(sketch.addBoxTile({1, 1}, 60, 0xFFFF0000), {4.5, 4.5});
        sketch.addProp(glass, {5.5, 5.5});
        const auto seen = [&](Order order) {
            return renderView(*sketch.stage(), Rect::at(rounded(sketch.scene.grid.groundToPixel({4.5, 4.5})), {1, 1}),
                              1, {order})
                .at(0, 0);
        };
        QCOMPARE(seen(Order::Exact), over(0xA00000A0, 0xFFFF0000));
        QCOMPARE(seen(Order::DepthBuffer), 0xA00000A0);
        sketch.scene.depth.alphaCutoff = 0.7;
        QCOMPARE(seen(Order::DepthBuffer), 0xFFFF0000);
    }
};

TERRACE_TEST(ExactOrderTest)
#include "exact_order_test.moc"
