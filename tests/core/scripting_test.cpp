#include "formats/safe_file.h"
#include "scripting/extensions.h"
#include "scripting/offered_jobs.h"
#include "support/grids.h"
#include "support/land.h"
#include "support/places.h"
#include "support/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

/// A host with one open map: 8 x 8 hexes of grass.
struct ScriptRig {
    ScriptRig()
    {
        Grid grid = hexagonalGrid();
        grid.columns = grid.rows = 8;
        LandSketch sketch(grid);
        sketch.fill(sketch.grass);
        desk.add(std::make_unique<Document>(sketch.scene, sketch.art));
        QObject::connect(&host, &ScriptHost::said, [this](ScriptHost::Level, const QString& text) { said << text; });
        host.evaluate("var map = tiled.activeAsset, ground = map.layers[0], tileset = map.tilesets[0];"
                      "var props = map.layers.find((layer) => layer.isObjectLayer), at = Qt.point;");
    }

    Document& document() const { return *desk.current(); }

    /// Its result, or else its error.
    QString run(const QString& text)
    {
        try {
            return host.evaluate(text);
        } catch (const ScriptError& error) {
            return error.message();
        }
    }

    QString write(const QString& name, const QByteArray& text) const
    {
        makeFolder(QFileInfo(folder.filePath(name)).path());
        writeFile(folder.filePath(name), text);
        return folder.filePath(name);
    }

    QTemporaryDir folder;
    LoneDesk desk{[](const QString&) {}};
    ScriptHost host{desk};
    QStringList said;
};

namespace {

/// The members that terrace.d.ts gives each class, interface, namespace and enum, with those that it inherits.
QMap<QString, QSet<QString>> declaredMembers()
{
    QString text = readFile(sourcePath("scripting/terrace.d.ts"));
    text.remove(QRegularExpression(R"(/\*\*.*?\*/|//[^\n]*)", QRegularExpression::DotMatchesEverythingOption));
    const QRegularExpression block(
        R"((?:class|interface|namespace|enum) (\w+)(?:<\w+>)?(?: extends ([\w, ]+))? (\{(?:[^{}]|(?3))*\}))");
    const QRegularExpression inner(R"((\((?:[^()]|(?1))*\))|(?<!^)\{[^{}]*\}|<[^<>]*>)");
    const QRegularExpression member(R"([{;,]\s*(?:static |readonly |const |let |function )*(\w+))");
    QMap<QString, QSet<QString>> members;
    QMultiMap<QString, QString> bases;
    for (const QRegularExpressionMatch& each : block.globalMatch(text)) {
        for (const QString& base : each.captured(2).split(", ", Qt::SkipEmptyParts))
            bases.insert(each.captured(1), base);
        for (const QRegularExpressionMatch& name : member.globalMatch(each.captured(3).remove(inner)))
            members[each.captured(1)] << name.captured(1);
    }
    for (int level = 0; level < 3; ++level) {
        for (const auto& [name, base] : bases.asKeyValueRange())
            members[name] += members.value(base);
    }
    return members;
}

} // namespace

