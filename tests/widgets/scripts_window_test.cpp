#include "canvas/canvas.h"
#include "canvas/scene_tabs.h"
#include "formats/safe_file.h"
#include "forms/notice_bar.h"
#include "scripting/extensions.h"
#include "scripts/console_panel.h"
#include "support/places.h"
#include "support/suite.h"
#include "widgets/window_driver.h"

#include <QAction>
#include <QDir>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class ScriptsWindowTest : public QObject {
    Q_OBJECT

    /// Opens a map of a project that has the examples and `own` as its extensions.
    static void openProject(WindowDriver& driver, const QByteArray& own)
    {
        QCOMPARE(QProcess::execute(
                     programPath(),
                     {"generate", driver.path("a.tmx"), "--grid", "hex-pointy", "--size", "10x10", "--seed", "1"}),
                 0);
        writeFile(driver.path("a.tiled-project"), R"({"folders": ["."]})");
        makeFolder(driver.path("extensions"));
        for (const QFileInfo& example : QDir(sourcePath("scripting/examples")).entryInfoList(QDir::Files))
            QFile::copy(example.filePath(), driver.path("extensions/" + example.fileName()));
        writeFile(driver.path("extensions/own.js"), own);
        driver.window().openFiles({driver.path("a.tmx")});
    }

    static void trust(WindowDriver& driver)
    {
        for (QPushButton* button : driver.window().findChildren<QPushButton*>()) {
            if (button->isVisible() && button->text() == "Trust and Run")
                return QTest::mouseClick(button, Qt::LeftButton);
        }
        QFAIL("Trust was not offered.");
    }

    static QAction* action(WindowDriver& driver, const char* name) { return driver.window().findChild<QAction*>(name); }
    static QString console(WindowDriver& driver)
    {
        return driver.window().findChild<ConsolePanel*>()->findChild<QPlainTextEdit*>()->toPlainText();
    }
    static void type(WindowDriver& driver, const QString& text)
    {
        auto* input = driver.window().findChild<QLineEdit*>("consoleInput");
        typeInto(input, text);
        QTest::keyClick(input, Qt::Key_Return);
    }

private slots:
    void aProjectsExporterWaitsForTrustAndFollowsItsFile()
    {
        WindowDriver driver;
        openProject(driver, "tiled.log('first');");
        QTest::qWait(50);
        QCOMPARE(console(driver), QString());
        trust(driver);
        QCOMPARE(console(driver), "first");
        QTRY_VERIFY(action(driver, "export.order-csv"));
        driver.expectPathDialog(driver.path("a.csv"));
        action(driver, "export.order-csv")->trigger();
        QVERIFY(readFile(driver.path("a.csv")).startsWith("layer,"));

        writeFile(driver.path("extensions/own.js"), "tiled.log('second');");
        QTRY_COMPARE(console(driver), "first\nsecond");
        driver.chooseFromMenu("scripts.trust");
        QTRY_VERIFY(!action(driver, "export.order-csv") && !action(driver, "script.hill"));
    }

    void theExampleToolAndGeneratorEachMakeOneStep()
    {
        WindowDriver driver;
        openProject(driver, "");
        trust(driver);
        action(driver, "script.hill")->trigger();
        const int before = driver.document().committed().heights.at({5, 5});
        driver.dragCells({5, 5}, {6, 5});
        QCOMPARE(driver.document().committed().heights.at({5, 5}), before + 24);
        QCOMPARE(driver.document().history().index(), 1);
        driver.press("B");
        QVERIFY(!action(driver, "script.hill")->isChecked());

        action(driver, "script.dig-cave")->trigger();
        QCOMPARE(driver.document().history().index(), 2);
        QCOMPARE(driver.document().history().current().name, "Dig a Cave");
        QVERIFY(!driver.document().committed().layers.back().tiles.isEmpty());
    }

    void aChecksFixIsAButton()
    {
        WindowDriver driver;
        openProject(driver,
                    "terrace.registerCheck('c', {name: 'Class', check: (map) => map.className ? [] : [{message: 'No "
                    "class', fix() { map.className = 'set'; }}]});");
        trust(driver);
        QTRY_VERIFY(driver.window().findChild<QPushButton*>("fix")
                    && driver.window().findChild<QPushButton*>("fix")->isEnabled());
        driver.window().findChild<QPushButton*>("fix")->click();
        QCOMPARE(driver.document().committed().className, "set");
    }

    void signalsComeBeforeAndAfterASave()
    {
        WindowDriver driver;
        openProject(driver,
                    "tiled.assetAboutToBeSaved.connect((map) => { map.className = 'stamped'; });"
                    "tiled.assetSaved.connect((map) => tiled.log(FileInfo.fileName(map.fileName) + map.modified));");
        trust(driver);
        driver.press("Ctrl+S");
        QVERIFY(readFile(driver.path("a.tmx")).contains("stamped"));
        QCOMPARE(console(driver), "a.tmxfalse");

        type(driver,
             "var map = tiled.activeAsset; map.className = 'other'; tiled.assetSaved.connect(tiled.close); map.save()");
        QVERIFY(readFile(driver.path("a.tmx")).contains("stamped"));
        QTRY_VERIFY(!driver.window().scenes().currentDocument());
    }

    void theConsoleShowsDialogsAndStopsARunaway()
    {
        WindowDriver driver;
        openProject(driver, "");
        driver.chooseFromMenu("scripts.console");
        driver.expect([](QWidget& dialog) {
            typeInto(dialog.findChild<QLineEdit*>(), "<b>typed");
            QTest::mouseClick(dialog.findChild<QPushButton*>(), Qt::LeftButton);
        });
        type(driver,
             "var d = new Dialog(), t = d.addTextInput('Name'); d.addButton('OK').clicked.connect(() => d.accept()); "
             "d.exec() + t.text");
        QVERIFY2(console(driver).endsWith("\n1<b>typed"), qPrintable(console(driver)));

        driver.expect([](QWidget& dialog) { QTest::mouseClick(dialog.findChild<QPushButton*>(), Qt::LeftButton); });
        type(driver, "tiled.activeAsset.className = 'x'; for (;;);");
        QVERIFY(console(driver).endsWith("The script was stopped."));
        QCOMPARE(driver.document().history().index(), 0);
    }
};

TERRACE_TEST(ScriptsWindowTest)
#include "scripts_window_test.moc"
