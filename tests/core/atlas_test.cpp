#include "engines/exporters.h"
#include "images/atlas.h"
#include "images/render.h"
#include "support/bundle_picture.h"
#include "support/memory_export.h"
#include "support/sketch.h"
#include "support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class AtlasTest : public QObject {
    Q_OBJECT

private slots:
    void everyPictureIsWholeAndExtruded()
    {
        QRandomGenerator random(1);
        std::vector<Picture> pictures;
        std::vector<const Picture*> pointers;
        pictures.reserve(300);
        for (int i = 0; i < 300; ++i)
            pointers.push_back(
                &pictures.emplace_back(Point(random.bounded(1, 300), random.bounded(1, 300)), distinctColour(i)));
        const Atlas atlas(pointers);
        const std::vector<Picture> pages = atlas.drawPages();
        QVERIFY(pages.size() >= 2 && pages.size() <= 3);
        for (const Picture& picture : pictures) {
            const auto [page, corner] = atlas.placeOf(&picture);
            QVERIFY(std::max(pages[page].width(), pages[page].height()) <= 2048);
            QVERIFY(pages[page].copy(Rect::at(corner, picture.size()).grown(1))
                    == Picture(picture.size() + 2, picture.at(0, 0)));
        }
    }

    void equalPicturesShareAPlace()
    {
        const Picture one({8, 8}, 0xFF123456);
        const Picture twin({8, 8}, 0xFF123456);
        const Atlas atlas({&one, &twin});
        QCOMPARE(atlas.placeOf(&one).corner, atlas.placeOf(&twin).corner);
    }

    void aPictureLargerThanAPageIsCut()
    {
        Sketch sketch;
        Picture mural({2500, 40}, 0xFF204080);
        mural.draw(Picture({500, 10}, 0xFFFFFF00), {1900, 10});
        sketch.addProp(sketch.addTile(mural), {16, 16});
        const auto stage = sketch.stage();
        const Rect frame = renderedRect(*stage, {});
        QCOMPARE(differingPixels(drawBundle(exportInMemory(*stage, *findExporter("json")).files, frame),
                                 renderView(*stage, frame)),
                 0);
    }
};

TERRACE_TEST(AtlasTest)
#include "atlas_test.moc"
