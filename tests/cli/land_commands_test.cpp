#include "cli/program.h"
#include "formats/scene_file.h"
#include "support/grids.h"
#include "support/land.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class LandCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void hexMarksBeginAtTheNorth_data()
    {
        QTest::addColumn<Shifted>("shifted");
        QTest::addColumn<QJsonArray>("marks");
        QTest::newRow("pointy: east is second") << Shifted::Rows << QJsonArray{0, 1, 0, 0, 0, 0};
        QTest::newRow("flat: south-east is third") << Shifted::Columns << QJsonArray{0, 0, 1, 0, 0, 0};
    }
    void hexMarksBeginAtTheNorth()
    {
        QFETCH(Shifted, shifted);
        QFETCH(QJsonArray, marks);
        const QTemporaryDir folder;
        Sketch sketch(hexagonalGrid(shifted));
        for (const TerrainMarks& each : allCombinations(TerrainKind::HexEdges, 0, 1))
            sketch.addTile(markedPicture(sketch.scene.grid, TerrainKind::HexEdges, each,
                                         std::array<Pixel, 2>{0xFF508030, 0xFFD0C070}));
        const QString map = folder.filePath("roads.tmx");
        saveScene(sketch.withArtIn(folder.path()), map, *sketch.art);
        const Outcome outcome = runTerrace({"mark", map, "--by", "edges", "--json"});
        QCOMPARE(QJsonDocument::fromJson(outcome.output.toUtf8())["marks"]["32"].toArray(), marks);

        QCOMPARE(runTerrace({"mark", map, "--tiles", "1;2"}).status, 2);
        QVERIFY(runTerrace({"mark", map, "--tiles", "1, 64"}).errors.contains("has no tile 64"));
        const Outcome unruled = runTerrace({"automap", map, folder.filePath("out.tmx")});
        QCOMPARE(unruled.status, 1);
        QVERIFY(unruled.errors.contains("there is no rules.txt"));
    }
};

TERRACE_TEST(LandCommandsTest)
#include "land_commands_test.moc"
