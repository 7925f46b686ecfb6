#include "model/diff.h"
#include "support/grids.h"
#include "support/suite.h"

#include <QTest>

#include <set>

using namespace terrace;
using namespace terrace::test;

class DiffTest : public QObject {
    Q_OBJECT

    using Change = void (*)(Scene&);
    static constexpr int groundId = 1;
    static constexpr int propsId = 2;
    static constexpr int propCount = 256;

    static Scene hamlet()
    {
        Scene scene;
        scene.tilesets.emplace_back(Tileset{.id = 1});
        scene.layers = {{.id = groundId}, {.id = propsId, .kind = LayerKind::Props}};
        scene.editLayer(groundId)->tiles.set({0, 0}, TileRef::of(1, 0));
        for (int id = 1; id <= propCount; ++id)
            scene.editLayer(propsId)->props.append({.id = id});
        return scene;
    }

    static QString partsOf(const SceneDiff& changes)
    {
        QStringList parts;
        for (const auto& [changed, name] : {std::pair{changes.grid, "grid"},
                                            {changes.depth, "depth"},
                                            {changes.tilesets, "tilesets"},
                                            {changes.layers, "layers"},
                                            {changes.details, "details"},
                                            {!changes.cells.empty(), "cells"},
                                            {!changes.propIds.empty(), "props"}}) {
            if (changed)
                parts << name;
        }
        return parts.join(' ');
    }

    static std::set<int> changedProps(const Scene& before, const Scene& after)
    {
        const std::vector<int> ids = diff(before, after).propIds;
        return {ids.begin(), ids.end()};
    }

private slots:
    void namesOnlyWhatChanged_data()
    {
        QTest::addColumn<Change>("change");
        QTest::addColumn<QString>("parts");
        const auto row = [](const char* name, const QString& parts, Change change) {
            QTest::newRow(name) << change << parts;
        };
        row("nothing", "", [](Scene&) {});
        row("an equal scene that shares nothing", "", [](Scene& scene) { scene = hamlet(); });
        row("tile size", "grid", [](Scene& scene) { scene.grid.tileWidth = 128; });
        row("row order", "grid", [](Scene& scene) { scene.rowOrder = RowOrder::LeftUp; });
        row("a weight", "depth", [](Scene& scene) { scene.depth.weightX = 2; });
        row("a tileset", "tilesets", [](Scene& scene) { scene.editTileset(1)->margin = 1; });
        row("opacity", "layers", [](Scene& scene) { scene.editLayer(groundId)->opacity = 0.5; });
        row("layer order", "layers", [](Scene& scene) { std::ranges::reverse(scene.layers); });
        row("a property", "details", [](Scene& scene) { scene.properties.push_back({.name = "music"}); });
        row("a cell", "cells", [](Scene& scene) { scene.editLayer(groundId)->tiles.set({0, 0}, {}); });
        row("a prop", "props", [](Scene& scene) { scene.editProp(9)->rotation = 90; });
    }

    void namesOnlyWhatChanged()
    {
        QFETCH(Change, change);
        QFETCH(QString, parts);
        const Scene start = hamlet();
        Scene changed = start;
        change(changed);
        QCOMPARE(partsOf(diff(start, changed)), parts);
        QCOMPARE(partsOf(diff(changed, start)), parts);
        QCOMPARE(diff(start, changed).isEmpty(), start == changed);
    }

    void blocksHugTheChangedCellsOfEachChunk()
    {
        Dice dice(1);
        Scene scene = hamlet();
        for (int step = 1; step <= 30; ++step) {
            const Scene before = scene;
            std::map<Cell, Rect> expected;
            for (int i = 0; i < 12; ++i) {
                const Cell cell = dice.cell(40);
                scene.editLayer(groundId)->tiles.set(cell, TileRef::of(1, step));
                expected[chunkOf(cell)] = expected[chunkOf(cell)].united(rectOf(cell));
            }
            for (const SceneDiff& changes : {diff(before, scene), diff(scene, before)}) {
                QCOMPARE(changes.cells.size(), expected.size());
                for (const auto& [layerId, block] : changes.cells) {
                    QCOMPARE(layerId, groundId);
                    QCOMPARE(block, expected[chunkOf({block.left, block.top})]);
                }
            }
        }
    }

    void namesAddedRemovedAndChangedProps()
    {
        const Scene start = hamlet();
        Scene changed = start;
        changed.editProp(3)->position = {5, 5};
        changed.editLayer(propsId)->props.remove(100);
        changed.editLayer(propsId)->props.append({.id = 999});
        QCOMPARE(changedProps(start, changed), (std::set{3, 100, 999}));
        QCOMPARE(changedProps(changed, start), (std::set{3, 100, 999}));
    }

    void namesAReorderedPropBesideOtherChanges()
    {
        const Scene start = hamlet();
        for (int id = 2; id < propCount; ++id) {
            Scene changed = start;
            changed.editProp(1)->name = "gate";
            changed.editLayer(propsId)->props.remove(id);
            changed.editLayer(propsId)->props.append({.id = id});
            QVERIFY2(changedProps(start, changed) == (std::set{1, id}), qPrintable(QString::number(id)));
        }
    }
};

TERRACE_TEST(DiffTest)
#include "diff_test.moc"
