#include "core/file_bench.h"
#include "edit/layers.h"
#include "edit/prefabs.h"
#include "edit/props.h"
#include "edit/regions.h"
#include "model/ids.h"
#include "model/references.h"
#include "model/values.h"
#include "session/document.h"
#include "support/sketch.h"
#include "support/suite.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTest>

#include <set>

using namespace terrace;
using namespace terrace::test;

class TeamsTest : public QObject {
    Q_OBJECT

    /// Adds a lever that refers to a new gate.
    static void addPair(Scene& scene, int layerId, const std::string& name)
    {
        const int gate = addProp(scene, layerId, {.name = name + " gate", .shape = PropShape::Point});
        setValue(scene, addProp(scene, layerId, {.name = name + " lever", .shape = PropShape::Point}), {"opens"},
                 referenceValue({gate}));
    }

    static std::map<std::string, std::string> targetsByName(const Scene& scene)
    {
        std::map<std::string, std::string> targets;
        for (const Link& link : linksOf(scene))
            targets[scene.prop(link.propId)->name] = scene.prop(link.target.propId)->name;
        return targets;
    }

    static int mergeInGit(const FileBench& bench)
    {
        return QProcess::execute(
            "git",
            {"merge-file", bench.path("ours.terrace"), bench.path("base.terrace"), bench.path("theirs.terrace")});
    }

    const std::map<std::string, std::string> m_bothPairs{{"ours lever", "ours gate"}, {"theirs lever", "theirs gate"}};

private slots:
    void twoBranchesMergeInGit_data()
    {
        QTest::addColumn<int>("theirLayer");
        QTest::newRow("on one layer") << 1;
        QTest::newRow("on two layers") << 2;
        QTest::newRow("on new layers") << 0;
    }

    void twoBranchesMergeInGit()
    {
        if (QStandardPaths::findExecutable("git").isEmpty())
            QSKIP("git is not installed.");
        QFETCH(int, theirLayer);
        const FileBench bench;
        Scene base;
        addProp(base, addLayer(base, LayerKind::Props, "first"), {.name = "old", .shape = PropShape::Point});
        addLayer(base, LayerKind::Props, "second");
        bench.save(base, "base.terrace");
        for (std::uint32_t seed = 1; const std::string side : {"ours", "theirs"}) {
            Scene branch = base;
            branch.idRun = randomIdRun(branch, seed++);
            addPair(branch,
                    theirLayer == 0      ? addLayer(branch, LayerKind::Props, side)
                        : side == "ours" ? 1
                                         : theirLayer,
                    side);
            addRegion(branch, {{0, 0}, {2, 0}, {0, 2}}, side);
            bench.save(branch, QString::fromStdString(side + ".terrace"));
        }
        QCOMPARE(mergeInGit(bench), 0);
        const LoadedScene merged = bench.load("ours.terrace");
        QVERIFY(merged.warnings.empty());
        QCOMPARE(targetsByName(merged.scene), m_bothPairs);
        QCOMPARE(merged.scene.regions->size(), 2U);
        QCOMPARE(merged.scene.layer(1)->props.toVector().front().name, "old");
    }

    void sharedIdsAreRepairedAndReferencesStay_data() { addFormatRows(); }
    void sharedIdsAreRepairedAndReferencesStay()
    {
        QFETCH(QString, name);
        Scene merged;
        for (const std::string side : {"ours", "theirs"}) {
            merged.nextPropId = 1;
            Scene branch;
            addPair(branch, addLayer(branch, LayerKind::Props, side), side);
            merged.editLayer(addLayer(merged, LayerKind::Props, side))->props = branch.layers.front().props;
        }
        const FileBench bench;
        bench.save(merged, name);
        const LoadedScene loaded = bench.load(name);
        QCOMPARE(loaded.warnings.size(), 2U);
        QCOMPARE(targetsByName(loaded.scene), m_bothPairs);
    }

    void conflictMarkersSayWhere_data() { addFormatRows(); }
    void conflictMarkersSayWhere()
    {
        QFETCH(QString, name);
        const FileBench bench;
        bench.save({}, name);
        QList<QByteArray> lines = bench.read(name).split('\n');
        lines.insert(2, "<<<<<<< HEAD\r\n=======\r\n>>>>>>> theirs\r");
        try {
            bench.load(name, lines.join('\n'));
            QFAIL("It was read.");
        } catch (const FileError& error) {
            QVERIFY2(error.message().contains("line 3: the file has an unresolved merge"), error.what());
        }
    }

    void twoEditorsOfOneFileTakeOtherIds()
    {
        const Sketch sketch;
        std::set<int> ids;
        for (int editor = 0; editor < 2; ++editor) {
            Document document(sketch.scene, sketch.art, "town.terrace");
            document.edit("add", [&](Scene& scene) {
                ids.insert(addProp(scene, Sketch::propLayer, {.shape = PropShape::Point}));
            });
        }
        QCOMPARE(ids.size(), 2U);
    }

    void cutAndPasteKeepsIdsOnce()
    {
        Sketch sketch;
        const std::vector ids{sketch.addBox({1, 1}, {1, 1}, 20), sketch.addBox({3, 1}, {1, 1}, 20)};
        Prefab cut = capturePrefab(*sketch.stage(), ids);
        cut.wasCut = true;
        removeProps(sketch.scene, ids);
        QCOMPARE(placePrefab(sketch.scene, Sketch::propLayer, cut, {100, 100}), ids);
        QVERIFY(placePrefab(sketch.scene, Sketch::propLayer, cut, {200, 100}).front() > ids.back());
    }
};

TERRACE_TEST(TeamsTest)
#include "teams_test.moc"
