#include "art/islands.h"
#include "draw/framing.h"
#include "draw/placement.h"
#include "edit/generate.h"
#include "edit/layers.h"
#include "edit/likeness.h"
#include "edit/new_art.h"
#include "edit/new_scene.h"
#include "edit/piece_turns.h"
#include "edit/props.h"
#include "edit/shape_fit.h"
#include "edit/solids.h"
#include "edit/tilesets.h"
#include "formats/file_error.h"
#include "formats/safe_file.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "images/loose_frames.h"
#include "images/measured_art.h"
#include "images/png_writer.h"
#include "images/render.h"
#include "play/actors.h"
#include "support/drawn_parts.h"
#include "support/grids.h"
#include "support/places.h"
#include "support/sketch.h"
#include "support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace terrace;
using namespace terrace::test;

class KitsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::shared_ptr<ArtLibrary> m_art;

    QString write(const QString& name, const Picture& picture) const
    {
        const QString path = m_folder->filePath(name);
        QDir().mkpath(QFileInfo(path).path());
        writeFile(path, encodePng(picture));
        return path;
    }

    static Picture onCanvas(const Picture& art, Point corner, Point size = {80, 128})
    {
        Picture canvas(size);
        canvas.draw(art, corner);
        return canvas;
    }

    /// On their canvas the middle of the cell is (40, 100). The wall is a quarter of a cell thick, on the far left
    /// edge.
    static Picture floorArt() { return onCanvas(cellPicture({}, distinctColour(1)), {8, 84}); }
    static Picture wallArt() { return onCanvas(boxPicture({}, {0.25, 1}, 40, distinctColour(2)), {8, 44}); }

    /// What New from Art makes of the paths: a ground layer, a sorted one and props.
    Scene sceneFrom(const QStringList& paths) const
    {
        Tileset pictures = tilesetOfPictures(paths, *m_art);
        const std::vector<Character> characters = takeCharacters(pictures, *m_art);
        auto [tileset, calibration] = measureNewArt(pictures, *m_art);
        const GridGuess& guess = calibration.guesses.at(0);
        Scene scene = sceneForGrid(withCellsOf({.columns = 20, .rows = 20}, guess.grid));
        standOnPivots(tileset, groundPivots(calibration, guess.pivot, tileset.tileIds()), scene.grid, *m_art);
        addTileset(scene, tileset);
        addLayer(scene, LayerKind::Tiles, "Ground");
        scene.editLayer(addLayer(scene, LayerKind::Tiles, "Walls"))->role = LayerRole::Sorted;
        addLayer(scene, LayerKind::Props, "Props");
        scene.characters.edit() = characters;
        return scene;
    }

    static TileRef tileCalled(const Scene& scene, const std::string& name)
    {
        for (const auto& [id, tile] : scene.tilesets.at(0)->tiles) {
            if (tile.name() == name)
                return TileRef::of(1, id);
        }
        return {};
    }

    static Vec2 centreOf(const Scene& scene, const std::string& name)
    {
        return cellCentreIn(*scene.tilesets.at(0), tileCalled(scene, name).tileId(), scene.grid);
    }

    Picture pictureOf(const Scene& scene) const
    {
        return renderView(Stage(scene, m_art), scene.grid.pixelsOf({0, 0, 8, 8}));
    }

    static QString frameJson(const char* head, const Rect& frame, bool turned, Point corner)
    {
        return QString("%1 \"frame\": {\"x\": %2, \"y\": %3, \"w\": %4, \"h\": %5}, \"rotated\": %6, \"trimmed\": true,"
                       "\"spriteSourceSize\": {\"x\": %7, \"y\": %8, \"w\": %4, \"h\": %5}, \"sourceSize\": {\"w\": "
                       "80, \"h\": 128}}")
            .arg(head)
            .arg(frame.left)
            .arg(frame.top)
            .arg(frame.width())
            .arg(frame.height())
            .arg(turned ? "true" : "false")
            .arg(corner.x)
            .arg(corner.y);
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_art = makeArtLibrary();
    }

    void aWallKeepsItsEdgeAsATileAndAsAProp()
    {
        write("kit/floors/floor.png", floorArt());
        write("kit/walls/wall.png", wallArt());
        write("kit/Preview.png", Picture({300, 200}, distinctColour(3)));
        const Scene empty = sceneFrom({m_folder->filePath("kit")});
        QCOMPARE(empty.tilesets[0]->tiles.size(), 2U);
        QCOMPARE(centreOf(empty, "wall"), Vec2(40, 100));

        Scene painted = empty;
        painted.layers[1].tiles.set({3, 3}, tileCalled(empty, "wall"));
        Scene placed = empty;
        placeProp(placed, Looks(empty, m_art), empty.layers[2].id, tileCalled(empty, "wall"),
                  empty.grid.cellCentre({3, 3}) + Vec2(5, 2), 1);
        QVERIFY(pictureOf(painted) == pictureOf(placed));
        for (const Scene& scene : {painted, placed}) {
            const Stage stage(scene, m_art);
            const Solid solid = drawList(stage, artFrame(stage)).drawables.at(0).solid;
            QVERIFY(lengthOf(solid.ground - Vec2(3.125, 3.5)) < 0.05);
            QCOMPARE(solid.footprint, Vec2(0.25, 1));
        }
    }

    void laterPicturesTakeThePivotOfTheirCanvas()
    {
        Scene scene = sceneFrom({write("a.png", floorArt()), write("b.png", floorArt())});
        Tileset more = tilesetOfPictures({write("wall.png", wallArt()), m_folder->filePath("a.png")}, *m_art);
        standOnGrid(more, scene.grid, *m_art, canvasCentresOf(scene.tilesets));
        QCOMPARE(addPictures(*scene.editTileset(1), more), std::vector{2});
        QCOMPARE(centreOf(scene, "wall"), Vec2(40, 100));

        scene.layers[0].tiles.set({1, 1}, TileRef::of(1, 0));
        scene.layers[0].tiles.set({2, 1}, TileRef::of(1, 1));
        scene.editTileset(1)->tiles[1].animation = {{0, 100}, {1, 100}};
        QCOMPARE(countUses(scene, 1, std::array{0}), 1U);
        removePictures(scene, 1, std::array{0});
        QCOMPARE(scene.tilesets[0]->tileIds(), (std::vector{1, 2}));
        QVERIFY(!scene.layers[0].tiles.at({1, 1}) && scene.layers[0].tiles.at({2, 1}));
        QCOMPARE(scene.tilesets[0]->tile(1).animation.size(), 1U);
    }

    void anAtlasGivesWhatItsLoosePicturesDo_data()
    {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("text");
        const auto frames = [](const char* floor, const char* wall) {
            return frameJson(floor, Rect::at({0, 0}, {64, 32}), false, {8, 84}) + ','
                + frameJson(wall, Rect::at({66, 0}, {40, 60}), true, {8, 44});
        };
        QTest::newRow("hash") << "atlas.json"
                              << "{\"frames\": {" + frames("\"floor.png\": {", "\"wall.png\": {") + "}}";
        QTest::newRow("array") << "atlas.png.json"
                               << "{\"frames\": ["
                + frames("{\"filename\": \"floor\",", "{\"filename\": \"wall.aseprite\",") + "]}";
        QTest::newRow("xml") << "atlas.xml"
                             << "<TextureAtlas imagePath=\"old.png\">"
                                "<SubTexture name=\"floor.png\" x=\"0\" y=\"0\" width=\"64\" height=\"32\" "
                                "frameX=\"-8\" frameY=\"-84\" frameWidth=\"80\" frameHeight=\"128\"/>"
                                "<SubTexture name=\"wall.png\" x=\"66\" y=\"0\" width=\"60\" height=\"40\" "
                                "rotated=\"true\" frameX=\"-8\" frameY=\"-44\" frameWidth=\"80\" frameHeight=\"128\"/>"
                                "</TextureAtlas>";
    }

    void anAtlasGivesWhatItsLoosePicturesDo()
    {
        QFETCH(QString, list);
        QFETCH(QString, text);
        Picture atlas({128, 64});
        atlas.draw(floorArt().copy(Rect::at({8, 84}, {64, 32})), {0, 0});
        atlas.draw(warped(wallArt().copy(Rect::at({8, 44}, {40, 60})), {{0, 1}, {-1, 0}}).picture, {66, 0});
        writeFile(m_folder->filePath(list), text.toUtf8());
        Scene packed = sceneFrom({write("atlas.png", atlas)});
        Scene loose = sceneFrom({write("floor.png", floorArt()), write("wall.png", wallArt())});
        for (Scene* scene : {&packed, &loose}) {
            scene->layers[0].tiles.set({3, 3}, tileCalled(*scene, "floor"));
            scene->layers[1].tiles.set({3, 3}, tileCalled(*scene, "wall"));
        }
        QVERIFY(!pictureOf(loose).boundsOfAlpha().isEmpty() && pictureOf(packed) == pictureOf(loose));
        for (const char* name : {"scene.terrace", "scene.tmx", "scene.tmj"}) {
            saveScene(packed, m_folder->filePath(name), *m_art);
            QVERIFY2(pictureOf(loadScene(m_folder->filePath(name), *m_art).scene) == pictureOf(loose), name);
        }
    }

    void aBrokenListOfFramesIsNamed_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("said");
        QTest::newRow("outside") << QByteArray(
            "{\"frames\": {\"a\": {\"frame\": {\"x\": 70, \"y\": 0, \"w\": 64, \"h\": 9}}}}")
                                 << "outside";
        QTest::newRow("no width") << QByteArray("{\"frames\": {\"a\": {\"frame\": {\"x\": 0, \"y\": 0, \"h\": 9}}}}")
                                  << "“w”";
        QTest::newRow("cut short") << QByteArray("{\"frames\": {\"a\": {\"fra") << "line 1";
    }

    void aBrokenListOfFramesIsNamed()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, said);
        writeFile(m_folder->filePath("atlas.json"), text);
        QString message;
        try {
            tilesetOfPictures({write("atlas.png", floorArt())}, *m_art);
        } catch (const FileError& error) {
            message = error.message();
        }
        QVERIFY2(message.contains("atlas.json") && message.contains(said), qPrintable(message));
    }

    void anAtlasWithNoListIsCutByItsIslands()
    {
        Picture atlas({260, 150});
        for (const Point corner : {Point(1, 1), Point(110, 7), Point(37, 101), Point(180, 60)})
            atlas.draw(cellPicture({}, distinctColour(corner.x)), corner);
        atlas.draw(boxPicture({}, {0.5, 0.5}, 70, distinctColour(2)), {70, 3});
        atlas.draw(boxPicture({}, {0.25, 1}, 40, distinctColour(3)), {120, 66});
        atlas.draw(Picture({2, 2}, distinctColour(4)), {162, 90});
        QCOMPARE(findIslands(atlas).size(), 6U);
        const Scene scene = sceneFrom({write("atlas.png", atlas)});
        QCOMPARE(scene.grid.step(), Vec2(32, 16));
        QVERIFY(!scene.tilesets[0]->isSheet());
        QCOMPARE(scene.tilesets[0]->tiles.size(), 6U);
    }

    void framesAreFoundByTheirNames_data()
    {
        QTest::addColumn<QString>("pattern"); // Clip, direction, frame.
        QTest::addColumn<QStringList>("directions"); // Clockwise from east.
        QTest::newRow("compass") << "Knight_%1_%2_%3" << QStringList{"E", "SE", "S", "SW", "W", "NW", "N", "NE"};
        QTest::newRow("folders") << "Knight/%1/%2/%3" << QStringList{"east", "south", "west", "north"};
        QTest::newRow("screen") << "Knight/%1-%2 (%3)" << QStringList{"right", "down", "left", "up"};
    }

    void framesAreFoundByTheirNames()
    {
        QFETCH(QString, pattern);
        QFETCH(QStringList, directions);
        const auto colour = [](int direction, int frame) { return distinctColour(direction * 20 + frame + 1); };
        for (int direction = 0; direction < directions.size(); ++direction) {
            write(pattern.arg("idle", directions[direction], "1") + ".png", Picture({8, 20}, colour(direction, 0)));
            for (int frame = 1; frame <= 11; ++frame)
                write(pattern.arg("run", directions[direction]).arg(frame) + ".png",
                      Picture({8, 20}, colour(direction, frame)));
        }
        write("running_water_1.png", floorArt());
        write("wall_N.png", wallArt());
        Scene scene = sceneFrom({m_folder->path()});
        QCOMPARE(scene.tilesets[0]->tiles.size(), 2U);
        QCOMPARE(scene.characters->size(), 1U);
        saveScene(scene, m_folder->filePath("scene.tmx"), *m_art);
        const Character knight = loadScene(m_folder->filePath("scene.tmx"), *m_art).scene.characters->at(0);
        QCOMPARE(knight.name, "Knight");
        QCOMPARE(knight.clip("walk").count, 11);
        CharacterArt art(knight, *m_art);
        const Look& look = art.look(knight.nearestDirection(180), knight.clip("walk").first + 9);
        QCOMPARE(look.picture->at(0, 0), colour(static_cast<int>(directions.size()) / 2, 10));
    }

    void aNewSceneSuitsItsGrid()
    {
        const Scene hexes = sceneForGrid(hexagonalGrid());
        QCOMPARE(Vec2(hexes.depth.weightX, hexes.depth.weightY), Vec2(0, 1));
        const Scene usual = sceneForGrid({});
        QVERIFY(usual.depth == DepthSettings() && usual.walk == WalkSettings());

        const Scene large = sceneForGrid({.tileWidth = 256, .tileHeight = 128});
        QCOMPARE(large.walk.stepHeight, 64.0);
        const auto heightOfStandIn = [&](const Scene& scene) {
            return CharacterArt(playerCharacter(Stage(scene, m_art)), *m_art).look(0, 0).picture->height();
        };
        QCOMPARE(heightOfStandIn(large), 4 * heightOfStandIn(usual));
        QCOMPARE(heightOfStandIn({.grid = large.grid}), 4 * heightOfStandIn(usual));
    }

    void theDungeonKitSharesOnePivotAndHasACharacter()
    {
        if (corpusPath().isEmpty())
            QSKIP("There is no corpus.");
        const Scene scene = sceneFrom({corpusPath("kits/dungeon")});
        QCOMPARE(scene.grid.step(), Vec2(128, 64));
        QCOMPARE(scene.tilesets[0]->tiles.size(), 288U);
        for (const auto& [id, tile] : scene.tilesets[0]->tiles)
            QCOMPARE(cellCentreIn(*scene.tilesets[0], id, scene.grid), centreOf(scene, "stone_N"));
        const Character& man = scene.characters->at(0);
        QCOMPARE(man.name, "Male");
        QCOMPARE(man.directions, 8);
        QCOMPARE(man.firstDirection, 315.0);
        QCOMPARE(man.clip("walk").count, 10);
        QVERIFY(lengthOf(man.pivot - Vec2(128, 450)) < 5);
    }

    void aShapeFittedToOneTurnOfADungeonPieceAgreesWithTheOthers()
    {
        if (corpusPath().isEmpty())
            QSKIP("There is no corpus.");
        Scene scene = sceneFrom({corpusPath("kits/dungeon")});
        const Projection projection(scene.grid);
        const Looks looks(scene, m_art);
        using enum StartShape;
        for (const auto& piece : {std::pair{"stoneWall_N", Wall}, std::pair{"stoneWallCorner_N", Corner},
                                  std::pair{"stoneWallDoor_N", Doorway}, std::pair{"stoneWallArchway_N", Arch},
                                  std::pair{"stairs_N", Stairs}}) {
            const auto fit = [&](TileRef tile) {
                return fitShape(piece.second, *looks.frame(tile), projection, centreOf(scene, piece.first), {});
            };
            const TileRef north = tileCalled(scene, piece.first);
            setParts(scene, {north}, fit(north));
            const std::vector<TurnedPiece> turns = partsForOtherTurns(scene, Looks(scene, m_art), north);
            QCOMPARE(turns.size(), 3U);
            for (const TurnedPiece& turn : turns) {
                const double likeness = Likeness(*looks.frame(turn.tile), projection).of(turn.parts);
                const double shared = sharedRoom(turn.parts, fit(turn.tile));
                QVERIFY2(likeness > 0.92 && shared > 0.8, scene.tile(turn.tile).name().c_str());
            }
        }
    }

    void theHexKitLinesUpAndGeneratesLand()
    {
        if (corpusPath().isEmpty())
            QSKIP("There is no corpus.");
        Scene scene = sceneFrom({corpusPath("kits/hex-fringes")});
        QCOMPARE(scene.grid.step(), Vec2(54, 72));
        for (const auto& [id, tile] : scene.tilesets[0]->tiles)
            QCOMPARE(centreOf(scene, tile.name()), Vec2(tile.image.size) / 2.0);
        QVERIFY(scene.tile(tileCalled(scene, "green-ne-se")).solid.height == 0.0);

        const LandPalette palette = paletteByNames(scene);
        QStringList found;
        for (const std::vector<TileRef>& tiles : palette.tiles) {
            for (const TileRef tile : tiles)
                found << QString::fromStdString(scene.tile(tile).name());
        }
        found.sort();
        QCOMPARE(found.join(' '), "beach coast-tile forest green green2 green3 hills mountain mountain ocean-tile");
        generateLand(scene, scene.layers[0].id, {}, palette, Looks(scene, m_art), "Coast", "Trees");
        std::set<TileRef> ground;
        scene.layers[0].tiles.forEach([&](Cell, TileRef tile) { ground.insert(tile); });
        QVERIFY(ground.size() >= 4 && !ground.contains(tileCalled(scene, "forest")));
        QCOMPARE(scene.layers[1].name, "Trees");
    }
};

TERRACE_TEST(KitsTest)
#include "kits_test.moc"
