#include "draw/blend.h"
#include "draw/composite.h"
#include "images/render.h"
#include "play/game.h"
#include "support/grids.h"
#include "support/sketch.h"
#include "support/suite.h"

#include <QPainter>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class BlendTest : public QObject {
    Q_OBJECT

    static Pixel anyPixel(Dice& dice)
    {
        const int alpha = dice.between(0, 1) == 0 ? 255 : dice.between(1, 255);
        const auto channel = [&] { return std::clamp(dice.between(-20, 275), 0, 255); };
        return qPremultiply(qRgba(channel(), channel(), channel(), alpha));
    }

    static Sketch squares()
    {
        Sketch sketch({.shape = GridShape::Orthogonal, .tileWidth = 32, .tileHeight = 32, .columns = 8, .rows = 8});
        sketch.paint(Sketch::groundLayer, {1, 1}, sketch.addTile(Picture({32, 32}, 0xFF8040FF)));
        sketch.paint(Sketch::wallLayer, {1, 1}, sketch.addTile(Picture({32, 32}, 0xFF80FF00)));
        return sketch;
    }

    static Pixel playedAt(Game& game, Point pixel, const Slides& slides = {})
    {
        const Rect area = Rect::at(pixel, {1, 1});
        return paintView(game.frame(area, slides).list, area, 1).at(0, 0);
    }

private slots:
    // Tiled draws with QPainter.
    void everyModeMixesAsQPainterDoes_data()
    {
        QTest::addColumn<int>("mode");
        for (int mode = 0; mode <= static_cast<int>(BlendMode::Exclusion); ++mode)
            QTest::addRow("mode %d", mode) << mode;
    }
    void everyModeMixesAsQPainterDoes()
    {
        QFETCH(int, mode);
        Dice dice(1);
        for (int round = 0; round < 2000; ++round) {
            // QPainter rounds coarsely when it dodges with a see-through colour.
            const Pixel top =
                anyPixel(dice) | (static_cast<BlendMode>(mode) == BlendMode::ColourDodge ? 0xFF000000 : 0);
            const Pixel bottom = round % 10 == 0 ? 0 : anyPixel(dice);
            const int opacity = round % 3 == 0 ? 102 : 255;
            QImage upper(1, 1, QImage::Format_ARGB32_Premultiplied);
            QImage lower = upper.copy();
            upper.fill(top);
            lower.fill(bottom);
            QPainter painter(&lower);
            painter.setCompositionMode(
                static_cast<QPainter::CompositionMode>(mode == 0 ? 0 : QPainter::CompositionMode_Plus + mode - 1));
            painter.setOpacity(opacity / 255.0);
            painter.drawImage(0, 0, upper);
            painter.end();
            const Pixel wanted = lower.pixel(0, 0);
            const Pixel got = blended(static_cast<BlendMode>(mode), top, bottom, opacity);
            for (int shift = 0; shift < 32; shift += 8) {
                QVERIFY2(std::abs(static_cast<int>(got >> shift & 255) - static_cast<int>(wanted >> shift & 255)) <= 3,
                         qPrintable(QString::asprintf("%08x on %08x: %08x, not %08x", top, bottom, got, wanted)));
            }
        }
    }

    void aLayerMixesInPicturesAndInPlay()
    {
        Sketch sketch = squares();
        sketch.scene.editLayer(Sketch::wallLayer)->blend = BlendMode::Multiply;
        for (const Order order : {Order::Tiled, Order::Formula, Order::Exact}) {
            sketch.scene.depth.order = order;
            QCOMPARE(renderView(*sketch.stage(), {40, 40, 41, 41}).at(0, 0), 0xFF404000);
            Game game(sketch.stage());
            QCOMPARE(playedAt(game, {40, 40}), 0xFF404000);
        }
    }

    void parallaxCountsFromItsOriginAndMultipliesThroughGroups()
    {
        const Scene scene{.parallaxOrigin = {100, 0},
                          .layers = {{.id = 1, .kind = LayerKind::Group, .parallax = {0.5, 1}},
                                     {.id = 2, .parentId = 1, .parallax = {0.5, 2}},
                                     {.id = 3}}};
        QVERIFY(parallaxSlides(scene, {500, 30}) == Slides({{2, {300, -30}}}));
    }

    void aSlideIsNoLift()
    {
        Sketch sketch = squares();
        sketch.scene.editLayer(Sketch::wallLayer)->offset = {0, -16};
        const Stage stage(sketch.scene, sketch.art, nullptr,
                          {{Sketch::groundLayer, {0, -50}}, {Sketch::wallLayer, {7, 9}}});
        QCOMPARE(stage.layer(Sketch::groundLayer)->state.lift(), 0);
        QCOMPARE(stage.layer(Sketch::wallLayer)->state.lift(), 16);
    }

    void playSlidesFlatAndSortedLayers()
    {
        Game game(squares().stage());
        const Slides slides{{Sketch::groundLayer, {1000, 0}}, {Sketch::wallLayer, {0, 1000}}};
        QCOMPARE(playedAt(game, {40, 40}, slides), 0U);
        QCOMPARE(playedAt(game, {1040, 40}, slides), 0xFF8040FF);
        QCOMPARE(playedAt(game, {40, 1040}, slides), 0xFF80FF00);
    }
};

TERRACE_TEST(BlendTest)
#include "blend_test.moc"
