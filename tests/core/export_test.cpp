#include "engines/exporters.h"
#include "formats/file_error.h"
#include "formats/safe_file.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "support/clutter.h"
#include "support/grids.h"
#include "support/memory_export.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class ExportTest : public QObject {
    Q_OBJECT

    static QJsonObject jsonOf(const ExportResult& result, const QString& name = "scene.json")
    {
        return QJsonDocument::fromJson(std::ranges::find(result.files, name, &ExportFile::name)->bytes).object();
    }

private slots:
    void anExportWithOurCodeHasItsLicence()
    {
        const auto stage = Sketch().stage();
        for (const Exporter& exporter : exporters()) {
            const ExportResult result = exportInMemory(*stage, exporter);
            const auto isCode = [](const ExportFile& file) {
                return QStringList{"js", "ts", "gd", "cs"}.contains(file.name.section('.', -1));
            };
            const auto isLicence = [](const ExportFile& file) {
                return file.name.endsWith("LICENSE-terrace.txt") && file.bytes.startsWith("MIT");
            };
            QVERIFY2(std::ranges::any_of(result.files, isCode) == std::ranges::any_of(result.files, isLicence),
                     exporter.key);
        }
    }

    void theSameSceneGivesTheSameBytes()
    {
        for (const Exporter& exporter : exporters()) {
            const auto exported = [&] {
                const auto art = makeArtLibrary();
                return exportInMemory(Stage(loadScene(":/samples/island.tmx", *art).scene, art), exporter).files;
            };
            QVERIFY(std::ranges::equal(exported(), exported(), {}, &ExportFile::bytes, &ExportFile::bytes));
        }
    }

    // E3
    void artOnTheFirstCellHangsFromItsTopCorner()
    {
        Sketch sketch;
        sketch.paint(Sketch::groundLayer, {0, 0}, sketch.addTile(Picture({64, 64}, 0xFF808080)));
        sketch.scene.editTileset(1)->placement = Placement::Corner;
        const Vec2 top = sketch.scene.grid.groundToPixel({0, 0});
        QCOMPARE(jsonOf(exportInMemory(*sketch.stage(), *findExporter("json")))["ground"][0]["at"].toArray(),
                 QJsonArray({top.x - 32, top.y - 32}));
    }

    void chunksHoldEverySpriteOnce()
    {
        Sketch sketch = clutter({.columns = 70, .rows = 70}, Order::Exact, 2);
        sketch.addBox({40, 66}, {3, 1}, 30);
        const QJsonObject whole = jsonOf(exportInMemory(*sketch.stage(), *findExporter("json")));
        sketch.scene.exporting.chunks = true;
        const ExportResult chunked = exportInMemory(*sketch.stage(), *findExporter("json"));
        QVERIFY(!jsonOf(chunked, "chunks/Chunk_1_2.json")["pieces"].toArray().isEmpty());
        for (const char* key : {"ground", "pieces"}) {
            QJsonArray merged = whole[key].toArray();
            std::fill(merged.begin(), merged.end(), QJsonValue());
            for (const auto chunk : jsonOf(chunked)["chunks"].toArray()) {
                for (const auto each : jsonOf(chunked, chunk.toObject()["file"].toString())[key].toArray()) {
                    QJsonObject sprite = each.toObject();
                    const int index = sprite.take("index").toInt();
                    sprite.remove("tie");
                    merged[index] = sprite;
                }
            }
            QCOMPARE(merged, whole[key].toArray());
        }
    }

    void animationsAndCollisionShapesAreExported()
    {
        Sketch sketch;
        const TileRef small = sketch.addBoxTile({1, 1}, 10, 0xFF804020);
        sketch.addBoxTile({1, 1}, 10, 0xFF2040F0);
        Tile& tile = sketch.scene.editTileset(1)->tiles[0];
        tile.animation = {{0, 120}, {1, 80}};
        tile.collision = {{.shape = PropShape::Point, .position = {32, 26}}};
        sketch.addProp(small, {3.5, 3.5});
        const QJsonObject bundle = jsonOf(exportInMemory(*sketch.stage(), *findExporter("json")));
        const QJsonValue frames = bundle["animations"][bundle["pieces"][0]["animation"].toInt(-1)];
        QCOMPARE(frames[0]["frame"], bundle["pieces"][0]["frame"]);
        QVERIFY(frames[1]["frame"] != frames[0]["frame"]);
        QCOMPARE(frames[1]["milliseconds"].toInt(), 80);
        QCOMPARE(bundle["colliders"][0]["points"][0], bundle["props"][0]["foot"]);
    }
};

TERRACE_TEST(ExportTest)
#include "export_test.moc"
