#include "props/collision_dialog.h"
#include "support/grids.h"
#include "support/suite.h"
#include "tilesets/palette_layout.h"
#include "widgets/canvas_rig.h"

#include <QTest>

using namespace terrace;
using namespace terrace::test;

/// Blend modes, parallax and the other settings that Tiled shows, in the window.
class LayerLooksTest : public QObject {
    Q_OBJECT

    static constexpr Pixel green = 0xFF00FF00;
    static constexpr Vec2 slide{100, -60};

    static Sketch squares()
    {
        Sketch sketch({.shape = GridShape::Orthogonal, .tileWidth = 32, .tileHeight = 32});
        sketch.addTile(Picture({32, 32}, green));
        return sketch;
    }

    /// Gives a layer the parallax that moves it by `slide` in the present view.
    static void slideLayer(CanvasRig& rig, int layerId)
    {
        rig.document.edit("Parallax", [&](Scene& scene) {
            scene.editLayer(layerId)->parallax = {0.5, 0.5};
            scene.parallaxOrigin = rig.canvas.visibleArea().centre() - 2.0 * slide;
        });
    }

    static void takeBrush(CanvasRig& rig, int layerId)
    {
        rig.document.selectTiles(Sketch::tilesetId, {0});
        Selection selection = rig.document.selection();
        selection.layerId = layerId;
        rig.document.select(selection);
    }

private slots:
    void aLayerLagsBehindTheViewUntilThatIsSwitchedOff()
    {
        Sketch sketch = squares();
        sketch.paint(Sketch::groundLayer, {4, 4}, TileRef::of(1, 0));
        CanvasRig rig(sketch);
        const Vec2 home = rig.centreOf({4, 4});
        slideLayer(rig, Sketch::groundLayer);
        QCOMPARE(rig.colourAt(home + slide), green);
        rig.canvas.lookAt(home + Vec2(120, 0));
        QCOMPARE(rig.colourAt(home + slide + Vec2(60, 0)), green);
        QVERIFY(rig.colourAt(home + slide) != green);
        rig.workbench.setView({.parallax = false});
        QCOMPARE(rig.colourAt(home), green);
    }

    void theBrushPaintsUnderTheMouse()
    {
        CanvasRig rig(squares());
        slideLayer(rig, Sketch::groundLayer);
        takeBrush(rig, Sketch::groundLayer);
        rig.click(rig.centreOf({3, 5}) + slide);
        QCOMPARE(rig.document.committed().layer(Sketch::groundLayer)->tiles.bounds(), rectOf({3, 5}));
    }

    void aPropIsPlacedSelectedAndMovedUnderTheMouse()
    {
        CanvasRig rig(squares());
        slideLayer(rig, Sketch::propLayer);
        takeBrush(rig, Sketch::groundLayer);
        rig.workbench.chooseTool("place");
        const Vec2 spot = rig.centreOf({4, 4}) + slide;
        rig.click(spot);
        rig.workbench.chooseTool("select");
        QCOMPARE(rig.colourAt(spot - Vec2(5, 5)), green);
        const Vec2 before = rig.document.committed().prop(1)->position;
        rig.drag(spot - Vec2(5, 5), spot + Vec2(59, -5));
        QCOMPARE(rig.document.committed().prop(1)->position, before + Vec2(64, 0));
    }

    void aBlendModeMixesWithTheBackground()
    {
        Sketch sketch = squares();
        sketch.paint(Sketch::groundLayer, {4, 4}, TileRef::of(1, 0));
        sketch.scene.background = Colour{0xFF808080};
        sketch.scene.editLayer(Sketch::groundLayer)->blend = BlendMode::Multiply;
        CanvasRig rig(sketch);
        QCOMPARE(rig.colourAt(rig.centreOf({4, 4})), 0xFF008000);
    }

    void thePaletteShowsTheTilesetsOrder()
    {
        Sketch sketch = squares();
        sketch.addTile(Picture({32, 32}, green));
        sketch.addTile(Picture({32, 32}, green));
        sketch.scene.editTileset(1)->order = {2, 0, 1};
        PaletteLayout layout;
        layout.setTileset(*sketch.scene.tileset(1), *sketch.art);
        layout.arrange(300);
        QCOMPARE(std::vector({layout.indexOf(2), layout.indexOf(0), layout.indexOf(1)}), std::vector({0, 1, 2}));
        layout.arrange(300, 1, std::vector{2, 1});
        QCOMPARE(std::vector({layout.indexOf(2), layout.indexOf(0), layout.indexOf(1)}), std::vector({0, -1, 1}));
    }

    void theCollisionEditorDrawsOnTheTilesetsGrid()
    {
        Sketch sketch = squares();
        sketch.scene.editTileset(1)->isometricShapes = true;
        sketch.scene.editTileset(1)->shapeCell = {32, 16};
        const Document document(sketch.scene, sketch.art);
        const CollisionDialog dialog(document, TileRef::of(1, 0), nullptr);
        const Grid& grid = dialog.findChild<Canvas*>()->document().scene().grid;
        QCOMPARE(grid.planeToPixel({16, 0}), Vec2(32, 8));
    }
};

TERRACE_TEST(LayerLooksTest)
#include "layer_looks_test.moc"
