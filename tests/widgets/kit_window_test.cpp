#include "formats/safe_file.h"
#include "images/png_writer.h"
#include "support/sketch.h"
#include "support/suite.h"
#include "tilesets/tile_palette.h"
#include "widgets/window_driver.h"

#include <QComboBox>
#include <QDir>
#include <QPushButton>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class KitWindowTest : public QObject {
    Q_OBJECT

    static void acceptIt(QWidget& dialog) { clickButton(dialog, QDialogButtonBox::Ok); }

    /// On a canvas whose cell has its middle at (48, 90).
    static QString writePiece(const WindowDriver& user, const QString& name, Vec2 footprint, int height)
    {
        const Picture art = boxPicture({.tileWidth = 96, .tileHeight = 48}, footprint, height, distinctColour(height));
        Picture canvas({96, 128});
        canvas.draw(art, {0, 66 - height});
        QDir().mkpath(QFileInfo(user.path(name)).path());
        writeFile(user.path(name), encodePng(canvas));
        return user.path(name);
    }

    static void beginWithAKit(WindowDriver& user)
    {
        writePiece(user, "kit/art/floor.png", {1, 1}, 0);
        writePiece(user, "kit/art/wall.png", {0.25, 1}, 40);
        user.expect(acceptIt);
        user.dropFiles({user.path("kit")});
    }

    static const Tileset& kitOf(WindowDriver& user) { return *user.document().scene().tilesets.at(0); }

private slots:
    void picturesAreAddedByMenuAndByDropping()
    {
        WindowDriver user;
        beginWithAKit(user);
        user.expectPathDialog(writePiece(user, "more/fence.png", {0.25, 1}, 12));
        user.chooseFromMenu("tileset.addPictures");
        QCOMPARE(kitOf(user).tile(2).name(), "fence");
        QCOMPARE(user.window().findChild<QComboBox*>("subject")->currentText(), "Tile 2 · fence");

        const auto* palette = user.window().findChild<TilePalette*>();
        user.dropFiles({writePiece(user, "more/post.png", {0.25, 1}, 30)}, palette);
        QCOMPARE(user.document().scene().tilesets.size(), 1U);
        QCOMPARE(kitOf(user).tiles.size(), 4U);
        for (const auto& [id, tile] : kitOf(user).tiles)
            QCOMPARE(Vec2(tile.cellCentreX.value_or(0), tile.cellCentreY.value_or(0)), Vec2(48, 90));
    }

    void aWallIsOfferedTheLayerAboveTheGround()
    {
        WindowDriver user;
        beginWithAKit(user);
        auto* better = user.window().findChild<QPushButton*>("betterLayer");
        QVERIFY(!better->isVisible());
        user.clickTile(1);
        QVERIFY(better->isVisible());
        QTest::mouseClick(better, Qt::LeftButton);
        user.clickCell({3, 3});
        QVERIFY(user.document().scene().layers[1].tiles.at({3, 3}) == TileRef::of(1, 1));
        QVERIFY(!better->isVisible());
    }

    void takingOutAUsedPictureAsksAndUndoes()
    {
        WindowDriver user;
        beginWithAKit(user);
        user.clickTile(1);
        user.clickCell({3, 3});
        const Scene before = user.document().scene();
        user.expect([](QWidget& dialog) {
            for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
                if (button->text() == "Take Out")
                    QTest::mouseClick(button, Qt::LeftButton);
            }
        });
        user.chooseFromMenu("tileset.removePictures");
        QCOMPARE(kitOf(user).tileIds(), std::vector{0});
        QVERIFY(!user.document().scene().layers[0].tiles.at({3, 3}));
        user.press("Ctrl+Z");
        QVERIFY(user.document().scene() == before);
    }

    void newFilesInTheFolderAreOffered()
    {
        WindowDriver user;
        beginWithAKit(user);
        auto* add = user.window().findChild<QPushButton*>("addNewPictures");
        writePiece(user, "kit/art/draft.png", {0.25, 1}, 20);
        QTRY_VERIFY(add->isVisible() && add->isEnabled());
        QTest::mouseClick(user.window().findChild<QPushButton*>("ignoreNewPictures"), Qt::LeftButton);
        QVERIFY(!add->isVisible());

        writePiece(user, "kit/art/door.png", {0.25, 1}, 30);
        QTRY_VERIFY(add->isVisible() && add->isEnabled());
        QTest::mouseClick(add, Qt::LeftButton);
        QCOMPARE(kitOf(user).tiles.size(), 3U);
        QCOMPARE(kitOf(user).tile(2).name(), "door");
        QTRY_VERIFY(!add->isVisible());
    }

    void aNewSceneOffersTheOpenGrid()
    {
        WindowDriver user;
        user.expect([](QWidget& dialog) {
            QTest::mouseClick(dialog.findChild<QWidget*>("grid-flat"), Qt::LeftButton);
            typeInto(dialog.findChild<QWidget*>("tileWidth"), "90");
            acceptIt(dialog);
        });
        user.press("Ctrl+N");
        const Document* first = &user.document();
        user.expect(acceptIt);
        user.press("Ctrl+N");
        const Scene& second = user.document().scene();
        QVERIFY(&user.document() != first && second.grid == first->scene().grid);
        QCOMPARE(second.grid.tileWidth, 90);
        QCOMPARE(second.depth.weightX, 0.0);
    }
};

TERRACE_TEST(KitWindowTest)
#include "kit_window_test.moc"
