#include "formats/file_error.h"
#include "formats/native/native_file.h"
#include "formats/safe_file.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "support/places.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class OldFilesTest : public QObject {
    Q_OBJECT

private slots:
    // These files stand for what users have saved. Add one for each new version, and never change one.
    void aSceneOfEachVersionOpensWhole_data()
    {
        QTest::addColumn<int>("version");
        for (int version = 1; version <= files::nativeVersion; ++version)
            QTest::addRow("version %d", version) << version;
    }

    void aSceneOfEachVersionOpensWhole()
    {
        QFETCH(int, version);
        const auto art = makeArtLibrary();
        const QString path = sourcePath(QString("tests/data/version%1.terrace").arg(version));
        const LoadedScene loaded = loadScene(path, *art);
        QVERIFY(std::ranges::none_of(loaded.warnings,
                                     [](const FileNote& note) { return note.kind == FileNote::Kind::Other; }));
        // Versions have only added keys so far, so whole means that each line but the first is written again.
        const QList<QByteArray> now =
            encodeScene(loaded.scene, nativeFormat(), path, *art).replace(",\n", "\n").split('\n');
        qsizetype place = 0;
        for (const QByteArray& line : readFile(path).replace(",\n", "\n").split('\n').mid(1)) {
            place = now.indexOf(line, place) + 1;
            QVERIFY2(place > 0, line);
        }
    }

    void aVersion1SceneInTiledsOrderKeepsItsPicture()
    {
        const QTemporaryDir folder;
        for (const QByteArray order : {"tiled", "exact"}) {
            writeFile(folder.filePath("old.terrace"),
                      R"({"format": "terrace", "version": 1, "depth": {"order": ")" + order
                          + R"("}, "layers": [{"id": 1}]})");
            QCOMPARE(loadScene(folder.filePath("old.terrace"), *makeArtLibrary()).scene.layers.at(0).keepsPicture,
                     order == "tiled");
        }
    }

    void aNewerVersionIsRefusedByName()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("future.terrace"), "{\"format\": \"terrace\", \"version\": 99, \"layers\": 7}");
        try {
            loadScene(folder.filePath("future.terrace"), *makeArtLibrary());
            QFAIL("It was opened");
        } catch (const FileError& error) {
            QVERIFY(error.message().contains("future.terrace") && error.message().contains("99"));
        }
    }
};

TERRACE_TEST(OldFilesTest)
#include "old_files_test.moc"
