#include "cli/program.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "support/sketch.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void answersWithTheRightStatus()
    {
        Sketch sketch;
        sketch.addBox({2, 2}, {4, 1}, 64);
        sketch.addBox({2, 3}, {1, 1}, 64);
        const QTemporaryDir folder;
        const QString path = folder.filePath("wall.terrace");
        saveScene(sketch.withArtIn(folder.path()), path, *makeArtLibrary());

        QCOMPARE(runTerrace({"check", path}).status, 0);
        QCOMPARE(runTerrace({"check", folder.filePath("none.terrace")}).status, 1);
        QCOMPARE(runTerrace({"check"}).status, 2);
        const Outcome wrong = runTerrace({"check", path, "--order", "formula", "--json"});
        QCOMPARE(wrong.status, 3);
        QCOMPARE(wrong.output.count("wrong-pair"), 1);
    }
};

TERRACE_TEST(CheckTest)
#include "check_test.moc"
