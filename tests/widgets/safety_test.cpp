#include "canvas/canvas.h"
#include "canvas/scene_tabs.h"
#include "core/file_bench.h"
#include "formats/safe_file.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "project/samples.h"
#include "project/scene_opener.h"
#include "session/recovery_keeper.h"
#include "support/sketch.h"
#include "support/suite.h"
#include "widgets/window_driver.h"
#include "window/action_registry.h"
#include "window/editor.h"

#include <QAction>
#include <QDirIterator>
#include <QFileDialog>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class SafetyTest : public QObject {
    Q_OBJECT

    static QStringList copies()
    {
        QStringList files;
        for (QDirIterator each(RecoveryKeeper::usersFolder(), {"*.terrace"}, QDir::Files, QDirIterator::Subdirectories);
             each.hasNext();)
            files << each.next();
        return files;
    }

    /// A killed editor leaves its copies where they are; one that ends removes them, so they are put back afterwards.
    static void dieAfter(const std::function<void(WindowDriver&)>& work)
    {
        QString file;
        QByteArray bytes;
        {
            WindowDriver driver;
            work(driver);
            QTRY_COMPARE(copies().size(), 1);
            file = copies().front();
            bytes = readFile(file);
        }
        QCOMPARE(copies().size(), 0);
        QDir().mkpath(QFileInfo(file).path());
        writeFile(file, bytes);
    }

    static void answer(WindowDriver& driver, const char* button)
    {
        QTRY_VERIFY(driver.window().findChild<QPushButton*>(button)
                    && driver.window().findChild<QPushButton*>(button)->isVisible());
        QTest::mouseClick(driver.window().findChild<QPushButton*>(button), Qt::LeftButton);
    }

    static QString writeMap(const QString& folder, bool sharedTileset = false)
    {
        Sketch sketch({.columns = 12, .rows = 12});
        sketch.addTile(cellPicture(sketch.scene.grid, 0xFF20A040));
        Scene scene = sketch.withArtIn(folder);
        if (sharedTileset) {
            scene.editTileset(1)->sourcePath = (folder + "/shared.tsx").toStdString();
            saveTileset(*scene.tileset(1));
        }
        saveScene(scene, folder + "/map.terrace", *makeArtLibrary());
        return folder + "/map.terrace";
    }

