#include "core/project_bench.h"
#include "edit/props.h"
#include "edit/type_draft.h"
#include "formats/file_stamp.h"
#include "session/saving.h"
#include "session/session.h"
#include "session/world_plan.h"
#include "support/suite.h"

#include <QTest>

#include <set>

using namespace terrace;
using namespace terrace::test;

class SessionTest : public QObject {
    Q_OBJECT

    struct Editor : ProjectBench {
        Editor() { session.openProject(path("game.terrace-project")); }

        Document& open(const QString& name)
        {
            Document& document = documents.emplace_back(load(name).scene, makeArtLibrary(), path(name));
            document.setStamp(stampOf(path(name)));
            session.add(document);
            return document;
        }

        static void store(Document& document)
        {
            Progress progress;
            Saving saving(document, document.path());
            saving.write(progress);
            saving.finish();
        }

        Session session;
        std::list<Document> documents;
    };

    static const Tile& tileOf(const Document& document, int id) { return document.scene().tilesets.front()->tile(id); }

    static void block(Document& document, int id)
    {
        document.edit("block", [&](Scene& scene) { scene.tilesets.front().edit().tiles[id].blocked = true; });
    }

private slots:
    void aTilesetIsOneForAllAndUndoesWhereItWasChanged()
    {
        Editor editor;
        Document& town = editor.open("town.tmx");
        Document& cellar = editor.open("maps/cellar.tmx");
        block(town, 0);
        block(cellar, 1);
        QVERIFY(tileOf(cellar, 0).blocked && tileOf(town, 1).blocked);
        town.undo();
        for (const Document* each : {&town, &cellar})
            QVERIFY(!tileOf(*each, 0).blocked && tileOf(*each, 1).blocked);
        Editor::store(cellar);
        QVERIFY(editor.load("town.tmx").scene.tilesets.front()->tile(1).blocked);
        QVERIFY(!town.isModified());
    }

    void aDiscardedSceneLeavesTheTypesThatUnsavedWorkMayUse()
    {
        for (const bool isUsed : {false, true}) {
            Editor editor;
            Document& cellar = editor.open("maps/cellar.tmx");
            Document& town = editor.open("town.tmx");
            cellar.edit("type", [](Scene& scene) { scene.types.edit().types.push_back({.name = "Sign"}); });
            if (isUsed)
                town.edit("class", [](Scene& scene) { scene.className = "Sign"; });
            editor.documents.pop_front();
            QCOMPARE(town.scene().types->type("Sign") != nullptr, isUsed);
        }
    }

    void sharedFilesReloadAndKeepUnsavedChanges()
    {
        Editor editor;
        Document& town = editor.open("town.tmx");
        block(town, 0);
        editor.write("sheet.tsx", sheetTileset({}, "<tile id='2' type='Mud'/>"));
        editor.write("game.terrace-project", editor.read("game.terrace-project").replace("Hero", "Heroine"));
        editor.session.sharedFiles().lookAtDisk();
        QCOMPARE(tileOf(town, 2).className, "Mud");
        QVERIFY(tileOf(town, 0).blocked);
        QVERIFY(town.scene().types->type("Heroine") && !town.scene().types->type("Hero"));
    }

    void renamedTypesAndFieldsReachClosedMaps()
    {
        Editor editor;
        editor.write("chest.tx",
                     "<template><object type='Chest'><properties><property name='gold' type='int' value='9'/>"
                     "</properties></object></template>");
        editor.write("inner/own.terrace-project", editor.read("game.terrace-project"));
        editor.write("inner/map.tmx", tmxMap(objectLayer("<object id='1' type='Chest'/>")));
        Document& town = editor.open("town.tmx");
        TypeDraft draft(*town.scene().types);
        QVERIFY(!draft.rename({TypeRename::Kind::Type, {}, "Chest", "Door"}));
        QVERIFY(draft.rename({TypeRename::Kind::Type, {}, "Chest", "Box"}));
        QVERIFY(draft.rename({TypeRename::Kind::Field, "Box", "gold", "coins"}));
        town.edit(
            "rename", [&](Scene& scene) { draft.applyTo(scene); }, draft.renames());
        Editor::store(town);
        const Scene cellar = editor.load("maps/cellar.tmx").scene;
        QCOMPARE(cellar.prop(2)->className, "Box");
        QCOMPARE(findValue(valuesOf(cellar, *cellar.prop(2)), {"coins"})->property.value, "7");
        QVERIFY(editor.read("chest.tx").contains("\"Box\"") && editor.read("chest.tx").contains("\"coins\""));
        QVERIFY(editor.read("inner/map.tmx").contains("Chest"));
    }

    void aSceneThatJoinsKeepsTheFieldsOfItsOwnType()
    {
        const ProjectBench bench;
        const LoadedScene loaded = bench.load("lone.terrace", R"({"format": "terrace", "version": 2,
            "types": {"types": [{"name": "Chest", "fields": [{"name": "keys", "kind": "whole", "default": "7"}]}]},
            "layers": [{"id": 1, "kind": "props", "props": [{"id": 1, "class": "Chest", "shape": "point"}]}]})");
        QCOMPARE(loaded.warnings.size(), 1U);
        QCOMPARE(bench.through(loaded.scene, "copy.terrace").prop(1)->properties.at(0).value, "7");
    }

    void anUndoneIdIsNotGivenAgain()
    {
        Editor editor;
        Document& town = editor.open("town.tmx");
        std::set<int> ids;
        for (int round = 0; round < 2; ++round) {
            town.edit("add", [&](Scene& scene) { ids.insert(addProp(scene, 2, {.shape = PropShape::Point})); });
            town.undo();
        }
        QCOMPARE(ids.size(), 2U);
    }

    void movingAFileMendsWhatRefersToIt()
    {
        Editor editor;
        Document& town = editor.open("town.tmx");
        const auto run = [](const std::function<void(Progress&)>& work) {
            Progress progress;
            work(progress);
            return true;
        };
        editor.session.moveFile(editor.path("sheet.tsx"), editor.path("art/stone.tsx"), run);
        editor.session.moveFile(editor.path("town.tmx"), editor.path("above/city.tmx"), run);
        editor.session.moveFile(editor.path("maps/cellar.tmx"), editor.path("vault.tmx"), run);
        QCOMPARE(town.path(), editor.path("above/city.tmx"));
        QVERIFY(!town.isModified() && !town.isFileChanged());
        QCOMPARE(doorTarget(town.scene(), *town.scene().prop(1)).map, editor.path("vault.tmx").toStdString());
        const LoadedScene vault = editor.load("vault.tmx");
        QVERIFY(vault.warnings.empty() && editor.load("above/city.tmx").warnings.empty());
        QCOMPARE(doorTarget(vault.scene, *vault.scene.prop(1)).map, town.path().toStdString());
    }

    void aDraggedMapJoinsAnotherByItsCells()
    {
        Editor editor;
        MapOverviews& overviews = editor.session.overviews();
        QTRY_VERIFY(overviews.find(editor.path("town.tmx")) && overviews.find(editor.path("maps/cellar.tmx")));
        WorldPlan plan(editor.session);
        plan.choose(0);
        const Point anchor = plan.maps()[0].place.position;
        plan.drag(1, anchor + Point(70, 29), 10);
        plan.drop(1);
        const World world = editor.project().worlds.at(0);
        QCOMPARE(world.maps.at(1).position - world.maps.at(0).position, Point(64, 32));
        editor.session.project()->undo();
        QVERIFY(!editor.session.project()->worldOf(editor.path("town.tmx")));
    }
};

TERRACE_TEST(SessionTest)
#include "session_test.moc"
