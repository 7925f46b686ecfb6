#include "canvas/view_actions.h"
#include "support/bundle_picture.h"
#include "support/clutter.h"
#include "support/suite.h"
#include "widgets/canvas_rig.h"

#include <QTest>

using namespace terrace;
using namespace terrace::test;

class OcclusionTest : public QObject {
    Q_OBJECT

    static constexpr Pixel grey = 0xFF808080;

    static Sketch tower()
    {
        Sketch sketch;
        sketch.addProp(sketch.addBoxTile({2, 2}, 120, grey), {5, 5});
        return sketch;
    }

    static void trigger(const ActionRows& rows, std::string_view id)
    {
        std::ranges::find_if(rows, [&](const ActionRow& row) { return id == row.id; })->run();
    }

private slots:
    void whatHidesTheProbeIsMarked()
    {
        CanvasRig rig(tower());
        const Grid grid;
        const Vec2 wall = grid.groundToPixel({5, 5}) + Vec2(40, -30);
        const Vec2 behind = grid.groundToPixel({3, 3});
        const Vec2 chest = behind - Vec2(0, 20);
        rig.workbench.chooseTool("probe");
        rig.moveTo(grid.groundToPixel({6.5, 6.5}));
        QCOMPARE(rig.colourAt(wall), grey);
        QVERIFY(rig.colourAt(grid.groundToPixel({6.5, 6.5}) - Vec2(0, 24)) != grey);

        rig.moveTo(behind);
        QVERIFY(qRed(rig.colourAt(wall)) > qGreen(rig.colourAt(wall)) + 60);
        trigger(ViewActions::occlusion(rig.workbench), "occlusion.fade");
        QVERIFY(rig.colourAt(wall) != grey && rig.colourAt(chest) != rig.colourAt(wall));
        trigger(ViewActions::occlusion(rig.workbench), "occlusion.silhouette");
        QCOMPARE(rig.colourAt(wall), grey);
        QVERIFY(qBlue(rig.colourAt(chest)) > 170);
        trigger(ViewActions::occlusion(rig.workbench), "occlusion.none");
        QCOMPARE(rig.colourAt(chest), grey);
        trigger(ViewActions::toggles(rig.workbench), "unsorted");
        QCOMPARE(rig.colourAt(chest), grey); // Tiled's order has depths for walkers too.
        QCOMPARE(rig.undoSteps(), 0);
    }

    void whatHidesADraggedPropIsMarkedUntilItIsDropped()
    {
        Sketch sketch = tower();
        sketch.addBox({8, 3}, {0.5, 0.5}, 40);
        CanvasRig rig(sketch);
        const Grid grid;
        const Vec2 wall = grid.groundToPixel({5, 5}) + Vec2(40, -30);
        rig.workbench.chooseTool("select");
        rig.press(grid.groundToPixel({8.25, 3.25}));
        rig.moveTo(grid.groundToPixel({3, 3}));
        QVERIFY(rig.colourAt(wall) != grey);
        rig.release(grid.groundToPixel({3, 3}));
        QCOMPARE(rig.colourAt(wall), grey);
    }

    void everyOverlayShowsAndLeavesNoTrace()
    {
        Sketch sketch = clutter({}, Order::Foot, 3);
        sketch.scene.regions = std::vector<Region>{{1, "Yard", {{1, 1}, {6, 1}, {6, 6}}}};
        CanvasRig rig(sketch);
        for (const ActionRow& row : ViewActions::overlays(rig.workbench)) {
            rig.document.edit("order", [&](Scene& scene) {
                scene.depth.order = std::string_view(row.id) == "overlay.slices" ? Order::Exact : Order::Foot;
            });
            const Picture plain = rig.shot();
            row.run();
            QVERIFY2(differingPixels(rig.shot(), plain) > 100, row.id);
            row.run();
            QCOMPARE(differingPixels(rig.shot(), plain), 0);
        }
    }
};

TERRACE_TEST(OcclusionTest)
#include "occlusion_test.moc"
