#include "core/file_bench.h"
#include "edit/prefab_links.h"
#include "edit/prefabs.h"
#include "edit/props.h"
#include "model/values.h"
#include "support/sketch.h"
#include "support/suite.h"

#include <QTest>

using namespace terrace;
using namespace terrace::test;

class PrefabLinksTest : public QObject {
    Q_OBJECT

    struct Camp : Sketch {
        Camp()
            : first{addBox({1, 1}, {1, 1}, 20), addBox({3, 1}, {1, 1}, 30)}
        {
            const int id = savePrefab(scene, *stage(), first, "camp");
            second = placePrefab(scene, propLayer, *scene.prefab(id), {900, 400});
        }

        PrefabCopy copy(const std::vector<int>& ids) const { return copyAmong(scene, ids).value(); }

        std::vector<int> first;
        std::vector<int> second;
    };

private slots:
    void copiesFollowInAllButTheirOverrides()
    {
        Camp camp;
        QVERIFY(overridesOf(camp.scene, camp.copy(camp.second)).empty());
        camp.scene.editProp(camp.second[0])->name = "own";
        camp.scene.editProp(camp.first[0])->name = "tent";
        setValue(camp.scene, camp.first[1], {"lit"}, {.type = "bool", .value = "true"});
        applyToPrefab(camp.scene, camp.copy(camp.first));
        QCOMPARE(camp.scene.prop(camp.second[0])->name, "own");
        QCOMPARE(camp.scene.prop(camp.second[1])->properties, camp.scene.prop(camp.first[1])->properties);

        const PrefabOverrides overrides = overridesOf(camp.scene, camp.copy(camp.second));
        QCOMPARE(overrides.size(), 1U);
        resetOverrides(camp.scene, camp.copy(camp.second), overrides);
        QCOMPARE(camp.scene.prop(camp.second[0])->name, "tent");
    }

    void membersComeAndGoInEveryCopy()
    {
        Camp camp;
        removeProps(camp.scene, std::array{camp.first[1]});
        const std::vector joining{camp.addBox({1, 3}, {1, 1}, 10), camp.addBox({1, 5}, {1, 1}, 10)};
        applyToPrefab(camp.scene, camp.copy({camp.first[0]}), joining);
        QVERIFY(!camp.scene.prop(camp.second[1]));
        const PrefabCopy other = camp.copy({camp.second[0]});
        QCOMPARE(other.propIds.size(), 3U);
        QCOMPARE(camp.scene.prop(other.propIds[1])->position - camp.scene.prop(camp.second[0])->position,
                 camp.scene.prop(joining[0])->position - camp.scene.prop(camp.first[0])->position);
    }

    void aCopyThatIsMovedWholeOverridesNothing()
    {
        Camp camp;
        moveProps(camp.scene, camp.second, {37, 11});
        QVERIFY(overridesOf(camp.scene, camp.copy(camp.second)).empty());
        const std::vector<int> third = duplicateProps(camp.scene, camp.second, {64, 0});
        QCOMPARE(camp.copy(third).propIds, third);
    }

    void linksAreSaved_data() { addFormatRows(); }
    void linksAreSaved()
    {
        QFETCH(QString, name);
        const FileBench bench;
        const Camp camp;
        const Scene back = bench.through(camp.withArtIn(bench.path({})), name);
        QCOMPARE(copiesOfPrefab(back, back.prefabs->front().id).size(), 2U);
        QVERIFY(overridesOf(back, copyAmong(back, camp.second).value()).empty());
    }
};

TERRACE_TEST(PrefabLinksTest)
#include "prefab_links_test.moc"
