#include "file_bench.h"
#include "formats/native/cell_lines.h"
#include "support/places.h"
#include "support/random_scene.h"
#include "support/suite.h"

#include <QDirIterator>

using namespace terrace;
using namespace terrace::test;

class FileRoundTripTest : public QObject {
    Q_OBJECT

    /// The lines of `after` that `before` lacks.
    static QByteArrayList newLines(const QByteArray& before, const QByteArray& after)
    {
        QByteArrayList lines = after.split('\n');
        for (const QByteArray& line : before.split('\n'))
            lines.removeOne(line);
        return lines;
    }

private slots:
    void randomScenesComeBackTheSame_data() { addFormatRows(); }
    void randomScenesComeBackTheSame()
    {
        QFETCH(QString, name);
        const FileBench bench;
        for (std::uint32_t seed = 1; seed <= 40; ++seed) {
            const Scene scene = randomScene(seed, bench.path("project"));
            saveScene(scene, bench.path(name), randomSceneArt());
            const QByteArray saved = bench.read(name);
            const LoadedScene loaded = loadScene(bench.path(name), randomSceneArt());
            QCOMPARE(newLines(bench.text(loaded.scene), bench.text(scene)),
                     newLines(bench.text(scene), bench.text(loaded.scene)));
            QVERIFY2(loaded.scene == scene, qPrintable(QString::number(seed)));
            QVERIFY(formatForName(name) == loaded.format);
            QCOMPARE(encodeScene(loaded.scene, *loaded.format, bench.path(name), randomSceneArt()), saved);
            QVERIFY(!saved.contains(bench.path({}).toUtf8()));
        }
    }

    void otherPeoplesMapsComeBackTheSame()
    {
        if (corpusPath().isEmpty())
            QSKIP("There is no corpus.");
        const FileBench bench;
        const auto art = makeArtLibrary();
        for (const QByteArray& line : readFile(corpusPath("maps.txt")).trimmed().split('\n')) {
            const Scene scene = loadScene(corpusPath(QString::fromUtf8(line)), *art).scene;
            saveScene(scene, bench.path("copy.terrace"), *art);
            QVERIFY2(loadScene(bench.path("copy.terrace"), *art).scene == scene, line.constData());
        }
    }

    void beginsWithItsFormat()
    {
        const FileBench bench;
        QVERIFY(bench.text({}).startsWith("{\"format\": \"terrace\", \"version\": 2,\n"));
        QVERIFY(bench.through({}, "empty.terrace") == Scene());
    }

    void paintingACellChangesOneShortLine_data()
    {
        QTest::addColumn<Cell>("cell");
        QTest::newRow("among others") << Cell{40, 3};
        QTest::newRow("before the first") << Cell{-70, -70};
        QTest::newRow("after the last") << Cell{500, 500};
    }
    void paintingACellChangesOneShortLine()
    {
        QFETCH(Cell, cell);
        const FileBench bench;
        Scene scene = bench.load("map.tmx", tmxMap(sheetTileset() + csvLayer())).scene;
        scene.grid.endless = true;
        Dice dice(1);
        for (int i = 0; i < 1000; ++i)
            scene.layers[0].tiles.set({i % 100, i / 100}, TileRef::of(1, dice.between(0, 6)));
        const QByteArray before = bench.text(scene);
        scene.layers[0].tiles.set(cell, TileRef::of(1, 7, TileRef::flipX));
        const QByteArrayList added = newLines(before, bench.text(scene));
        QCOMPARE(added.size(), 1);
        QVERIFY(added[0].size() < 100);
        QVERIFY(newLines(bench.text(scene), before).size() <= 1);
    }

    void movingAPropChangesOneLine()
    {
        const FileBench bench;
        Scene scene = randomScene(3, bench.path("project"));
        const QByteArray before = bench.text(scene);
        scene.editProp(1)->position += 100;
        QCOMPARE(newLines(before, bench.text(scene)).size(), 1);
    }

    void cellLinesHoldNumbersToo()
    {
        const std::array<int, 7> row{0, -3, -3, 0, 0, 12, 0};
        const std::string line = files::cellLine<int>({-32, 5}, row);
        QCOMPARE(line, std::string("-31,5 -3x2 -x2 12"));
        CellMap<int> cells;
        QVERIFY(files::readCellLine(line, cells));
        for (int i = 0; i < std::ssize(row); ++i)
            QCOMPARE(cells.at({i - 32, 5}), row.at(i));
    }

    void pathsFollowTheFile_data() { addFormatRows(); }
    void pathsFollowTheFile()
    {
        QFETCH(QString, name);
        const FileBench bench;
        const Scene scene = bench.load("map.tmx", tmxMap(sheetTileset() + csvLayer())).scene;
        bench.write("levels/" + name, {});
        QVERIFY(bench.through(scene, "levels/" + name) == scene);
        QVERIFY(bench.read("levels/" + name).contains("\"../sheet.png\""));
    }

    void samplesTakeTheirArtAlong_data() { addFormatRows(); }
    void samplesTakeTheirArtAlong()
    {
        QFETCH(QString, name);
        QDirIterator samples(":/samples", {"*.tmx", "*.tmj", "*.terrace"}, QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(samples.hasNext());
        const FileBench bench;
        const auto art = makeArtLibrary();
        LoadedScene sample = loadScene(samples.next(), *art);
        QVERIFY(sample.warnings.empty());
        QString picture;
        editPaths(sample.scene, [&](std::string& path) {
            if (path.ends_with(".png"))
                picture = "copy-art/" + QFileInfo(QString::fromStdString(path)).fileName();
        });
        bench.write(picture, "someone's own file");

        bench.save(sample.scene, name);
        const QStringList copies = QDir(bench.path("copy-art")).entryList();
        bench.save(sample.scene, name);
        QCOMPARE(QDir(bench.path("copy-art")).entryList(), copies);
        QCOMPARE(bench.read(picture), QByteArray("someone's own file"));
        QVERIFY(!bench.read(name).contains("\":/"));
        const LoadedScene copy = bench.load(name);
        QVERIFY(copy.warnings.empty());
        QVERIFY(copy.scene.layers == sample.scene.layers);
    }

    void reportsProgressAndCanBeCancelled_data() { addFormatRows(); }
    void reportsProgressAndCanBeCancelled()
    {
        QFETCH(QString, name);
        const FileBench bench;
        const Scene scene = randomScene(1, bench.path("project"));
        Progress progress;
        saveScene(scene, bench.path(name), randomSceneArt(), &progress);
        QCOMPARE(progress.share(), 1.0);
        const QByteArray saved = bench.read(name);
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, loadScene(bench.path(name), randomSceneArt(), &progress));
        QVERIFY_THROWS_EXCEPTION(Cancelled, saveScene({}, bench.path(name), randomSceneArt(), &progress));
        QCOMPARE(bench.read(name), saved);
    }
};

TERRACE_TEST(FileRoundTripTest)
#include "file_round_trip_test.moc"
