#include "draw/stage.h"
#include "file_bench.h"
#include "support/suite.h"

using namespace terrace;
using namespace terrace::test;

class MaskListTest : public QObject {
    Q_OBJECT

private slots:
    void cutOutsStandOnTheirSortingLines()
    {
        const FileBench bench;
        const LoadedScene loaded = bench.load(
            "masks.xml",
            "<Map><Items><Item Src='sheet.png' Width='128' Height='32' X='10' Y='64' Opacity='0.5' CenterY='12'/>"
            "</Items><Other Src='gone.png' Width='20' Height='20'/></Map>");
        QVERIFY(loaded.format->id == "masks");
        QCOMPARE(loaded.warnings.size(), 1U);
        for (const Scene& scene :
             {loaded.scene, bench.through(loaded.scene, "a.terrace"), bench.through(loaded.scene, "a.tmx")}) {
            const Stage stage(scene, makeArtLibrary());
            QCOMPARE(scene.prop(1)->position, Vec2(10, 32));
            QCOMPARE(scene.prop(1)->opacity, 0.5);
            QCOMPARE(stage.prop(1).foot(), Vec2(74, 20));
            QCOMPARE(scene.prop(2)->position, Vec2(0, 96));
        }
    }

    void attributesCountInAnyLetterCase()
    {
        const FileBench bench;
        const auto read = [&](const QByteArray& item) { return bench.text(bench.load("masks.xml", item).scene); };
        const QByteArray clean =
            "<a Src='sheet.png' Width='128' Height='32' X='10' Y='64' Opacity='0.5' CenterY='12'/>";
        QCOMPARE(read(clean.toLower()), read(clean));
        QCOMPARE(read(clean.toUpper()), read(clean));
    }

    void aBadNumberNamesItsLine()
    {
        QString message;
        try {
            FileBench().load("masks.xml", "<list>\n<item Src='sheet.png' CenterY='tall'/></list>");
        } catch (const FileError& error) {
            message = error.message();
        }
        QVERIFY2(message.contains("masks.xml") && message.contains("line 2") && message.contains("CenterY"),
                 qPrintable(message));
    }
};

TERRACE_TEST(MaskListTest)
#include "mask_list_test.moc"
