#include "canvas_rig.h"
#include "edit/groups.h"
#include "panel_bench.h"
#include "solids/solid_editor.h"
#include "support/suite.h"
#include "window/inspector_panel.h"

using namespace terrace;
using namespace terrace::test;

class SolidEditorTest : public QObject {
    Q_OBJECT

    using Bench = PanelBench<InspectorPanel>;

    static ArtSolid shown(const Bench& bench)
    {
        return solidOf(bench.scene(), bench.document.stage()->looks(), selectedSolidOwners(bench.document).front());
    }

    /// The button stays down.
    static void pull(Bench& bench, SolidMeasure part, Vec2 pixels)
    {
        auto* editor = bench.find<SolidEditor>();
        const std::vector<SolidHandle> handles = solidHandles(shown(bench), bench.scene().grid);
        const Vec2 at = std::ranges::find(handles, part, &SolidHandle::part)->at;
        pressAndMove(editor, editor->toWidget(at).toPoint(), editor->toWidget(at + pixels).toPoint());
    }

    static void letGo(Bench& bench) { QTest::mouseRelease(bench.find<SolidEditor>(), Qt::LeftButton); }

private slots:
    void oneDragSetsThePivotsOf800Tiles()
    {
        Scene scene = sceneForPanels();
        Tileset& tileset = *scene.editTileset(1);
        tileset.sheet.size = {32 * 40, 64 * 20};
        tileset.columns = 40;
        tileset.tileCount = 800;
        const std::vector<int> ids = tileset.tileIds();
        Bench bench(scene);
        bench.document.selectTiles(1, ids);
        const Vec2 wanted = rounded(shown(bench).pivot + Vec2(4, -6));
        pull(bench, SolidMeasure::Pivot, {4, -6});
        letGo(bench);
        QCOMPARE(bench.steps(), 1);
        for (const int id : ids)
            QVERIFY(bench.scene().tile(TileRef::of(1, id)).solid
                    == (SolidSpec{.pivotX = wanted.x, .pivotY = wanted.y}));
        bench.click("guessAgainButton");
        QVERIFY(bench.scene().tileset(1)->tiles.empty());
    }

    void aFootprintLeavesThePivotAlone()
    {
        for (const Placement placement : {Placement::Corner, Placement::Pivot}) {
            Scene scene = sceneForPanels();
            scene.editTileset(1)->placement = placement;
            Bench bench(scene);
            bench.document.selectTiles(1, {0});
            const ArtSolid before = shown(bench);
            pull(bench, SolidMeasure::FootprintX, {8, 4});
            letGo(bench);
            QVERIFY(std::abs(shown(bench).footprint.x - before.footprint.x - 0.5) < 0.13);
            QVERIFY(shown(bench).pivot == before.pivot);
        }
    }

    void escapeCancels()
    {
        Bench bench;
        bench.document.selectProps({1});
        const double before = shown(bench).height;
        pull(bench, SolidMeasure::Height, {0, -10});
        QCOMPARE(shown(bench).height, before + 10);
        QTest::keyClick(&bench.panel, Qt::Key_Escape);
        letGo(bench);
        QCOMPARE(shown(bench).height, before);
        QCOMPARE(bench.steps(), 0);
    }

    void aClickSelectsTheGroupAndAltOneMember()
    {
        Sketch sketch;
        const std::vector ids{sketch.addBox({2, 2}, {1, 1}, 20), sketch.addBox({4, 2}, {1, 1}, 20)};
        groupProps(sketch.scene, ids, "pair");
        CanvasRig rig(sketch);
        rig.workbench.chooseTool("select");
        rig.click(rig.centreOf({4, 2}));
        QCOMPARE(rig.document.selection().propIds, ids);
        rig.click(rig.centreOf({4, 2}), Qt::AltModifier);
        QCOMPARE(rig.document.selection().propIds, std::vector{ids[1]});
    }
};

TERRACE_TEST(SolidEditorTest)
#include "solid_editor_test.moc"
