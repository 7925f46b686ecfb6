#include "edit/layers.h"
#include "model/limits.h"
#include "support/suite.h"

#include <QTest>

#include <random>

using namespace terrace;

namespace {

/// From the bottom up, with a group's layers in brackets: "aG(bc)d".
Scene sceneOfOutline(const QString& outline)
{
    Scene scene;
    std::vector<int> open{0};
    for (const QChar letter : outline) {
        if (letter == '(')
            open.push_back(scene.layers.back().id);
        else if (letter == ')')
            open.pop_back();
        else
            scene.layers.push_back({.id = scene.nextLayerId++,
                                    .parentId = open.back(),
                                    .kind = letter.isUpper() ? LayerKind::Group : LayerKind::Tiles,
                                    .name = {letter.toLatin1()}});
    }
    return scene;
}

/// Reads the list in its stored order, so a layer that has strayed from its group shows as "?".
QString outlineOfLayers(const Scene& scene)
{
    QString outline;
    std::vector<int> open{0};
    for (const Layer& layer : scene.layers) {
        for (; open.size() > 1 && open.back() != layer.parentId; open.pop_back())
            outline += ')';
        outline += open.back() == layer.parentId ? QString::fromStdString(layer.name) : "?";
        if (layer.kind == LayerKind::Group) {
            outline += '(';
            open.push_back(layer.id);
        }
    }
    return outline + QString(static_cast<int>(open.size()) - 1, ')');
}

int layerIdNamed(const Scene& scene, const QString& name)
{
    const auto found = std::ranges::find(scene.layers, name.toStdString(), &Layer::name);
    return found != scene.layers.end() ? found->id : 0;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void edits_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* before, const char* command, const char* after) {
            QTest::addRow("%s: %s", before, command) << before << command << after;
        };
        row("", "add -", "n");
        row("ab", "add -", "abn");
        row("ab", "add a", "anb");
        row("G(ab)c", "add b", "G(abn)c");
        row("G(ab)c", "add G", "G(ab)nc");
        row("aG(bH(c))d", "remove G", "ad");
        row("ab", "remove x", "ab");
        row("aG(bH(c))d", "duplicate G", "aG(bH(c))n(bH(c))d");
        row("G(a)b", "duplicate a", "G(an)b");
        row("abc", "raise a", "bac");
        row("ab", "raise b", "ab");
        row("aG(b)", "raise a", "G(ab)");
        row("G(a)b", "raise a", "G()ab");
        row("abc", "lower c", "acb");
        row("ab", "lower a", "ab");
        row("G(a)b", "lower b", "G(ab)");
        row("aG(b)", "lower b", "abG()");
        row("G(a)H(b)", "nest G H", "H(bG(a))");
        row("G(H())", "nest G H", "G(H())");
        row("G()", "nest G G", "G()");
        row("ab", "nest a b", "ab");
    }

    void edits()
    {
        QFETCH(QString, before);
        QFETCH(QString, command);
        Scene scene = sceneOfOutline(before);
        const QStringList words = command.split(' ');
        const int id = layerIdNamed(scene, words[1]);
        if (words[0] == "add")
            addLayer(scene, LayerKind::Tiles, "n", id);
        else if (words[0] == "remove")
            removeLayer(scene, id);
        else if (words[0] == "duplicate")
            duplicateLayer(scene, id, "n");
        else if (words[0] == "nest")
            moveLayer(scene, id, {layerIdNamed(scene, words[2]), 0});
        else if (const auto place = (words[0] == "raise" ? raisedPlace : loweredPlace)(scene, id))
            moveLayer(scene, id, *place);
        QTEST(outlineOfLayers(scene), "after");
    }

    void loweringUndoesRaising()
    {
        Scene scene = sceneOfOutline("aG(bH(c)d)I()e");
        std::mt19937 random(1);
        for (int i = 0; i < 500; ++i) {
            const int id = scene.layers[random() % scene.layers.size()].id;
            const auto anyId = [&] { return static_cast<int>(random() % 9); };
            moveLayer(scene, id, {anyId(), anyId()});
            QVERIFY(!outlineOfLayers(scene).contains('?'));
            if (const auto up = raisedPlace(scene, id)) {
                Scene moved = scene;
                moveLayer(moved, id, *up);
                moveLayer(moved, id, loweredPlace(moved, id).value_or(LayerPlace{}));
                QCOMPARE(outlineOfLayers(moved), outlineOfLayers(scene));
            }
        }
    }

    void nestsNoDeeperThanTheLimit()
    {
        const Scene scene = sceneOfOutline("a" + QString("G(").repeated(limits::nesting));
        QVERIFY(!canMoveLayer(scene, 1, {scene.layers.back().id, 0}));
        QVERIFY(canMoveLayer(scene, 1, {scene.layers.back().parentId, 0}));
    }

    void copiedPropsGetNewIdsAndFollowEachOther()
    {
        Scene scene;
        const int id = addLayer(scene, LayerKind::Props, "props");
        QCOMPARE(scene.layer(id)->role, LayerRole::Sorted);
        scene.editLayer(id)->props.append({.id = 1, .properties = {{.name = "door", .type = "object", .value = "2"}}});
        scene.editLayer(id)->props.append({.id = 2, .properties = {{.name = "count", .type = "int", .value = "1"}}});
        scene.nextPropId = 3;
        const int copyId = duplicateLayer(scene, id, "copy");
        QCOMPARE(scene.layerOfProp(3)->id, copyId);
        QCOMPARE(scene.prop(3)->properties[0].value, "4");
        QCOMPARE(scene.prop(4)->properties[0].value, "1");
        QCOMPARE(scene.prop(1)->properties[0].value, "2");
        QCOMPARE(scene.nextPropId, 5);
    }
};

TERRACE_TEST(LayersTest)
#include "layers_test.moc"