class ScriptingTest : public QObject {
    Q_OBJECT

private slots:
    void scriptsReadAndChangeAMap_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("result");
        QTest::newRow("Tiled's numbers") << "[map.orientation, map.staggerAxis, map.size, MapObject.Point]"
                                         << "[4, 1, QSize(8, 8), 6]";
        QTest::newRow("a thing is one object") << "ground.tileAt(1, 1).tileset === tileset && map.layerAt(0) === ground"
                                               << "true";
        QTest::newRow("cells and flags")
            << "var e = ground.edit(); e.setTile(1, 2, tileset.tile(0), Tile.FlippedVertically); e.setTile(2, 2, "
               "null); e.setTile(9, 0, tileset.tile(0));"
               "var before = ground.cellAt(2, 2).empty; e.apply();"
               "[before, ground.cellAt(2, 2).tileId, ground.flagsAt(1, 2), ground.cellAt(1, 2).flippedVertically, "
               "ground.tileAt(9, 0), ground.region().rects.length]"
            << "[false, -1, 2, true, null, 4]";
        QTest::newRow("a loose layer joins a group")
            << "var g = new GroupLayer('g'), l = new TileLayer('l'), e = l.edit(); e.setTile(3, 3, tileset.tile(1)); "
               "e.apply(); g.addLayer(l);"
               "var id = l.id; map.insertLayerAt(0, g); [id, l.id > 0, l.parentLayer === g, map.layerAt(0).name, "
               "l.tileAt(3, 3) === tileset.tile(1), l.width, map.tilesets.length]"
            << "[0, true, true, g, true, 8, 1]";
        QTest::newRow("an object keeps its id through a move")
            << "var o = new MapObject(MapObject.Polygon, 'a'); o.polygon = [at(0, 0), at(4, 2)]; o.pos.x = 7; "
               "props.addObject(o); var id = o.id;"
               "props.removeObject(o); var loose = o.layer; props.addObject(new MapObject('b')); "
               "props.insertObjectAt(0, o);"
               "[loose, o.id === id, o.x, o.polygon[1].y, props.objects.map((each) => each.name).join('')]"
            << "[null, true, 7, 2, ab]";
        QTest::newRow("ids survive a new parent")
            << "var o = new MapObject(), g = new GroupLayer(), ids = () => String([o.id, props.id]); "
               "props.addObject(o); var before = ids();"
               "map.removeLayer(props); g.addLayer(props); map.addLayer(g); [ids() === before, g.id < 100]"
            << "[true, true]";
        QTest::newRow("equal new tilesets stay apart")
            << "var t = new Tileset(); map.addTileset(new Tileset()); map.addTileset(t); t.addTile(); "
               "[map.tilesets.length, t.tileCount]"
            << "[3, 1]";
        QTest::newRow("an object as JSON") << "var o = new MapObject('a'); props.addObject(o); map.setProperty('o', "
                                              "o); JSON.parse(JSON.stringify(map.properties())).o.name"
                                           << "a";
        QTest::newRow("properties keep their types")
            << "var o = new MapObject(); props.addObject(o); map.setProperties({z: 1.5, b: true, c: "
               "tiled.color('red'), o: o, l: [1, 'x'], n: {k: 2}});"
               "map.setProperty(['n', 'j'], 3); var p = map.properties(); [Object.keys(p).join(''), p.z, p.b, p.c, p.o "
               "=== o, p.l[1], p.n.k + p.n.j]"
            << "[bclnoz, 1.5, true, #ff0000, true, x, 5]";
        QTest::newRow("a property that is a setting")
            << "var t = tileset.tile(0); t.setProperty('blocked', false); var stated = t.property('blocked'); "
               "t.setProperty('blocked', true);"
               "var set = t.setting('blocked'); t.removeProperty('blocked'); [stated, set, t.setting('blocked'), "
               "t.property('blocked')]"
            << "[false, true, false, ]";
        QTest::newRow("collision shapes are live")
            << "var t = tileset.tile(0); t.objectGroup = new ObjectGroup(); t.objectGroup.addObject(new "
               "MapObject('s')); t.objectGroup.objectAt(0).width = 5;"
               "map.addLayer(new TileLayer()); t.objectGroup.objects[0].size"
            << "QSize(5, 0)";
        QTest::newRow("regions") << "var r = ground.region(); r.subtract(Qt.rect(3, 0, 1, 8)); "
                                    "[r.contiguousRegions().length, r.contains(3, 1), r.boundingRect.right]"
                                 << "[2, false, 7]";
        QTest::newRow("hexes") << "[map.neighbours(at(2, 2)).length, map.distance(at(0, 0), at(3, 6)), "
                                  "map.cellsAround(at(4, 4), 2).length, map.cellAtPixel(map.cellCentre(at(5, 3))).x]"
                               << "[6, 6, 19, 5]";
        QTest::newRow("a hill hides what is behind it")
            << "var seen = () => map.visibleFrom(at(1, 2), 4, 10).some((c) => c.x === 4 && c.y === 2), before = "
               "seen(); map.setHeightAt(at(2, 2), 90); [before, seen()]"
            << "[true, false]";
        QTest::newRow("ways")
            << "[map.terrainAt(at(1, 1)), map.path(at(0, 2), at(3, 2)).length, map.range(at(3, 3), 1).length]"
            << "[Grass, 4, 7]";
        QTest::newRow("the drawing order") << "for (const y of [90, 30]) { const o = new MapObject('y' + y); o.tile = "
                                              "tileset.tile(0); o.pos = at(50, y); props.addObject(o); }"
                                              "map.drawingOrder().map((each) => each.object.name)"
                                           << "[y30, y90]";
        QTest::newRow("the bundle") << "map.bundle().terrains.map((each) => each.name).slice(0, 3)"
                                    << "[Sea, Sand, Grass]";
        QTest::newRow("bytes")
            << "[0, 1, 2].map((method) => Qt.atob(Base64.encode(tiled.decompress(tiled.compress('ä'.repeat(99999), "
               "method), method))).length)"
            << "[99999, 99999, 99999]";
        QTest::newRow("images") << "var a = new Image(2, 1, Image.Format_ARGB32), b = new Image(); a.setPixelColor(0, "
                                   "0, '#80ff0000'); b.loadFromData(a.mirrored(true, false).saveToData('png'));"
                                   "[b.size, b.pixelColor(1, 0)]"
                                << "[QSize(2, 1), #80ff0000]";
        QTest::newRow("a script's variable may have a lacking name") << "var World = 3; World"
                                                                     << "3";
    }
    void scriptsReadAndChangeAMap()
    {
        QFETCH(QString, script);
        QTEST(ScriptRig().run(script), "result");
    }

    void aRefusedScriptChangesNothing_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("error");
        QTest::newRow("a throw") << "throw 'no'"
                                 << "no";
        QTest::newRow("a range") << "ground.opacity = 2"
                                 << "opacity must be from 0 to 1, and is 2";
        QTest::newRow("no number") << "map.tileWidth = 'wide'"
                                   << "tileWidth must be from";
        QTest::newRow("a choice") << "map.orientation = 9"
                                  << "can't be";
        QTest::newRow("a height") << "map.setHeightAt(at(1, 1), 5000)"
                                  << "from 0 to 4096";
        QTest::newRow("a limit of the whole") << "map.setSize(30000, 30000)"
                                              << "cells";
        QTest::newRow("a tile that is not")
            << "var c = ground.cellAt(0, 0), e = ground.edit(); c.tileId = 9999; e.setCell(0, 0, c); e.apply()"
            << "no tile 9999";
        QTest::newRow("a made-up tile") << "new Tile(tileset, -5).className = 'a'"
                                        << "no tile -5";
        QTest::newRow("a sheet with no tile size") << "var t = new Tileset(); t.image = 'a.png'; map.addTileset(t)"
                                                   << "tileSize must be";
        QTest::newRow("a layer twice") << "map.addLayer(ground)"
                                       << "already";
        QTest::newRow("a lacking member") << "map.regionEdited"
                                          << "doesn't have TileMap.regionEdited";
        QTest::newRow("a lacking class") << "new Process()"
                                         << "doesn't have Process";
        QTest::newRow("a dialog with no window") << "new Dialog()"
                                                 << "needs the window";
        QTest::newRow("endless recursion") << "(function again() { again(); })()"
                                           << "RangeError";
    }
    void aRefusedScriptChangesNothing()
    {
        QFETCH(QString, script);
        QFETCH(QString, error);
        ScriptRig rig;
        const QString result = rig.run("ground.name = 'changed';" + script);
        QVERIFY2(result.contains(error), qPrintable(result));
        QCOMPARE(rig.document().history().index(), 0);
        QVERIFY(rig.run("ground.name") != "changed");
    }

    void allThatAScriptChangesIsOneStep()
    {
        ScriptRig rig;
        const Scene before = rig.document().committed();
        rig.run("map.macro('Tidy', () => { ground.name = 'a'; map.addLayer(new ObjectGroup('b')); "
                "map.setHeightAt(at(1, 1), 8); })");
        QCOMPARE(rig.document().history().index(), 1);
        QCOMPARE(rig.document().history().current().name, "Tidy");
        rig.document().undo();
        QVERIFY(rig.document().committed() == before);
        QCOMPARE(rig.run("map.layerCount"), QString::number(before.layers.size()));
    }

    void errorsNameFileAndLine_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("thrown") << "a.js" << QByteArray("1;\nthrow new Error('x');");
        QTest::newRow("a thrown text") << "a.js" << QByteArray("1;\nthrow 'x';");
        QTest::newRow("syntax, with a mark and CRLF") << "a.JS"
                                                      << QByteArray("\xEF\xBB\xBF"
                                                                    "1;\r\nlet let;");
        QTest::newRow("from Terrace") << "a b.js" << QByteArray("1;\nground.opacity = -1;");
        QTest::newRow("in a module") << "a.mjs" << QByteArray("import { n } from './lib/b.mjs';\nn.x.y;");
    }
    void errorsNameFileAndLine()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        ScriptRig rig;
        rig.write("lib/b.mjs", "export const n = 1;");
        rig.write(name, text);
        rig.write("z.js", "tiled.log('still runs');");
        rig.write("0.js", "var ground = tiled.activeAsset.layers[0];");
        rig.host.loadExtensions({rig.folder.path()});
        QCOMPARE(rig.said.size(), 2);
        QVERIFY2(rig.said[0].contains(name + ", line 2: "), qPrintable(rig.said[0]));
        QCOMPARE(rig.said[1], "still runs");
    }

    void aScriptThatRunsOnCanBeStopped()
    {
        ScriptRig rig;
        rig.host.setWaiter([&] { rig.host.stop(); });
        QCOMPARE(rig.run("ground.name = 'changed'; for (;;) { try { for (;;); } catch (error) {} }"),
                 "The script was stopped.");
        rig.host.setWaiter({});
        QCOMPARE(rig.document().history().index(), 0);
        QCOMPARE(rig.run("1 + 1"), "2");
    }

    void aFileAppearsOnCommit()
    {
        ScriptRig rig;
        QCOMPARE(
            rig.run(
                QString(
                    "var path = '%1', out = new TextFile(path, TextFile.WriteOnly); out.writeLine('ä'); out.write(2);"
                    "var early = File.exists(path); out.commit(); var bytes = new BinaryFile(path), text = new "
                    "TextFile(path);"
                    "[early, bytes.size, new Uint8Array(bytes.readAll())[2], text.readLine(), text.atEof, "
                    "text.readAll(), text.atEof]")
                    .arg(rig.folder.filePath("a.txt"))),
            "[false, 4, 10, ä, false, 2, true]");
    }

    void aFailedCopySparesItsTarget()
    {
        ScriptRig rig;
        const QString kept = rig.write("b", "kept");
        QCOMPARE(rig.run(QString("[File.copy('%1x', '%1'), File.copy('%1', '%1y')]").arg(kept)), "[false, true]");
        QCOMPARE(readFile(kept) + readFile(kept + 'y'), "keptkept");
    }

    void aFormatCannotChangeTheMap()
    {
        ScriptRig rig;
        rig.run(
            "tiled.registerMapFormat('x', {name: 'X', extension: 'x', write(given) { given.layers[0].name = 'a'; }})");
        QVERIFY_THROWS_EXCEPTION(ScriptError,
                                 rig.host.enter("writeMap", {"x", toScript(snapshotOf(rig.document())), "x"}));
    }

    void theExampleCheckFindsAndFixes()
    {
        ScriptRig rig;
        rig.host.loadExtensions({sourcePath("scripting/examples")});
        rig.run(
            "tiled.activeAsset.layers.find((layer) => layer.isObjectLayer).addObject(new MapObject(MapObject.Point))");
        const std::vector<Problem> problems = runScriptChecks(rig.host, rig.document());
        QCOMPARE(problems.size(), 1U);
        problems[0].fix.run();
        QCOMPARE(rig.document().committed().prop(problems[0].things.at(0).propId)->name, "point1");
        QVERIFY(runScriptChecks(rig.host, rig.document()).empty());
        QCOMPARE(rig.said, QStringList());
    }

    void aTiledProjectNamesItsFolder()
    {
        const ScriptRig rig;
        const QString path = rig.write("a.tiled-project", R"({"extensionsPath": "tools/js"})");
        QCOMPARE(projectExtensionsFolder({.path = path.toStdString()}), rig.folder.filePath("tools/js"));
    }

    void theDeclarationsAndTheManualMatchTheInterface()
    {
        QMap<QString, QSet<QString>> real;
        QStringList lacking;
        for (const QString& member : ScriptRig().host.enter("members").toStringList()) {
            if (member.startsWith('-'))
                lacking << member.mid(1);
            else
                real[member.section('.', 0, 0)] << member.section('.', 1);
        }
        const QMap<QString, QSet<QString>> declared = declaredMembers();
        QStringList differences;
        for (const auto& [owner, names] : real.asKeyValueRange()) {
            for (const QString& name : declared[owner] - names - QSet<QString>{"constructor"})
                differences << "not real: " + owner + '.' + name;
            // Qt's constants are too many to declare.
            for (const QString& name : names - declared[owner])
                differences << (owner == "Qt" && name[0].isUpper()
                                    ? QStringList()
                                    : QStringList{"not declared: " + owner + '.' + name});
        }
        QCOMPARE_GE(real.size(), 40);
        QVERIFY2(differences.isEmpty(), qPrintable(differences.join(", ")));

        QStringList listed;
        const QString page = readFile(sourcePath("docs/scripts-lacking.md"));
        for (const QRegularExpressionMatch& row :
             QRegularExpression(R"(\n\| (?:`(\w+)`|Globals) \| (.*) \|)").globalMatch(page)) {
            for (const QString& name : row.captured(2).remove('`').split(", "))
                listed << row.captured(1) + '.' + name;
        }
        QCOMPARE(listed, lacking);
    }
};

TERRACE_TEST(ScriptingTest)
#include "scripting_test.moc"
