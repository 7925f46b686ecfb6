#include "draw/framing.h"
#include "edit/history.h"
#include "edit/props.h"
#include "engines/exporters.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "images/render.h"
#include "support/bundle_picture.h"
#include "support/memory_export.h"
#include "support/sketch.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class TiesTest : public QObject {
    Q_OBJECT

private slots:
    // S5
    void theSameSpriteStaysOnTop_data()
    {
        QTest::addColumn<Order>("order");
        QTest::newRow("formula") << Order::Formula;
        QTest::newRow("foot") << Order::Foot;
        QTest::newRow("depth buffer") << Order::DepthBuffer;
        QTest::newRow("exact") << Order::Exact;
    }
    void theSameSpriteStaysOnTop()
    {
        QFETCH(Order, order);
        Sketch sketch({}, order);
        const int first = sketch.addProp(sketch.addTile(Picture({128, 64}, 0xFFFF0000), {1, 1, 32}), {3.5, 2.5});
        sketch.addProp(sketch.addTile(Picture({128, 64}, 0xFF0000FF), {1, 1, 32}), {2.5, 3.5});
        const Rect probe = Rect::at(rounded(sketch.scene.grid.groundToPixel({3, 3})), {1, 1});

        const QTemporaryDir folder;
        const auto art = makeArtLibrary();
        const auto topColour = [&](const Scene& scene) { return renderView(Stage(scene, art), probe).at(0, 0); };
        const Scene scene = sketch.withArtIn(folder.path());
        QCOMPARE(topColour(scene), 0xFF0000FF);

        for (const char* name : {"scene.terrace", "scene.tmx", "scene.tmj"}) {
            saveScene(scene, folder.filePath(name), *art);
            QCOMPARE(topColour(loadScene(folder.filePath(name), *art).scene), 0xFF0000FF);
        }
        History history(scene);
        Scene without = scene;
        removeProps(without, std::array{first});
        history.push("delete", without);
        history.goTo(0);
        QCOMPARE(topColour(history.current().scene), 0xFF0000FF);
        QCOMPARE(drawBundle(exportInMemory(Stage(scene, art), *findExporter("json")).files, probe).at(0, 0),
                 0xFF0000FF);
    }
};

TERRACE_TEST(TiesTest)
#include "ties_test.moc"
