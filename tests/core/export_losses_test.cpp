#include "engines/export.h"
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

    static ExportResult exported(const Change& change, ExportTarget target)
    {
        Sketch sketch({.columns = 4, .rows = 4});
        sketch.paint(Sketch::groundLayer, {0, 0}, sketch.addTile(cellPicture(sketch.scene.grid, distinctColour(1))));
        sketch.paint(Sketch::wallLayer, {1, 1}, sketch.addBoxTile({1, 1}, 32, distinctColour(2)));
        change(sketch.scene);
        return exportScene(*sketch.stage(), target);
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
        using enum ExportTarget;
        QTest::addColumn<Change>("change");
        QTest::addColumn<QString>("words");
        QTest::addColumn<std::vector<ExportTarget>>("losers");
        const auto row = [](const char* name, const char* words, const std::vector<ExportTarget>& losers,
                            const Change& change) { QTest::newRow(name) << change << words << losers; };
        row("nothing", "", {}, [](Scene&) {});
        row("multiply", "blend mode of “Ground”", {Unity, Cocos},
            [](Scene& scene) { scene.layers[0].blend = BlendMode::Multiply; });
        row("soft light", "blend mode", {Phaser, Godot, Godot3, Unity, Cocos},
            [](Scene& scene) { scene.layers[1].blend = BlendMode::SoftLight; });
        row("flat parallax", "parallax", {Unity, Cocos}, [](Scene& scene) { scene.layers[0].parallax.x = 0.5; });
        row("sorted parallax", "“Walls”", {Godot, Godot3, Unity, Cocos},
            [](Scene& scene) { scene.layers[1].parallax.y = 2; });
        row("hidden tiles", "hidden", {Tiled}, [](Scene& scene) { scene.layers[1].visible = false; });
        row("a tile's class", "of tiles ", {Tiled},
            [](Scene& scene) { scene.editTileset(1)->tiles[0].className = "a"; });
        row("background", "background", {Godot, Godot3, Unity, Cocos},
            [](Scene& scene) { scene.background = Colour{}; });
        row("fog", "left out|fog", {Tiled, Godot, Godot3, Unity, Cocos}, [](Scene& scene) { scene.sight.fog = true; });
        row("collision", "collision", {Phaser, Cocos}, addDiamond);
        row("a file", "not copied", {ExportTarget::Json, Tiled, Phaser, Godot, Godot3, Unity, Cocos},
            [](Scene& scene) { scene.properties = {{.name = "music", .type = "file", .value = "/a.ogg"}}; });
    }
    void eachTargetSaysWhatItDrops()
    {
        QFETCH(Change, change);
        QFETCH(QString, words);
        QFETCH(std::vector<ExportTarget>, losers);
        for (int index = 0; index <= static_cast<int>(ExportTarget::Cocos); ++index) {
            const auto target = static_cast<ExportTarget>(index);
            const QStringList warnings = exported(change, target).warnings;
            QVERIFY2(warnings.size() == std::ranges::count(losers, target),
                     qPrintable(QString::number(index) + ": " + warnings.join("; ")));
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
        const QJsonObject bundle =
            QJsonDocument::fromJson(fileOf(exported(change, ExportTarget::Json), "scene.json")).object();
        QCOMPARE(bundle["parallaxOrigin"].toArray(), QJsonArray({3, 4}));
        QCOMPARE(bundle["layers"][0]["parallax"].toArray(), QJsonArray({0.5, 1}));
        QCOMPARE(bundle["layers"][1]["blend"].toString(), "color-dodge");
        const QByteArray map = fileOf(exported(change, ExportTarget::Tiled), "scene.tmx");
        for (const char* text : {"parallaxoriginy=\"4\"", "parallaxx=\"0.5\"", "mode=\"color-dodge\""})
            QVERIFY2(map.contains(text), text);
    }

    void anIsometricSquareCollidesAsItsCellsDiamond()
    {
        const QJsonObject bundle =
            QJsonDocument::fromJson(fileOf(exported(addDiamond, ExportTarget::Json), "scene.json")).object();
        QCOMPARE(QJsonDocument(bundle["colliders"][0]["points"].toArray()).toJson(QJsonDocument::Compact),
                 "[[128,32],[160,48],[128,64],[96,48]]");
        QVERIFY(fileOf(exported(addDiamond, ExportTarget::Tiled), "scene.tmx").contains("0,0 32,0 32,32 0,32"));
    }
};

TERRACE_TEST(ExportLossesTest)
#include "export_losses_test.moc"
