#include "core/project_bench.h"
#include "edit/props.h"
#include "engines/exporters.h"
#include "model/values.h"
#include "projects/project_check.h"
#include "projects/project_export.h"
#include "projects/project_search.h"
#include "support/memory_export.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class ProjectCheckTest : public QObject {
    Q_OBJECT

    using Spoil = std::function<void(const ProjectBench&, Scene&)>;

    static QStringList faultsOf(const ProjectBench& bench)
    {
        QStringList kinds;
        for (const MapProblems& map : checkProject(ProjectMaps(bench.project()))) {
            for (const ReportedProblem& each : map.problems)
                kinds << (each.problem.isFault() ? QStringList{each.problem.kind->key} : QStringList());
        }
        return kinds;
    }

    static void addHero(Scene& scene) { addProp(scene, 2, {.className = "Hero", .shape = PropShape::Point}); }

    const std::map<QString, Spoil> m_spoils{
        {"a target that is gone", [](auto&, Scene& scene) { setValue(scene, 1, {"to"}, referenceValue({9})); }},
        {"one on another map",
         [](auto& bench, Scene& scene) {
             setValue(scene, 1, {"to"}, referenceValue({9, bench.path("maps/cellar.tmx").toStdString()}));
         }},
        {"a missing map",
         [](auto& bench, Scene& scene) {
             setValue(scene, 1, {"to"}, referenceValue({1, bench.path("no.tmx").toStdString()}));
         }},
        {"a missing file",
         [](auto& bench, Scene& scene) {
             setValue(scene, 2, {"sound"}, {.type = "file", .value = bench.path("no.ogg").toStdString()});
         }},
        {"too much", [](auto&, Scene& scene) { setValue(scene, 2, {"gold"}, {.type = "int", .value = "100"}); }},
        {"no number", [](auto&, Scene& scene) { setValue(scene, 2, {"gold"}, {.value = "lots"}); }},
        {"two in a map",
         [](auto&, Scene& scene) {
             addHero(scene);
             addHero(scene);
         }},
        {"one in each map",
         [](auto& bench, Scene& scene) {
             addHero(scene);
             bench.change("maps/cellar.tmx", addHero);
         }},
    };

private slots:
    void findsAndFixes_data()
    {
        QTest::addColumn<QStringList>("kinds");
        QTest::addColumn<bool>("isFixable");
        QTest::newRow("a target that is gone") << QStringList{"dangling-reference"} << true;
        QTest::newRow("one on another map") << QStringList{"dangling-reference"} << true;
        QTest::newRow("a missing map") << QStringList{"dangling-reference"} << false;
        QTest::newRow("a missing file") << QStringList{"missing-file"} << false;
        QTest::newRow("too much") << QStringList{"value-out-of-range"} << true;
        QTest::newRow("no number") << QStringList{"value-out-of-range"} << true;
        QTest::newRow("two in a map") << QStringList{"only-one"} << true;
        QTest::newRow("one in each map") << QStringList{"only-one", "only-one"} << true;
    }

    void findsAndFixes()
    {
        QFETCH(QStringList, kinds);
        QFETCH(bool, isFixable);
        const ProjectBench bench;
        QCOMPARE(faultsOf(bench), QStringList());
        bench.change("town.tmx", [&](Scene& scene) { m_spoils.at(QTest::currentDataTag())(bench, scene); });
        QCOMPARE(faultsOf(bench), kinds);
        bench.change("town.tmx", [&](Scene& scene) {
            const Stage stage(scene, makeArtLibrary());
            applyFix(scene, stage, checkMap(stage, bench.path("town.tmx"), ProjectMaps(bench.project())).front().fix);
        });
        QCOMPARE(faultsOf(bench).isEmpty(), isFixable);
    }

    void aBrokenMapIsOneProblem()
    {
        const ProjectBench bench;
        bench.write("broken.tmx", "<map");
        QCOMPARE(faultsOf(bench), QStringList{"unreadable-map"});
    }

    void searchCoversAllMaps()
    {
        const ProjectBench bench;
        const std::vector<MapMatches> found = searchProject(ProjectMaps(bench.project()), Search("chest"));
        QCOMPARE(found.size(), 2U);
        QCOMPARE(found[0].props.at(0).id, 2);
        Scene scene = bench.load("maps/cellar.tmx").scene;
        resetValue(scene, 2, {"gold"});
        const std::string preset = scene.types->type("Chest")->field("gold")->preset.value;
        QCOMPARE(Search(QString::fromStdString("gold=" + preset)).props(scene), std::vector{2});
    }

    void anExportSaysWhatAProgrammerNeeds()
    {
        const ProjectBench bench;
        std::map<QString, QJsonDocument> files;
        ExportResult result;
        exportProject(
            ProjectMaps(bench.project()), *findExporter("json"), [](auto&) {}, result);
        for (const ExportFile& file : result.files)
            files[file.name] = QJsonDocument::fromJson(file.bytes);
        const QJsonDocument& project = files.at("project.json");
        QCOMPARE(project["maps"][0]["file"], "maps/cellar/scene.json");
        QCOMPARE(project["links"][0]["targetMap"], "town");
        QCOMPARE(project["types"][2]["fields"]["gold"]["value"], 5);

        const QJsonDocument& town = files.at("town/scene.json");
        QCOMPARE(town["doors"][0]["map"], "maps/cellar");
        QCOMPARE(town["shapes"][0]["cell"], QJsonArray({0, 0}));
        const QJsonValue chest = town["props"][0];
        QCOMPARE(chest["type"], "Chest");
        QCOMPARE(chest["tile"]["id"], 4);
        QCOMPARE(chest["picture"], "sheet_4");
        QCOMPARE(chest["fields"]["gold"], QJsonObject({{"kind", "whole"}, {"value", 7}}));
        QCOMPARE(files.at("maps/cellar/scene.json")["props"][0]["fields"]["sound"]["value"], "sheet.png");
    }
};

TERRACE_TEST(ProjectCheckTest)
#include "project_check_test.moc"
