#include "cli/program.h"
#include "core/file_bench.h"
#include "formats/safe_file.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "images/render.h"
#include "support/bundle_picture.h"
#include "support/clutter.h"
#include "support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class CommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Sketch m_sketch = clutter({}, Order::Foot, 1);

    QString path(const QString& name) const { return m_folder.filePath(name); }

    Picture expectedPicture(Order order) const
    {
        const auto stage = m_sketch.stage();
        return renderView(*stage, renderedRect(*stage, {}), 1, {order});
    }

private slots:
    void initTestCase() { saveScene(m_sketch.withArtIn(m_folder.path()), path("scene.terrace"), *makeArtLibrary()); }

    void answersWithTheRightStatus_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");
        const QString scene = path("scene.terrace");
        const QString out = path("out.png");
        QTest::newRow("help") << QStringList{"--help"} << 0 << "terrace convert";
        QTest::newRow("version") << QStringList{"--version"} << 0 << "Terrace ";
        QTest::newRow("a command's help")
            << QStringList{"render", "--help"} << 0 << "terrace render [options] IN OUT.png";
        QTest::newRow("an unknown option") << QStringList{"--colour"} << 2 << "--colour";
        QTest::newRow("a mistyped command") << QStringList{"rendr", scene, out} << 2 << "mean \"terrace render\"";
        QTest::newRow("a command in capitals") << QStringList{"CHEKC", scene} << 2 << "mean \"terrace check\"";
        QTest::newRow("a command as an option") << QStringList{"-export", scene} << 2 << "mean \"terrace export\"";
        QTest::newRow("help as a command") << QStringList{"help"} << 2 << "mean \"terrace --help\"";
        QTest::newRow("no such command") << QStringList{"build", scene} << 2 << "no command or file \"build\".\n";
        QTest::newRow("a forgotten command") << QStringList{scene, out, "--order", "exact"} << 2 << "--order";
        QTest::newRow("a file in a folder's way")
            << QStringList{"export", scene, scene + "/out", "--to", "json"} << 1 << "Not a directory";
        QTest::newRow("too few names") << QStringList{"render", scene} << 2 << "--help";
        QTest::newRow("an unknown order")
            << QStringList{"render", scene, out, "--order", "best"} << 2 << "depth-buffer";
        QTest::newRow("a scale of nothing") << QStringList{"render", scene, out, "--scale", "0"} << 2 << "--scale";
        QTest::newRow("a scale that is no number")
            << QStringList{"render", scene, out, "--scale", "nan"} << 2 << "--scale";
        QTest::newRow("no target") << QStringList{"export", scene, path("out")} << 2 << "--to";
        QTest::newRow("an unknown ending") << QStringList{"convert", scene, path("out.doc")} << 2 << ".tmx";
        QTest::newRow("a missing file") << QStringList{"render", path("gone.tmx"), out} << 1 << "gone.tmx";
        QTest::newRow("nowhere to write") << QStringList{"render", scene, path("no/such/out.png")} << 1 << "out.png";
    }
    void answersWithTheRightStatus()
    {
        QFETCH(QStringList, arguments);
        QFETCH(int, status);
        QFETCH(QString, says);
        const Outcome outcome = runTerrace(arguments);
        QCOMPARE(outcome.status, status);
        QVERIFY2((status == 0 ? outcome.output : outcome.errors).contains(says),
                 qPrintable(outcome.output + outcome.errors));
        QCOMPARE(status == 0 ? outcome.errors : outcome.output, "");
    }

    void anExportSaysWhyAPictureIsLeftOut()
    {
        const FileBench bench;
        bench.write("sheet.png", "no picture");
        const QString map = bench.write("a.tmx", tmxMap(sheetTileset() + csvLayer()));
        const Outcome outcome = runTerrace({"export", map, bench.path("out"), "--to", "json"});
        QCOMPARE(outcome.errors.count("can't be read as a picture"), 2);
        QVERIFY(!outcome.errors.contains("missing"));
    }

    void rendersInTheScenesOrderOrAnother()
    {
        QCOMPARE(runTerrace({"render", path("scene.terrace"), path("own.png")}).status, 0);
        QCOMPARE(differingPixels(loadPicture(path("own.png")), expectedPicture(Order::Foot), 2), 0);
        QCOMPARE(runTerrace({"render", path("scene.terrace"), path("tiled.png"), "--order", "tiled"}).status, 0);
        QCOMPARE(differingPixels(loadPicture(path("tiled.png")), expectedPicture(Order::Tiled), 2), 0);
        QVERIFY(differingPixels(expectedPicture(Order::Tiled), expectedPicture(Order::Foot), 2) > 0);
    }

    void convertsIntoAnotherFolderAndBack()
    {
        QVERIFY(QDir(m_folder.path()).mkdir("far away"));
        QCOMPARE(runTerrace({"convert", path("scene.terrace"), path("far away/map.tmx")}).status, 0);
        QCOMPARE(runTerrace({"convert", path("far away/map.tmx"), path("far away/map.tmj")}).status, 0);
        QCOMPARE(runTerrace({"render", path("far away/map.tmj"), path("copy.png")}).status, 0);
        QCOMPARE(differingPixels(loadPicture(path("copy.png")), expectedPicture(Order::Foot), 2), 0);
    }

    void exportsAFolderThatStandsAlone()
    {
        QCOMPARE(runTerrace({"export", path("scene.terrace"), path("game/level"), "--to", "json", "--order", "formula"})
                     .status,
                 0);
        std::vector<ExportFile> files;
        for (const QFileInfo& file : QDir(path("game/level")).entryInfoList(QDir::Files))
            files.push_back({file.fileName(), readFile(file.filePath())});
        QCOMPARE(
            differingPixels(drawBundle(files, renderedRect(*m_sketch.stage(), {})), expectedPicture(Order::Formula), 2),
            0);
    }
};

TERRACE_TEST(CommandsTest)
#include "commands_test.moc"
