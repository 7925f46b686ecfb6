#include "formats/scene_file.h"
#include "panel_bench.h"
#include "project/problems_panel.h"
#include "support/suite.h"
#include "tilesets/tile_palette.h"
#include "tilesets/tilesets_panel.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTimer>

using namespace terrace;
using namespace terrace::test;

class TilesetsPanelTest : public QObject {
    Q_OBJECT

    using Bench = PanelBench<TilesetsPanel>;
    using Ids = std::vector<int>;

    /// Types the path into the file dialog that opens next.
    static void answerWith(const QString& path)
    {
        QTimer::singleShot(0, [path] {
            auto* name = QApplication::activeModalWidget()->findChild<QLineEdit*>("fileNameEdit");
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
        });
    }

    static Scene withSheetOf(int columns)
    {
        Scene scene = sceneForPanels();
        scene.editTileset(1)->sheet.size.x = 32 * columns;
        recutSheet(*scene.editTileset(1));
        return scene;
    }

private slots:
    void selectsWithMouseAndKeys()
    {
        Bench bench;
        auto* palette = bench.find<TilePalette>();
        const auto at = [&](int tileId) { return palette->tileRect(tileId).center(); };
        const Selection& selection = bench.document.selection();
        QTest::mouseClick(palette->viewport(), Qt::LeftButton, {}, at(5));
        QVERIFY(selection.brush == Stamp::of(TileRef::of(1, 5)));
        QTest::mouseClick(palette->viewport(), Qt::LeftButton, Qt::ShiftModifier, at(10));
        QCOMPARE(selection.tileIds, (Ids{5, 6, 9, 10}));
        QTest::mouseClick(palette->viewport(), Qt::LeftButton, Qt::ControlModifier, at(6));
        QTest::mouseClick(palette->viewport(), Qt::LeftButton, Qt::ControlModifier, at(0));
        QCOMPARE(selection.tileIds, (Ids{0, 5, 9, 10}));
        pressAndMove(palette->viewport(), at(7), at(2));
        QTest::mouseRelease(palette->viewport(), Qt::LeftButton, {}, at(2));
        QCOMPARE(selection.tileIds, (Ids{2, 3, 6, 7}));
        QTest::keyClick(palette, Qt::Key_Down);
        QTest::keyClick(palette, Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(selection.tileIds, (Ids{5, 6}));
    }

    void keepsASheetsLayoutAndTrimsItsFrames()
    {
        Bench bench;
        const auto* palette = bench.find<TilePalette>();
        QCOMPARE(palette->tileRect(4).topLeft(), QPoint(0, palette->tileRect(0).height()));
        QVERIFY(palette->tileRect(0).height() < palette->tileRect(0).width());
    }

    void aWideSheetFlowsAndFollowsAPick()
    {
        Bench bench(withSheetOf(200));
        const auto* palette = bench.find<TilePalette>();
        QVERIFY(palette->tileRect(0).width() >= 32);
        QVERIFY(!palette->viewport()->rect().intersects(palette->tileRect(590)));
        bench.document.selectTiles(1, {590});
        QVERIFY(palette->viewport()->rect().contains(palette->tileRect(590)));
    }

    void removingAUsedTilesetAsksFirst()
    {
        Bench bench;
        const auto remove = [&](QMessageBox::ButtonRole answer) {
            QWidget* button = bench.find("removeTilesetButton");
            QTimer::singleShot(0, [answer] {
                const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
                for (QAbstractButton* each : box->buttons()) {
                    if (box->buttonRole(each) == answer)
                        QTest::mouseClick(each, Qt::LeftButton);
                }
            });
            QTest::mouseClick(button, Qt::LeftButton);
        };
        remove(QMessageBox::RejectRole);
        QCOMPARE(bench.steps(), 0);
        remove(QMessageBox::DestructiveRole);
        QVERIFY(bench.scene().tilesets.empty() && !bench.scene().prop(1));

        const QSignalSpy asked(&bench.panel, &TilesetsPanel::addTilesetRequested);
        QTest::mouseClick(bench.find<QPushButton>(), Qt::LeftButton);
        QCOMPARE(asked.count(), 1);
    }

    void locatesAPicture_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("moved") << "found.png";
        QTest::newRow("put back") << "lost.png";
    }

    void locatesAPicture()
    {
        QFETCH(QString, name);
        const QTemporaryDir folder;
        Scene scene = sceneForPanels();
        scene.editTileset(1)->sheet.path = folder.filePath("lost.png").toStdString();
        PanelBench<ProblemsPanel> bench(scene);
        bench.document.setFileNotes({{.path = folder.filePath("lost.png"), .kind = FileNote::Kind::MissingPicture}});
        auto* locate = bench.find<QPushButton>();

        QVERIFY(toImage(Picture({128, 192}, 0xFF102030)).save(folder.filePath(name)));
        answerWith(folder.filePath(name));
        QTest::mouseClick(locate, Qt::LeftButton);
        QVERIFY(bench.document.art()->tile(*bench.scene().tileset(1), 11));
        QVERIFY(!bench.find<QPushButton>());
    }

    void locatesMissingTilesets() // F3
    {
        const QTemporaryDir folder;
        Scene scene = sceneForPanels();
        Tileset real = *scene.tileset(1);
        scene.tilesets.clear();
        for (const QString name : {"a.tsx", "b.tsx"}) {
            real.sourcePath = folder.filePath(name).toStdString();
            saveTileset(real);
            addTileset(scene, {.sourcePath = "/gone/" + name.toStdString(), .missing = true, .tileCount = 12});
        }
        Bench bench(scene);
        QWidget* locate = bench.find("locateButton");
        answerWith(folder.filePath("a.tsx"));
        QTest::mouseClick(locate, Qt::LeftButton);
        QVERIFY(!bench.scene().tileset(1)->missing && !bench.scene().tileset(2)->missing);
        QVERIFY(bench.scene().layers == scene.layers);
        QVERIFY(!bench.find<TilePalette>()->tileRect(11).isEmpty());
        QVERIFY(!bench.find("locateButton"));
        bench.document.undo();
        QVERIFY(bench.find("locateButton"));
    }
};

TERRACE_TEST(TilesetsPanelTest)
#include "tilesets_panel_test.moc"
