#include "cli/program.h"
#include "formats/safe_file.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "support/places.h"
#include "support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class ScriptCommandsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path(const QString& name) const { return m_folder ? m_folder->filePath(name) : QString(); }
    QString write(const QString& name, const QByteArray& text) const
    {
        makeFolder(QFileInfo(path(name)).path());
        writeFile(path(name), text);
        return path(name);
    }

private slots:
    void init()
    {
        m_folder.emplace();
        QCOMPARE(runTerrace({"generate", path("a.tmx"), "--grid", "iso", "--size", "6x6", "--seed", "1"}).status, 0);
    }

    void runGivesTheMapAndTheArguments()
    {
        const QString script =
            write("a.js",
                  "const map = tiled.activeAsset; map.className = tiled.scriptArguments.join(); console.log(map.width);"
                  "if (tiled.scriptArguments.length > 1) map.save();");
        QVERIFY(runTerrace({"run", script, path("a.tmx"), "--", "x"}).errors.contains("didn't call save()"));
        const Outcome outcome = runTerrace({"run", script, path("a.tmx"), "--", "x", "--help"});
        QCOMPARE(outcome.errors, QString());
        QCOMPARE(outcome.output, "6\n");
        QCOMPARE(loadScene(path("a.tmx"), *makeArtLibrary()).scene.className, "x,--help");
    }

    void aThrowFailsTheCommand()
    {
        const Outcome outcome = runTerrace({"run", write("a.js", "\nnothing();")});
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.errors.contains("a.js, line 2: ReferenceError"), qPrintable(outcome.errors));
    }

    void theExampleExporterWrites()
    {
        const QStringList words{"convert",
                                sourcePath("resources/samples/village.tmx"),
                                path("a.csv"),
                                "--extensions",
                                sourcePath("scripting/examples"),
                                "--format"};
        QCOMPARE(runTerrace(words + QStringList{"order-csv"}).errors, QString());
        QVERIFY(readFile(path("a.csv")).startsWith("layer,object,x,y,top\n\""));
        const Outcome unknown = runTerrace(words + QStringList{"other"});
        QCOMPARE(unknown.status, 2);
        QVERIFY(unknown.errors.contains("order-csv"));
    }

    void aScriptsFormatIsReadAndMayComplain()
    {
        write(
            "x/a.js",
            R"(tiled.registerMapFormat('dots', {name: 'Dots', extension: 'dots', write: () => 'too dotty', read(path) {
            const map = new TileMap();
            map.setSize(new TextFile(path).readLine().length, 2);
            map.addLayer(new TileLayer('read'));
            return map; }});)");
        QCOMPARE(runTerrace({"convert", write("a.dots", "....."), path("b.terrace"), "--extensions", path("x")}).errors,
                 QString());
        QCOMPARE(loadScene(path("b.terrace"), *makeArtLibrary()).scene.grid.columns, 5);
        const Outcome outcome =
            runTerrace({"convert", path("a.tmx"), path("b.dots"), "--format", "dots", "--extensions", path("x")});
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.errors.contains("b.dots: too dotty"));
    }

    void aProjectsScriptsRunOnlyWhenToldTo()
    {
        write("a.tiled-project", R"({"folders": ["."], "extensionsPath": "extensions"})");
        write("extensions/a.js",
              "terrace.registerCheck('never', {name: 'Never', check: () => [{message: 'not good enough'}]});");
        QCOMPARE(runTerrace({"check", path("a.tmx")}).status, 0);
        const Outcome told = runTerrace({"check", path("a.tmx"), "--extensions", path("extensions")});
        QCOMPARE(told.status, 3);
        QVERIFY(told.output.contains("not good enough"));
    }

    void aTargetGetsTheBundle()
    {
        write("x/a.js",
              "terrace.registerTarget('mine', {name: 'Mine', write: (bundle, map) => ({'data/a.txt': "
              "`${bundle.ground.length > 0} ${map.width}`})});"
              "terrace.registerTarget('astray', {name: 'Astray', write: () => ({'../a.txt': ''})});");
        const QStringList words{"export", path("a.tmx"), path("out"), "--extensions", path("x"), "--to"};
        QCOMPARE(runTerrace(words + QStringList{"mine"}).status, 0);
        QCOMPARE(readFile(path("out/data/a.txt")), "true 6");
        QCOMPARE(QDir(path("out")).entryList({"*.png"}).size(), 1);
        QVERIFY(runTerrace(words + QStringList{"astray"}).errors.contains("inside the export's folder"));
    }
};

TERRACE_TEST(ScriptCommandsTest)
#include "script_commands_test.moc"
