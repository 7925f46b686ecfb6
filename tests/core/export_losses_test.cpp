#include "engines/exporters.h"
#include "support/memory_export.h"
#include "support/sketch.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class ExportLossesTest : public QObject {
    Q_OBJECT

    using Change = std::function<void(Scene&)>;

    static ExportResult exported(const Change& change, const char* target)
    {
        Sketch sketch({.columns = 4, .rows = 4});
        sketch.paint(Sketch::groundLayer, {0, 0}, sketch.addTile(cellPicture(sketch.scene.grid, distinctColour(1))));
        sketch.paint(Sketch::wallLayer, {1, 1}, sketch.addBoxTile({1, 1}, 32, distinctColour(2)));
        change(sketch.scene);
        return exportInMemory(*sketch.stage(), *findExporter(target));
    }

    static QByteArray fileOf(const ExportResult& result, const QString& name)
    {
        return std::ranges::find(result.files, name, &ExportFile::name)->bytes;
    }

    static void addDiamond(Scene& scene)
    {
        Tileset& tileset = *scene.editTileset(1);
        tileset.isometricShapes = true;
        tileset.shapeCell = {64, 32};
        tileset.tiles[1].collision = {{.id = 1, .shape = PropShape::Rectangle, .size = {32, 32}}};
    }

private slots:
    void eachTargetSaysWhatItDrops_data()
    {
        QTest::addColumn<Change>("change");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QStringList>("losers");
        const auto row = [](const char* name, const char* words, const QStringList& losers, const Change& change) {
            QTest::newRow(name) << change << words << losers;
        };
        row("nothing", "", {}, [](Scene&) {});
        row("multiply", "blend mode of “Ground”", {"unity", "cocos"},
            [](Scene& scene) { scene.layers[0].blend = BlendMode::Multiply; });
        row("soft light", "blend mode", {"phaser", "godot", "godot3", "unity", "cocos"},
            [](Scene& scene) { scene.layers[1].blend = BlendMode::SoftLight; });
        row("flat parallax", "parallax", {"unity", "cocos"}, [](Scene& scene) { scene.layers[0].parallax.x = 0.5; });
        row("sorted parallax", "“Walls”", {"godot", "godot3", "unity", "cocos"},
            [](Scene& scene) { scene.layers[1].parallax.y = 2; });
        row("hidden tiles", "hidden", {"tiled"}, [](Scene& scene) { scene.layers[1].visible = false; });
        row("a tile's class", "of tiles ", {"tiled"},
            [](Scene& scene) { scene.editTileset(1)->tiles[0].className = "a"; });
        row("background", "background", {"godot", "godot3", "unity", "cocos"},
            [](Scene& scene) { scene.background = Colour{}; });
        row("fog", "left out|fog", {"tiled", "godot3", "cocos"}, [](Scene& scene) { scene.sight.fog = true; });
        row("collision", "", {}, addDiamond);
        row("a file", "not copied", {"json", "tiled", "phaser", "godot", "godot3", "unity", "cocos"},
            [](Scene& scene) { scene.properties = {{.name = "music", .type = "file", .value = "/a.ogg"}}; });
    }
    void eachTargetSaysWhatItDrops()
    {
        QFETCH(Change, change);
        QFETCH(QString, words);
        QFETCH(QStringList, losers);
        for (const Exporter& exporter : exporters()) {
            const QStringList warnings = exported(change, exporter.key).warnings;
            QVERIFY2(warnings.size() == losers.count(exporter.key),
                     qPrintable(exporter.key + (": " + warnings.join("; "))));
            QCOMPARE(warnings.filter(QRegularExpression(words)), warnings);
        }
    }

    void theBundleAndTheBakedMapCarryBlendModesAndParallax()
    {
        const Change change = [](Scene& scene) {
            scene.parallaxOrigin = {3, 4};
            scene.layers[0].parallax = {0.5, 1};
            scene.layers[1].blend = BlendMode::ColourDodge;
        };
        const QJsonObject bundle = QJsonDocument::fromJson(fileOf(exported(change, "json"), "scene.json")).object();
        QCOMPARE(bundle["parallaxOrigin"].toArray(), QJsonArray({3, 4}));
        QCOMPARE(bundle["layers"][0]["parallax"].toArray(), QJsonArray({0.5, 1}));
        QCOMPARE(bundle["layers"][1]["blend"].toString(), "color-dodge");
        const QByteArray map = fileOf(exported(change, "tiled"), "scene.tmx");
        for (const char* text : {"parallaxoriginy=\"4\"", "parallaxx=\"0.5\"", "mode=\"color-dodge\""})
            QVERIFY2(map.contains(text), text);
    }

    void anIsometricSquareCollidesAsItsCellsDiamond()
    {
        const QJsonObject bundle = QJsonDocument::fromJson(fileOf(exported(addDiamond, "json"), "scene.json")).object();
        QCOMPARE(QJsonDocument(bundle["colliders"][0]["points"].toArray()).toJson(QJsonDocument::Compact),
                 "[[128,32],[160,48],[128,64],[96,48]]");
        QVERIFY(fileOf(exported(addDiamond, "tiled"), "scene.tmx").contains("0,0 32,0 32,32 0,32"));
    }
};

TERRACE_TEST(ExportLossesTest)
#include "export_losses_test.moc"
