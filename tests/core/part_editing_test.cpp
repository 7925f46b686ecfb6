#include "edit/likeness.h"
#include "edit/piece_turns.h"
#include "edit/shape_fit.h"
#include "edit/solids.h"
#include "formats/safe_file.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "play/trial_walker.h"
#include "support/drawn_parts.h"
#include "support/grids.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace terrace;
using namespace terrace::test;

class PartEditingTest : public QObject {
    Q_OBJECT

    const Projection m_projection{kitGrid};

    /// From the far corner of the kit's cell.
    Vec2 pixelOf(Vec2 cells, double height = 0) const
    {
        return m_projection.groundToPixel(m_projection.pixelToGround(kitCentre) - 0.5 + cells) - Vec2(0, height);
    }

    static SolidParts partsIn(const Sketch& sketch, SolidOwner owner)
    {
        return partsOf(sketch.scene, sketch.stage()->looks(), owner);
    }

    static std::vector<Point> spritePlaces(const Sketch& sketch)
    {
        // A sprite may be cut into parts, so each cell's are united.
        std::map<TileRef, Rect> rects;
        const std::shared_ptr<const Stage> stage = sketch.stage();
        for (const Sprite& sprite : drawList(*stage, stage->mapRect().grown(400)).sprites)
            rects[sprite.tile] = rects[sprite.tile].united(sprite.rect());
        std::vector<Point> places;
        for (const auto& [tile, rect] : rects)
            places.push_back(rect.topLeft());
        return places;
    }

private slots:
    void shapesFindTheirTurnAndSize_data()
    {
        QTest::addColumn<StartShape>("shape");
        QTest::addColumn<SolidParts>("parts");
        using enum StartShape;
        QTest::newRow("wall") << Wall << SolidParts{{{0, 0}, {1, 0.25}, 0, 80}};
        QTest::newRow("corner") << Corner << SolidParts{{{0, 0}, {1, 0.25}, 0, 80}, {{0, 0.25}, {0.25, 0.75}, 0, 80}};
        QTest::newRow("doorway") << Doorway << kitDoorway();
        SolidParts arch = kitDoorway();
        arch.insert(arch.end(), {{{0.25, 0}, {0.08, 0.25}, 56, 14}, {{0.67, 0}, {0.08, 0.25}, 56, 14}});
        QTest::newRow("arch") << Arch << arch;
        QTest::newRow("stairs") << Stairs << kitStairs();
        QTest::newRow("ramp") << Ramp << SolidParts{{{0, 0}, {1, 1}, 0, 48, true, Rise::PlusX}};
        QTest::newRow("roof") << Roof
                              << SolidParts{{{0, 0}, {1, 1}, 0, 40},
                                            {{0, 0}, {0.5, 1}, 40, 44, false, Rise::PlusX},
                                            {{0.5, 0}, {0.5, 1}, 40, 44, false, Rise::MinusX}};
        QTest::newRow("platform") << Platform << SolidParts{{{0, 0}, {1, 1}, 0, 6, true}};
    }

    void shapesFindTheirTurnAndSize()
    {
        QFETCH(StartShape, shape);
        QFETCH(SolidParts, parts);
        for (int quarters = 0; quarters < 4; ++quarters) {
            const SolidParts truth = inKitCell(parts, quarters);
            Picture art({160, 200});
            art.draw(Picture({150, 50}, 0x90000000), {10, 145}); // A shadow.
            art.draw(pictureOfParts(truth), {0, 0});
            const SolidParts fitted = fitShape(shape, art, m_projection, std::nullopt, {});
            const double shared = sharedRoom(fitted, truth);
            QVERIFY2(shared > 0.85, qPrintable(QString("turn %1: %2").arg(quarters).arg(shared)));
            QCOMPARE(fitted.front().walkable, parts.front().walkable);
        }
    }

    void shapesCoverArtOnGridsSeenFromTheFront()
    {
        for (const Grid& grid : {Grid{GridShape::Orthogonal, 96, 64}, hexagonalGrid()}) {
            const Projection projection(grid);
            const Picture art = pictureOfParts(inKitCell(kitDoorway(), 0, grid), grid);
            const SolidParts fitted = fitShape(StartShape::Doorway, art, projection, std::nullopt, {});
            QVERIFY(Likeness(art, projection).of(fitted) > 0.93);
        }
        QVERIFY(fitShape(StartShape::Wall, Picture({8, 8}), m_projection, std::nullopt, {}).empty());
        QCOMPARE(fitShape(StartShape::Wall, Picture({1, 1}, 0xFFFFFFFF), m_projection, std::nullopt, {}).size(), 1U);
    }

