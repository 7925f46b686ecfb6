#include "cli/program.h"
#include "formats/safe_file.h"
#include "images/art_loader.h"
#include "images/png_writer.h"
#include "support/grids.h"
#include "support/sketch.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class CalibrateTest : public QObject {
    Q_OBJECT

private slots:
    void measuresAPictureOrAFolder()
    {
        const QTemporaryDir folder;
        const QTemporaryDir elsewhere;
        for (const char* name : {"grass.png", "sand.png"})
            writeFile(folder.filePath(name),
                      encodePng(cellPicture(hexagonalGrid(Shifted::Columns, 60, 52, 30), 0xFF40A040)));
        for (const QString& input : {folder.filePath("grass.png"), folder.path()}) {
            const Outcome outcome =
                runTerrace({"calibrate", input, "--json", "--preview", elsewhere.filePath("patch.png")});
            QCOMPARE(outcome.status, 0);
            const QJsonDocument json = QJsonDocument::fromJson(outcome.output.toUtf8());
            QCOMPARE(json["shape"].toString(), "hex-flat");
            QCOMPARE(Vec2(json["stepX"].toDouble(), json["stepY"].toDouble()), Vec2(45, 52));
            QCOMPARE(loadPicture(elsewhere.filePath("patch.png")).width(), 180);
        }
        QVERIFY(runTerrace({"calibrate", folder.path()}).output.startsWith("Flat hex, 60"));
    }

    void saysWhyItCannotTell()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("plain.png"), encodePng(Picture({64, 32}, 0xFF40A040)));
        const Outcome outcome = runTerrace({"calibrate", folder.filePath("plain.png"), "--json"});
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.output.isEmpty() && outcome.errors.contains("plain.png")
                && outcome.errors.contains("Can't tell"));
        QCOMPARE(runTerrace({"calibrate", folder.filePath("plain.png"), "--frame", "64"}).status, 2);
        QCOMPARE(runTerrace({"calibrate", folder.filePath("plain.png"), "--frame", "640x640"}).status, 1);
    }
};

TERRACE_TEST(CalibrateTest)
#include "calibrate_test.moc"