private slots:
    void saveAsAndExportPictureSpareOtherFiles()
    {
        const FileBench bench;
        const QByteArray sheet = bench.read("sheet.png");
        const QByteArray tileset = R"({"tilecount": 8, "type": "tileset"})";
        WindowDriver user;
        user.window().openFiles({bench.write("sheet.tmx", tmxMap(sheetTileset() + csvLayer()))});

        user.expect([&](QWidget& dialog) {
            auto* field = dialog.findChild<QLineEdit*>("path");
            QVERIFY(field->text().endsWith("sheet-picture.png"));
            field->setCompleter(nullptr);
            typeInto(field, bench.path("sheet.png"));
            QVERIFY(!dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled());
            clickButton(dialog, QDialogButtonBox::Cancel);
        });
        user.chooseFromMenu("file.exportPicture");
        QCOMPARE(bench.read("sheet.png"), sheet);

        user.expect([&](QWidget& dialog) {
            auto& chooser = dynamic_cast<QFileDialog&>(dialog);
            chooser.setOption(QFileDialog::DontConfirmOverwrite);
            auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
            field->setCompleter(nullptr);
            typeInto(field, bench.write("set.json", tileset));
            QTest::keyClick(field, Qt::Key_Return);
        });
        user.expectMessage("this is a tileset", QDialogButtonBox::Ok);
        user.chooseFromMenu("file.saveAs");
        QCOMPARE(bench.read("set.json"), tileset);
    }

    // F5
    void anUntitledSceneIsOfferedAtTheNextStart()
    {
        Scene painted;
        dieAfter([&](WindowDriver& driver) {
            driver.window().findChild<SceneOpener*>()->openSample(samples().at(1));
            driver.dragCells({2, 3}, {11, 3});
            painted = driver.document().scene();
        });
        WindowDriver driver;
        answer(driver, "recover");
        QVERIFY(driver.document().scene() == painted);
        QVERIFY(driver.document().isModified() && driver.document().path().isEmpty());
    }

    void aChangeOfLanguageKeepsTheOfferAndTheCopies()
    {
        dieAfter([&](WindowDriver& driver) {
            driver.window().findChild<SceneOpener*>()->openSample(samples().at(1));
            driver.clickCell({2, 3});
        });
        const Editor editor;
        editor.window().findChild<SceneOpener*>()->openSample(samples().back());
        editor.window().scenes().currentDocument()->edit({}, [](Scene& scene) { scene.className = "changed"; });
        QTRY_COMPARE(copies().size(), 2);
        const QStringList before = copies();

        const QPointer<MainWindow> old = &editor.window();
        emit old->languageChanged();
        QTRY_VERIFY(!old);
        QCOMPARE(copies(), before);
        auto* recover = editor.window().findChild<QPushButton*>("recover");
        QVERIFY(recover && recover->isVisible());
        QTest::mouseClick(recover, Qt::LeftButton);
        QCOMPARE(editor.window().scenes().documents().size(), 2U);
    }

    void anEditedSharedTilesetIsRecoveredAndOnlySavingWritesIt()
    {
        const QTemporaryDir folder;
        const QString path = writeMap(folder.path(), true);
        dieAfter([&](WindowDriver& driver) {
            driver.window().openFiles({path});
            driver.document().edit("class", [](Scene& scene) { scene.editTileset(1)->tiles[0].className = "moss"; });
        });
        WindowDriver driver;
        answer(driver, "recover");
        QVERIFY(!readFile(folder.filePath("shared.tsx")).contains("moss"));
        driver.window().registry().action("file.save")->trigger();
        QVERIFY(readFile(folder.filePath("shared.tsx")).contains("moss"));
        QTRY_COMPARE(copies().size(), 0);
    }

    void aRunningEditorsCopiesAreNotOffered()
    {
        WindowDriver driver;
        driver.window().openFiles({writeMap(driver.path(""))});
        driver.clickCell({1, 1});
        QTRY_COMPARE(copies().size(), 1);
        QVERIFY(RecoveryStore(RecoveryKeeper::usersFolder()).adoptOrphans().empty());
    }

    void savingKeepsThePreviousVersion()
    {
        WindowDriver driver;
        const QString path = writeMap(driver.path(""));
        const QByteArray first = readFile(path);
        driver.window().openFiles({path});
        driver.clickCell({1, 1});
        driver.press("Ctrl+S");
        driver.press("Ctrl+S");
        QVERIFY(readFile(path) != first);
        QCOMPARE(readFile(path + ".bak"), first);
        QVERIFY(QFile::remove(path));
        QTRY_VERIFY(driver.document().isModified());
    }

    void aFileThatSomebodyElseChangedIsNoticedAndNotOverwritten()
    {
        WindowDriver driver;
        const QString path = writeMap(driver.path(""));
        driver.window().openFiles({path});
        driver.clickCell({1, 1});
        const Scene ours = driver.document().scene();
        const QByteArray theirs = readFile(path).replace("\"columns\": 12", "\"columns\": 123");
        writeFile(path, theirs);

        driver.expectMessage("has changed", QDialogButtonBox::Cancel);
        driver.press("Ctrl+S");
        QCOMPARE(readFile(path), theirs);
        driver.expectMessage("unsaved", QDialogButtonBox::Yes);
        answer(driver, "reload");
        QCOMPARE(driver.document().scene().grid.columns, 123);
        QVERIFY(!driver.document().isModified());
        driver.document().undo();
        QVERIFY(driver.document().scene() == ours);
    }
};

TERRACE_TEST(SafetyTest)
#include "safety_test.moc"