    void shapesLeaveRoomForAWalker()
    {
        const Picture closedDoor = pictureOfParts(inKitCell({{{0, 0}, {1, 0.25}, 0, 90}}));
        const SolidPart lintel = fitShape(StartShape::Doorway, closedDoor, m_projection, kitCentre, {0.45, 80}).at(2);
        QVERIFY(lintel.size.x > 0.42 && lintel.z >= 80);
        const Picture stairs = pictureOfParts(inKitCell(kitStairs()));
        QVERIFY(fitShape(StartShape::Stairs, stairs, m_projection, kitCentre, {.step = 8}).front().height <= 8);
    }

    void aCutKeepsTheRoom()
    {
        for (const Rise rises : {Rise::None, Rise::PlusX, Rise::MinusX, Rise::PlusY, Rise::MinusY}) {
            const SolidParts whole{{{2, 3}, {1, 2}, 10, 40, true, rises}};
            for (const PartCut& cut : {PartCut{0, PartAxis::X, 2.25}, {0, PartAxis::Y, 4.5}, {0, PartAxis::Up, 22}}) {
                const SolidParts pieces = cutParts(whole, cut);
                QVERIFY(pieces.size() > 1);
                QCOMPARE(sharedRoom(pieces, whole), 1.0);
            }
            QVERIFY(cutParts(whole, {0, PartAxis::X, 2}) == whole);
        }
    }

    void draggedFacesStopAndStick()
    {
        using enum PartGrip::Kind;
        const SolidParts parts{{{0, 0}, {1, 1}, 0, 40}, {{1.2, 0}, {1, 1}, 10, 20}};
        const auto dragged = [&](PartGrip grip, Vec2 pixels, double reach = 0) {
            return draggedPart(parts, 1, grip, pixels, {reach}, m_projection);
        };
        QCOMPARE(dragged({HighFace, PartAxis::Y}, {-32, 16}).size.y, 1.5);
        QCOMPARE(dragged({HighFace, PartAxis::Y}, {640, -320}).size.y, partStep);
        QCOMPARE(dragged({Lift}, {0, 50}).z, 0.0);
        QCOMPARE(dragged({HighFace, PartAxis::Up}, {0, -7}).height, 27.0);
        QCOMPARE(dragged({HighFace, PartAxis::Up}, {0, -7}, 4).height, 30.0);
        QCOMPARE(dragged({Slide}, {-11, -5}, 4).corner.x, 1.0);
    }

    void statingPartsNeverMovesTheArt()
    {
        for (const Grid& grid : {kitGrid, Grid{GridShape::Orthogonal, 64, 64}, hexagonalGrid()}) {
            for (const Placement placement : {Placement::Corner, Placement::Pivot}) {
                for (const SolidSpec& spec : {SolidSpec(), {.pivotX = 70, .pivotY = 140}, {3, 2, 20}}) {
                    Sketch sketch(grid);
                    sketch.scene.editTileset(1)->placement = placement;
                    const SolidParts parts = inKitCell(kitDoorway(), 1, grid);
                    const TileRef tile = sketch.addTile(pictureOfParts(parts, grid), spec);
                    sketch.paint(Sketch::wallLayer, {3, 3}, tile);
                    sketch.paint(Sketch::wallLayer, {7, 7}, TileRef::of(1, tile.tileId(), TileRef::flipX));
                    const std::vector<Point> before = spritePlaces(sketch);
                    QCOMPARE(before.size(), 2U);
                    setParts(sketch.scene, {tile}, parts);
                    QCOMPARE(spritePlaces(sketch), before);
                    QCOMPARE(sharedRoom(partsIn(sketch, {tile}), parts), 1.0);
                }
            }
        }
    }

    void partsStretchWithTheirBoxAndAreForgotten()
    {
        Sketch sketch(kitGrid);
        const TileRef tile = addKitPiece(sketch, "door", inKitCell(kitDoorway()));
        setParts(sketch.scene, {tile}, inKitCell(kitDoorway()));
        const SolidOwner prop{tile, sketch.addProp(tile, {3, 3})};
        for (const SolidOwner owner : {prop, SolidOwner{tile}}) {
            setSolidMeasure(sketch.scene, sketch.stage()->looks(), {&owner, 1}, SolidMeasure::FootprintX, {{2, 9}});
            setSolidMeasure(sketch.scene, sketch.stage()->looks(), {&owner, 1}, SolidMeasure::Height, {.height = 45});
            const ArtSolid solid = solidOf(sketch.scene, sketch.stage()->looks(), owner);
            QVERIFY(solid.parts.at(2) == (SolidPart{{0.5, 0}, {1, 0.25}, 35, 10}));
        }
        guessSolidsAgain(sketch.scene, std::vector<SolidOwner>{prop, {tile}});
        QVERIFY(sketch.scene.tile(tile).solid == SolidSpec() && sketch.scene.prop(prop.propId)->solid == SolidSpec());
    }

