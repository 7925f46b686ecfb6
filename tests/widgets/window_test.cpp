#include "canvas/canvas.h"
#include "canvas/scene_tabs.h"
#include "edit/layers.h"
#include "edit/tilesets.h"
#include "export/export_queue.h"
#include "formats/safe_file.h"
#include "formats/scene_file.h"
#include "forms/background_job.h"
#include "forms/recent_files.h"
#include "images/art_loader.h"
#include "project/sample_card.h"
#include "support/suite.h"
#include "theme/theme.h"
#include "widgets/window_driver.h"
#include "window/action_registry.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QPushButton>
#include <QTest>
#include <QThread>

using namespace terrace;
using namespace terrace::test;

namespace {

constexpr Grid smallIsoGrid{.shape = GridShape::Isometric, .columns = 8, .rows = 8};

/// Four frames of 64 x 32 in a row.
QString writeWindowSheet(const WindowDriver& user)
{
    QImage sheet(256, 32, QImage::Format_ARGB32);
    sheet.fill(Qt::darkGreen);
    sheet.save(user.path("sheet.png"));
    return user.path("sheet.png");
}

/// An empty map whose tileset is the file tiles.tsx.
QString writeWindowMap(const WindowDriver& user, const Grid& grid = smallIsoGrid)
{
    const Tileset tileset{.name = "tiles",
                          .sourcePath = user.path("tiles.tsx").toStdString(),
                          .sheet = {writeWindowSheet(user).toStdString(), {256, 32}},
                          .tileWidth = 64,
                          .tileHeight = 32,
                          .columns = 4,
                          .tileCount = 4};
    saveTileset(tileset);
    Scene scene{.grid = grid};
    addTileset(scene, tileset);
    addLayer(scene, LayerKind::Tiles, "Ground");
    addLayer(scene, LayerKind::Props, "Props");
    saveScene(scene, user.path("map.tmx"), *makeArtLibrary());
    return user.path("map.tmx");
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void editsFromOpeningToExport_data();
    void editsFromOpeningToExport();
    void beginsASceneFromASheet();
    void savesASampleWithItsArt();
    void switchesScenesUnderEveryPanel();
    void keepsTheSceneWhenAFileIsBad();
    void asksAboutUnsavedWork();
    void staysModifiedWhenSavingFails();
    void writesOnlyEditedTilesets();
    void exportsAPicture();
    void leavesTextFieldsTheirKeys();
    void givesTheCanvasRoom();
    void bindsNoKeyTwice();
    void cancelsALongJob();
    void recoloursIconsWithTheTheme();
};

void WindowTest::editsFromOpeningToExport_data()
{
    QTest::addColumn<Grid>("grid");
    QTest::addColumn<QString>("savedName");
    const Grid pointy{GridShape::Hexagonal, 64, 32, 16, Shifted::Rows, Parity::Odd, 8, 8};
    const Grid flat{GridShape::Hexagonal, 64, 32, 32, Shifted::Columns, Parity::Even, 8, 8};
    QTest::newRow("isometric") << smallIsoGrid << "saved.terrace";
    QTest::newRow("pointy hex") << pointy << "saved.tmx";
    QTest::newRow("flat hex") << flat << "saved.tmj";
}

void WindowTest::editsFromOpeningToExport()
{
    QFETCH(Grid, grid);
    QFETCH(QString, savedName);
    WindowDriver user;
    user.expectPathDialog(writeWindowMap(user, grid));
    user.press("Ctrl+O");
    const Scene opened = user.document().scene();

    user.press("B");
    user.clickTile(2);
    user.dragCells({1, 3}, {5, 3});
    user.press("O");
    user.clickCell({4, 6});
    user.clickDockTab("Depth");
    user.window().findChild<QComboBox*>("orderBox")->setFocus();
    user.press("Home");
    user.press("Down");
    auto* weight = user.window().findChild<QAbstractSpinBox*>("weightX");
    QVERIFY(weight && weight->isVisible());
    typeInto(weight, "3");
    user.press("Return");

    const auto holdsTheEdits = [](const Scene& scene) {
        const TileMap& tiles = scene.layers[0].tiles;
        return tiles.bounds() == Rect{1, 3, 6, 4} && tiles.at({3, 3}).tileId() == 2 && scene.layers[1].props.size() == 1
            && scene.depth.order == Order::Formula && scene.depth.weightX == 3;
    };
    const Scene edited = user.document().scene();
    QVERIFY(holdsTheEdits(edited));
    QVERIFY(user.window().isWindowModified());

    user.canvas().setFocus();
    const int steps = user.document().history().index();
    for (int step = 0; step < steps; ++step)
        user.press("Ctrl+Z");
    QVERIFY(user.document().scene() == opened);
    QVERIFY(!user.window().isWindowModified());
    QVERIFY(user.window().registry().action("edit.undo")->toolTip().contains("nothing to undo"));
    for (int step = 0; step < steps; ++step)
        user.press("Ctrl+Y");
    QVERIFY(user.document().scene() == edited);

    user.expectPathDialog(user.path(savedName));
    user.press("Ctrl+Shift+S");
    user.press("Ctrl+W");
    QCOMPARE(user.window().scenes().count(), 0);
    QCOMPARE(RecentFiles::paths(), QStringList({user.path(savedName), user.path("map.tmx")}));
    user.dropFiles({user.path(savedName)});
    QVERIFY(holdsTheEdits(user.document().scene()));

    const auto exportedPieces = [&] {
        const QString path = user.path("out/scene.json");
        user.window().findChild<ExportQueue*>()->finish();
        return QJsonDocument::fromJson(readFile(path))["pieces"].toArray().size();
    };
    user.expectPathDialog(user.path("out"));
    user.press("Ctrl+E");
    QCOMPARE(exportedPieces(), 1);
    user.press("O");
    user.clickCell({1, 6});
    user.press("Ctrl+E");
    QCOMPARE(exportedPieces(), 2);

    user.expect([](QWidget& dialog) {
        QTRY_VERIFY(dialog.findChild<QLabel*>("summary")->text().contains("pieces: 2"));
        QTest::keyClick(dialog.findChild<QWidget*>("onSave"), Qt::Key_Space);
        clickButton(dialog, QDialogButtonBox::Ok);
    });
    user.press("Ctrl+Shift+E");
    user.clickCell({6, 6});
    user.press("Ctrl+S");
    QCOMPARE(exportedPieces(), 3);
    QCOMPARE(loadScene(user.path(savedName), *user.document().art()).scene.exportFolder,
             user.path("out").toStdString());
}

void WindowTest::beginsASceneFromASheet()
{
    WindowDriver user;
    user.expect([](QWidget& dialog) {
        const auto* side = dialog.findChild<QWidget*>("hexSide");
        const bool offeredForDiamonds = side->isVisible();
        QTest::mouseClick(dialog.findChild<QWidget*>("grid-flat"), Qt::LeftButton);
        const bool offeredForHexes = side->isVisible();
        typeInto(dialog.findChild<QWidget*>("columns"), "6");
        typeInto(dialog.findChild<QWidget*>("rows"), "6");
        clickButton(dialog, QDialogButtonBox::Ok);
        QVERIFY(!offeredForDiamonds && offeredForHexes);
    });
    user.press("Ctrl+N");
    user.expect([](QWidget& dialog) {
        typeInto(dialog.findChild<QWidget*>("tileWidth"), "999");
        const bool accepted = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled();
        typeInto(dialog.findChild<QWidget*>("tileWidth"), "60");
        typeInto(dialog.findChild<QWidget*>("spacing"), "30");
        clickButton(dialog, QDialogButtonBox::Ok);
        QVERIFY(!accepted);
    });
    user.dropFiles({writeWindowSheet(user)});
    user.clickCell({2, 2});

    const Scene& scene = user.document().scene();
    QVERIFY(scene.grid.isHex() && scene.grid.shifted == Shifted::Columns && scene.grid.columns == 6);
    QCOMPARE(scene.layers.size(), 3U);
    QVERIFY(scene.layers[0].role == LayerRole::Ground && scene.layers[1].role == LayerRole::Sorted);
    QCOMPARE(scene.tilesets.at(0)->tileCount, 3);
    QVERIFY(scene.tilesets[0]->placement == Placement::Pivot);
    QVERIFY(scene.layers[0].tiles.at({2, 2}) == TileRef::of(scene.tilesets[0]->id, 0));
}

void WindowTest::savesASampleWithItsArt()
{
    WindowDriver user;
    const QList<SampleCard*> cards = user.window().findChildren<SampleCard*>();
    QCOMPARE(cards.size(), static_cast<qsizetype>(samples().size()));
    for (SampleCard* card : cards) {
        QTRY_VERIFY_WITH_TIMEOUT(!card->picture().isNull(), 60'000);
        QTest::mouseClick(card, Qt::LeftButton);
        QVERIFY(user.document().path().isEmpty() && user.document().fileNotes().empty());
        bool paintsWithItsTileset = false;
        user.document().currentLayer()->tiles.forEach([&](Cell, TileRef tile) {
            paintsWithItsTileset = paintsWithItsTileset || tile.tilesetId() == user.document().selection().tilesetId;
        });
        QVERIFY(paintsWithItsTileset);

        const QString path = user.path(card->text() + ".tmx");
        user.expectPathDialog(path);
        user.press("Ctrl+S");
        LoadedScene loaded = loadScene(path, *makeArtLibrary());
        QVERIFY(loaded.warnings.empty());
        editPaths(loaded.scene, [&](const std::string& used) {
            QVERIFY2(used.empty() || used.starts_with(user.path(card->text() + "-art/").toStdString()), used.c_str());
        });
        user.press("Ctrl+W");
    }
}

void WindowTest::switchesScenesUnderEveryPanel()
{
    WindowDriver user;
    QTest::mouseClick(user.window().findChild<SampleCard*>(), Qt::LeftButton);
    const QString sample = user.document().title();
    for (const char* panel : {"Depth", "Grid", "Inspector", "History"}) {
        user.clickDockTab(panel);
        user.window().openFiles({writeWindowMap(user)});
        user.press("Alt+Left");
        QVERIFY(user.window().windowTitle().startsWith(sample));
        user.press("Ctrl+Tab");
        QVERIFY(user.window().windowTitle().startsWith("map.tmx"));
        user.press("Ctrl+W");
        QCOMPARE(user.document().title(), sample);
    }
}

void WindowTest::keepsTheSceneWhenAFileIsBad()
{
    WindowDriver user;
    user.window().openFiles({writeWindowMap(user)});
    user.clickCell({1, 1});
    const Scene before = user.document().scene();

    for (const char* name : {"bad&.tmx", "bad.tsx", "bad.png"}) {
        writeFile(user.path(name), "<map");
        user.expectMessage(user.path(name), QDialogButtonBox::Ok);
        user.dropFiles({user.path(name)});
    }
    user.window().openFiles({user.path("map.tmx")});
    QCOMPARE(user.window().scenes().count(), 1);
    QVERIFY(user.document().scene() == before);

    QFile::remove(user.path("sheet.png"));
    QFile::copy(user.path("map.tmx"), user.path("artless.tmx"));
    user.window().openFiles({user.path("artless.tmx")});
    QCOMPARE(user.window().scenes().count(), 2);
    QVERIFY(!user.document().fileNotes().empty());
}

void WindowTest::asksAboutUnsavedWork()
{
    WindowDriver user;
    const QString path = writeWindowMap(user);
    const QByteArray original = readFile(path);
    user.window().openFiles({path});
    user.clickCell({1, 1});

    user.expectMessage("map.tmx", QDialogButtonBox::Cancel);
    user.press("Ctrl+Q");
    QVERIFY(user.window().isVisible() && user.document().isModified());
    user.expectMessage("map.tmx", QDialogButtonBox::Discard);
    user.press("Ctrl+W");
    QCOMPARE(readFile(path), original);

    user.window().openFiles({path});
    user.clickCell({1, 1});
    user.expectMessage("map.tmx", QDialogButtonBox::Save);
    QVERIFY(user.window().close());
    QVERIFY(loadScene(path, *makeArtLibrary()).scene.layers[0].tiles.at({1, 1}));
}

void WindowTest::staysModifiedWhenSavingFails()
{
    WindowDriver user;
    const QString path = writeWindowMap(user);
    user.window().openFiles({path});
    user.clickCell({1, 1});
    QVERIFY(QFile::remove(path) && QDir().mkdir(path));

    user.expectMessage("map.tmx", QDialogButtonBox::Save);
    user.expectMessage(path, QDialogButtonBox::Ok);
    user.press("Ctrl+W");
    QCOMPARE(user.window().scenes().count(), 1);
    QVERIFY(user.document().isModified());
}

void WindowTest::writesOnlyEditedTilesets()
{
    WindowDriver user;
    const QString path = writeWindowMap(user);
    const QString shared = user.path("tiles.tsx");
    const QByteArray handWritten = readFile(shared) + "<!-- ours -->";
    writeFile(shared, handWritten);
    user.window().openFiles({path});
    user.clickCell({1, 1});
    user.press("Ctrl+S");
    QCOMPARE(readFile(shared), handWritten);

    user.document().edit("Shift", [](Scene& scene) { scene.tilesets[0].edit().offset.x = 5; });
    user.press("Ctrl+S");
    QCOMPARE(loadTileset(shared, *makeArtLibrary()).offset.x, 5);
    user.press("Ctrl+Z");
    user.press("Ctrl+S");
    QCOMPARE(loadTileset(shared, *makeArtLibrary()).offset.x, 0);
}

void WindowTest::exportsAPicture()
{
    WindowDriver user;
    user.window().openFiles({writeWindowMap(user)});
    user.expect([](QWidget& dialog) {
        typeInto(dialog.findChild<QWidget*>("scale"), "200");
        clickButton(dialog, QDialogButtonBox::Ok);
    });
    user.chooseFromMenu("file.exportPicture");
    QCOMPARE(QImage(user.path("map.png")).size(), QSize(1024, 512));
}

void WindowTest::leavesTextFieldsTheirKeys()
{
    WindowDriver user;
    user.window().openFiles({writeWindowMap(user)});
    user.press("O");
    user.clickCell({2, 2});
    user.press("S");
    user.press("Ctrl+A");
    const Scene before = user.document().scene();
    QCOMPARE(user.document().selection().propIds.size(), 1U);

    auto* zoom = user.window().findChild<QComboBox*>("zoomBox");
    zoom->setFocus();
    for (const char* keys : {"Ctrl+A", "Del", "B", "E", "Backspace"})
        user.press(keys);
    QCOMPARE(zoom->currentText(), "b");
    user.press("Ctrl+Z");
    user.press("Tab");
    QVERIFY(!zoom->hasFocus() && !user.window().registry().action("view.hidePanels")->isChecked());
    QVERIFY(user.document().scene() == before);
    QVERIFY(user.window().registry().action("select")->isChecked());

    typeInto(zoom, "250");
    user.press("Return");
    QCOMPARE(user.canvas().zoom(), 2.5);
    user.press("Del");
    QVERIFY(user.document().scene().layers[1].props.isEmpty());
}

void WindowTest::givesTheCanvasRoom()
{
    WindowDriver user;
    user.window().openFiles({writeWindowMap(user)});
    QCOMPARE(user.window().size(), QSize(1280, 800));
    QTRY_VERIFY(user.canvas().width() >= 768);
    QVERIFY(user.canvas().visibleArea().contains(smallIsoGrid.pixelsOf(smallIsoGrid.cells())));
    const QSize between = user.canvas().size();

    user.press("Tab");
    QTRY_COMPARE(user.canvas().width(), 1280);
    user.press("Tab");
    QTRY_COMPARE(user.canvas().size(), between);
}

void WindowTest::bindsNoKeyTwice()
{
    WindowDriver user;
    QSet<QKeySequence> keys;
    QSet<QString> ids;
    for (const ActionRegistry::Entry& entry : user.window().registry().entries()) {
        QVERIFY2(!ids.contains(entry.row.id), entry.row.id);
        ids.insert(entry.row.id);
        QVERIFY2(!entry.row.icon || !entry.action->icon().isNull(), entry.row.id);
        for (const QKeySequence& key : entry.action->shortcuts()) {
            QVERIFY2(!key.toString().isEmpty() && !keys.contains(key), entry.row.id);
            keys.insert(key);
        }
    }
}

void WindowTest::cancelsALongJob()
{
    QTimer impatience;
    connect(&impatience, &QTimer::timeout, [] {
        if (QWidget* dialog = QApplication::activeModalWidget())
            clickButton(*dialog, QDialogButtonBox::Cancel);
    });
    impatience.start(20);
    const auto endless = [](Progress& progress) {
        for (;; QThread::msleep(1))
            progress.report(0.5);
    };
    QVERIFY(!runJob(nullptr, {"Working", "Failed", endless}));
}

void WindowTest::recoloursIconsWithTheTheme()
{
    WindowDriver user;
    const QIcon cross = icon("close");
    const auto ink = [&](QIcon::Mode mode) { return cross.pixmap({96, 96}, 1, mode).toImage().pixelColor(48, 48); };
    user.chooseFromMenu("theme.light");
    QVERIFY(savedTheme() == Theme::Light && ink(QIcon::Normal).lightness() < 80);
    user.chooseFromMenu("theme.dark");
    QVERIFY(savedTheme() == Theme::Dark && ink(QIcon::Normal).lightness() > 180);
    QVERIFY(ink(QIcon::Disabled).alpha() < 128);
}

TERRACE_TEST(WindowTest)
#include "window_test.moc"