    void turnsAreFoundByName_data()
    {
        QTest::addColumn<QString>("names");
        QTest::addColumn<int>("others"); // They follow the first name.
        QTest::newRow("compass") << "stoneWall_N stoneWall_E stoneWall_S stoneWall_W stoneWallAged_E stone_E" << 3;
        QTest::newRow("case") << "Wall-n wall_E WALL.S" << 2;
        QTest::newRow("numbers") << "name-0 name-1 name-2 name-3 other-1" << 3;
        QTest::newRow("from one") << "door01 door02 door03 door04" << 3;
        QTest::newRow("degrees") << "bed_000 bed_090 bed_180 bed_270 bed_045" << 3;
        QTest::newRow("words") << "hut_north_east hut_south_west hut_southEast" << 2;
        QTest::newRow("in the middle") << "wall_NE_old wall_SW_old wall_SE_new" << 1;
        QTest::newRow("the last wins") << "stoneLeft_N stoneLeft_E stoneRight_N" << 1;
        QTest::newRow("variants") << "grass0 grass1 grass2 grass3 grass4 grass5" << 0;
        QTest::newRow("alone") << "oak elm" << 0;
    }

    void turnsAreFoundByName()
    {
        QFETCH(QString, names);
        QFETCH(int, others);
        Tileset tileset;
        for (const QString& name : names.split(' '))
            tileset.tiles[tileset.idLimit()].image.path = "/kit/" + name.toStdString() + ".png";
        const std::vector<int> found = otherTurnsOf(tileset, 0);
        QCOMPARE(std::ssize(found), others);
        QVERIFY(std::ranges::all_of(found, [&](int id) { return id >= 1 && id <= others; }));
    }

    void eachTurnGetsTheTurnThatItsPictureShows()
    {
        for (const SolidParts& parts : {kitDoorway(), kitStairs()}) {
            Sketch sketch(kitGrid);
            const std::vector quarters{0, 3, 1, 2};
            for (int id = 0; id < 4; ++id)
                addKitPiece(sketch, "piece-" + std::to_string(id), inKitCell(parts, quarters[id]));
            setParts(sketch.scene, {TileRef::of(1, 0)}, inKitCell(parts));
            const auto pieces = partsForOtherTurns(sketch.scene, sketch.stage()->looks(), TileRef::of(1, 0));
            QCOMPARE(pieces.size(), 3U);
            for (const TurnedPiece& piece : pieces)
                QCOMPARE(sharedRoom(piece.parts, inKitCell(parts, quarters[piece.tile.tileId()])), 1.0);
        }
    }

    void wallsThatBeginUnderTheFloorTurnAboutALowerPoint()
    {
        const auto sunk = [](int quarters) {
            SolidParts parts = inKitCell(kitDoorway(), quarters);
            for (SolidPart& part : parts)
                part.corner += 5.0 / kitGrid.tileHeight;
            return parts;
        };
        Sketch sketch(kitGrid);
        for (int id = 0; id < 4; ++id)
            addKitPiece(sketch, "piece-" + std::to_string(id), sunk(id));
        setParts(sketch.scene, {TileRef::of(1, 0)}, sunk(0));
        const auto pieces = partsForOtherTurns(sketch.scene, sketch.stage()->looks(), TileRef::of(1, 0));
        QCOMPARE(pieces.size(), 3U);
        for (const TurnedPiece& piece : pieces)
            QCOMPARE(sharedRoom(piece.parts, sunk(piece.tile.tileId())), 1.0);
    }

    void trimmedTurnsGetPartsWhereTheirArtIs()
    {
        Sketch sketch(kitGrid);
        std::vector<SolidParts> truths;
        for (const int quarters : {0, 1}) {
            SolidParts& parts = truths.emplace_back(inKitCell(kitDoorway(), quarters));
            const Picture art = pictureOfParts(parts);
            const Rect bounds = art.boundsOfAlpha();
            for (SolidPart& part : parts)
                part.corner += kitGrid.pixelToGround({0, 0}) - kitGrid.pixelToGround(bounds.topLeft());
            sketch.addTile(art.copy(bounds)); // They are called tile0 and tile1.
        }
        setParts(sketch.scene, {TileRef::of(1, 0)}, truths[0]);
        const auto pieces = partsForOtherTurns(sketch.scene, sketch.stage()->looks(), TileRef::of(1, 0));
        QVERIFY(sharedRoom(pieces.at(0).parts, truths[1]) > 0.85);
    }

    void theWalkerPassesADoorAndIsHiddenByItsWall()
    {
        const SolidParts parts = inKitCell(kitDoorway());
        const Picture art = pictureOfParts(parts);
        TrialWalker walker({.grid = kitGrid}, parts);
        const auto isSeenAt = [&](Vec2 pixel) {
            return walker.seenBehind(art, Picture({1, 1}, 0xFFFFFFFF), floored(pixel)).at(0, 0) != 0;
        };
        walker.putAt(pixelOf({0.1, 0.6}));
        QVERIFY(!walker.walkTo(pixelOf({0.1, -0.5})));
        QVERIFY(isSeenAt(walker.position() - Vec2(0, 30)));
        QVERIFY(walker.walkTo(pixelOf({0.5, 0.6})) && walker.walkTo(pixelOf({0.5, 0.125})));
        QVERIFY(isSeenAt(pixelOf({0.25, 0.125}, 30)));
        QVERIFY(!isSeenAt(pixelOf({0.8, 0.25}, 30)));
        QVERIFY(walker.walkTo(pixelOf({0.5, -0.5})));
        QVERIFY(!isSeenAt(pixelOf({0.9, 0.25}, 60)));
    }

    void theWalkerClimbsStairsButNotTheirSide()
    {
        TrialWalker walker({.grid = kitGrid}, inKitCell(kitStairs()));
        walker.putAt(pixelOf({0.9, 1.4}));
        QVERIFY(!walker.walkTo(pixelOf({0.9, 0.5})));
        walker.putAt(pixelOf({-0.3, 0.9}));
        QVERIFY(walker.walkTo(pixelOf({0.9, 0.5})));
        QCOMPARE(walker.footing().elevation, 48.0);
    }

    void unreadablePartsGetAWarning_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const QString box = R"({"sizeX": 1, "sizeY": 1, "height": 9)";
        QTest::newRow("syntax") << "[" + box << "not valid JSON";
        QTest::newRow("no list") << box + "}"
                                 << "not a list";
        QTest::newRow("missing") << "[" + box + R"(}, {"sizeX": 1}])"
                                 << "part 2 lacks";
        QTest::newRow("type") << "[" + box + R"(, "z": "up"}])"
                              << "part 1 has a value of the wrong type";
        QTest::newRow("range") << "[" + box + R"(, "z": 1e9}])"
                               << "too large";
        QTest::newRow("rise") << "[" + box + R"(, "rises": "up"}])"
                              << "\"rises\" of part 1";
        QTest::newRow("many") << "[" + QString(box + "},").repeated(256) + box + "}]"
                              << "more than 256";
        QTest::newRow("good") << "[" + box + "}]" << QString();
        QTest::newRow("blank") << QString() << QString();
    }

    void unreadablePartsGetAWarning()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        const std::string properties =
            "<properties><property name='solidParts' value='" + text.toStdString() + "'/></properties>";
        writeFile(folder.filePath("kit.tsx"),
                  "<tileset name='Kit' tilewidth='8' tileheight='8'><tile id='4'>" + properties + "</tile></tileset>");
        writeFile(folder.filePath("map.tmx"),
                  "<map orientation='isometric' width='2' height='2' tilewidth='8' tileheight='4'>"
                  "<tileset firstgid='1' source='kit.tsx'/><objectgroup><object id='7' x='0' y='0'>"
                      + properties + "</object></objectgroup></map>");
        const std::vector<FileNote> warnings = loadScene(folder.filePath("map.tmx"), *makeArtLibrary()).warnings;
        QCOMPARE(warnings.size(), cause.isEmpty() ? 0U : 2U);
        if (cause.isEmpty())
            return;
        QVERIFY(warnings[0].message().contains("kit.tsx, tile 4 of \"Kit\""));
        QVERIFY(warnings[1].message().contains("map.tmx, object 7"));
        QVERIFY2(warnings[0].cause.contains(cause), qPrintable(warnings[0].cause));
    }
};

TERRACE_TEST(PartEditingTest)
#include "part_editing_test.moc"
