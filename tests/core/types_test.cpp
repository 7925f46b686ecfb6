#include "edit/type_renames.h"
#include "edit/types.h"
#include "file_bench.h"
#include "formats/project_file.h"
#include "model/inherited.h"
#include "model/references.h"
#include "support/suite.h"

using namespace terrace;
using namespace terrace::test;

class TypesTest : public QObject {
    Q_OBJECT

    static QByteArray tiledProject()
    {
        return R"({"folders": ["."], "propertyTypes": [
{"id": 1, "name": "Wall", "type": "class", "members": [{"name": "blocked", "type": "bool", "value": true},
  {"name": "hp", "type": "int", "value": 50}, {"name": "solidHeight", "type": "float", "value": 40},
  {"name": "loot", "type": "class", "propertyType": "Loot", "value": {"gold": 7}}]},
{"id": 2, "name": "Loot", "type": "class", "useAs": ["property"], "members": [{"name": "gold", "type": "int", "value": 5},
  {"name": "icon", "type": "file", "value": ""}, {"name": "kind", "type": "string", "propertyType": "K", "value": "x"}]},
{"id": 3, "name": "K", "type": "enum", "storageType": "string", "values": ["x", "y"], "valuesAsFlags": true},
{"id": 4, "name": "Roof", "type": "class", "members": [{"name": "terrace.role", "type": "string", "value": "overlay"}]},
{"id": 5, "name": "Lamp", "type": "class", "members": [{"name": "elevation", "type": "float", "value": 10}]}]})";
    }

    /// Tile 0 is a Wall, and tile 1 a Wall that isn't blocked. Prop 1 has its class from tile 0.
    static Scene walledMap(const FileBench& bench)
    {
        bench.write("p.tiled-project", tiledProject());
        const QByteArray tiles = "<tile id='0' type='Wall'/><tile id='1' type='Wall'><properties>"
                                 "<property name='blocked' type='bool' value='false'/>"
                                 "<property name='hp' type='int' value='20'/></properties></tile>";
        const QByteArray objects =
            "<objectgroup id='2' class='Roof'><object id='1' gid='1'/><object id='2' gid='2'/>"
            "<object id='3' type='Wall' gid='3'><properties><property name='loot' type='class' propertytype='Loot'>"
            "<properties><property name='kind' propertytype='K' value='x,y'/>"
            "<property name='icon' type='file' value='sheet.png'/></properties></property></properties></object>"
            "<object id='4' type='Lamp' gid='3' x='8' y='8'/></objectgroup>";
        return bench.load("map.tmx", tmxMap(sheetTileset("firstgid='1'", tiles) + csvLayer() + objects)).scene;
    }

    static std::string valueAt(const Scene& scene, int propId, const PropertyPath& path)
    {
        const Values values = valuesOf(scene, *scene.prop(propId));
        const Value* value = findValue(values, path);
        return !value ? "none" : value->property.value + (value->overridden ? "!" : "");
    }

    static void changeTypes(Scene& scene, const std::function<void(TypeBook&)>& change)
    {
        TypeBook book = *scene.types;
        change(book);
        applyTypes(scene, std::move(book));
    }

    static int place(Scene& scene, const std::string& typeName)
    {
        const ThingType& type = *scene.types->type(typeName);
        if (type.picture)
            carryPicture(scene, *type.picture);
        return placeThing(scene, Looks(scene, makeArtLibrary()), 2, type, {64, 16}, 1);
    }

private slots:
    void defaultsCountAndAreNeverSaved_data() { addFormatRows(); }
    void defaultsCountAndAreNeverSaved()
    {
        QFETCH(QString, name);
        const FileBench bench;
        const Scene scene = bench.through(walledMap(bench), name);
        QVERIFY(scene.tile(TileRef::of(1, 0)).blocked);
        QVERIFY(!scene.tile(TileRef::of(1, 1)).blocked);
        QCOMPARE(scene.prop(3)->solid.height, 40);
        QCOMPARE(scene.layer(2)->role, LayerRole::Overlay);
        QCOMPARE(scene.prop(4)->elevation, 10);
        QCOMPARE(scene.prop(4)->position, Vec2(18, 18));
        QCOMPARE(valueAt(scene, 1, {"hp"}), "50");
        QCOMPARE(valueAt(scene, 2, {"hp"}), "20");
        QCOMPARE(valueAt(scene, 3, {"loot", "gold"}), "7");
        QCOMPARE(valueAt(scene, 3, {"loot", "kind"}), "x,y!");
        QCOMPARE(valueAt(scene, 3, {"loot", "icon"}), bench.path("sheet.png!").toStdString());
        QCOMPARE(valueAt(scene, 3, {"solidHeight"}), "none");
        for (const char* given : {"\"50\"", "solidHeight", "overlay", "elevation", "Lamp\", \"fields"})
            QVERIFY2(!bench.read(name).contains(given), given);

        bench.write("p.tiled-project",
                    tiledProject().replace("50", "60").replace("40", "8").replace("overlay", "sorted"));
        const Scene later = bench.load(name).scene;
        QCOMPARE(valueAt(later, 1, {"hp"}), "60");
        QCOMPARE(later.tile(TileRef::of(1, 0)).solid.height, 8);
        QCOMPARE(later.layer(2)->role, LayerRole::Sorted);
    }

    void aSettingCanBeOverriddenWithItsPlainValueAndReset_data() { addFormatRows(); }
    void aSettingCanBeOverriddenWithItsPlainValueAndReset()
    {
        QFETCH(QString, name);
        const FileBench bench;
        const Scene before = walledMap(bench);
        Scene scene = before;
        scene.editTileset(1)->tiles[0].blocked = false;
        scene.editTileset(1)->tiles[5].className = "Wall";
        followTypes(scene, before);
        QVERIFY(scene.tile(TileRef::of(1, 5)).blocked);
        const Scene back = bench.through(scene, name);
        QVERIFY(!back.tile(TileRef::of(1, 0)).blocked);
        scene = back;
        resetSetting(scene.editTileset(1)->tiles[0], "blocked");
        followTypes(scene, back);
        QVERIFY(scene.tile(TileRef::of(1, 0)).blocked);
    }

    void aSceneThatLeavesItsProjectTakesItsTypes_data() { addFormatRows(); }
    void aSceneThatLeavesItsProjectTakesItsTypes()
    {
        QFETCH(QString, name);
        const FileBench bench;
        const FileBench elsewhere;
        const Scene lone = elsewhere.through(walledMap(bench), name);
        QVERIFY(lone.types->sourcePath.empty());
        QCOMPARE(valueAt(lone, 1, {"hp"}), "50");

        elsewhere.write("new.terrace-project",
                        R"({"format": "terrace-project", "version": 1, "types": [{"name": "Lamp"}]})");
        const Scene joined = elsewhere.through(elsewhere.load(name).scene, name);
        QCOMPARE(valueAt(joined, 1, {"hp"}), "50");
        QCOMPARE(joined.prop(4)->elevation, 0);
    }

    void thingsFollowThePictureOfTheirType_data() { addFormatRows(); }
    void thingsFollowThePictureOfTheirType()
    {
        QFETCH(QString, name);
        const FileBench bench;
        const Scene town = walledMap(bench);
        Scene cellar = bench.load("cellar.tmx", tmxMap(objectLayer({}))).scene;
        changeTypes(cellar, [&](TypeBook& book) {
            book.types.push_back({.name = "Chest", .picture = typePictureOf(town, TileRef::of(1, 4))});
        });
        QVERIFY(cellar.tilesets.empty());
        const int follower = place(cellar, "Chest");
        const int own = place(cellar, "Chest");
        QCOMPARE(cellar.prop(follower)->tile, TileRef::of(1, 4));
        const Scene placed = cellar;
        cellar.editProp(own)->tile = TileRef::of(1, 2);
        followTypes(cellar, placed);
        bench.save(cellar, name);

        TypeBook book = *cellar.types;
        book.editType("Chest")->picture = typePictureOf(town, TileRef::of(1, 6));
        setSolid(*book.editType("Chest"), {.footprintX = 2});
        saveTypes(book);
        Scene later = bench.load(name).scene;
        QCOMPARE(later.tilesets.size(), 1U);
        QCOMPARE(later.prop(follower)->tile, TileRef::of(1, 6));
        QCOMPARE(later.prop(follower)->solid.footprintX, 2);
        QCOMPARE(later.prop(own)->tile, TileRef::of(1, 2));
        changeTypes(later, [](TypeBook& types) { types.editType("Chest")->picture.reset(); });
        QCOMPARE(later.prop(follower)->shape, PropShape::Point);
    }

    void valuesAreSetAndResetByPath()
    {
        const FileBench bench;
        Scene scene = walledMap(bench);
        changeTypes(scene, [](TypeBook& book) {
            book.editType("Wall")->fields.push_back(
                {.name = "drops",
                 .kind = ValueKind::List,
                 .itemKind = ValueKind::Whole,
                 .preset = {.members = {{.type = "int", .value = "1"}, {.type = "int", .value = "2"}}}});
        });
        setValue(scene, 1, {"loot", "gold"}, {.type = "int", .value = "9"});
        setValue(scene, 1, {"drops", "1"}, {.type = "int", .value = "3"});
        QCOMPARE(valueAt(scene, 1, {"loot", "gold"}), "9!");
        QCOMPARE(valueAt(scene, 1, {"loot", "kind"}), "x");
        QCOMPARE(valueAt(scene, 1, {"drops", "0"}), "1!");
        QCOMPARE(valueAt(scene, 1, {"drops", "1"}), "3!");
        resetValue(scene, 1, {"loot", "gold"});
        resetValue(scene, 1, {"drops"});
        QVERIFY(scene.prop(1)->properties.empty());
    }

    void typesThatHoldEachOtherEnd()
    {
        TypeBook book;
        for (int level = 0; level < 40; ++level) {
            ThingType& type = book.types.emplace_back(ThingType{.name = std::to_string(level)});
            for (const char* name : {"a", "b", "c"})
                type.fields.push_back(
                    {.name = name, .kind = ValueKind::Nested, .typeName = std::to_string((level + 1) % 40)});
        }
        int count = 0;
        forEachValue(valuesOf(book, book.types.front()), [&](const Value&, const PropertyPath&) { ++count; });
        QVERIFY(count > 100 && count < 5000);
    }

    void doorsLeadToOtherMaps_data() { addFormatRows(); }
    void doorsLeadToOtherMaps()
    {
        QFETCH(QString, name);
        const FileBench bench;
        Scene scene = walledMap(bench);
        const Reference cellar{12, bench.path("below/cellar.tmx").toStdString()};
        scene.editProp(1)->className = "DOOR";
        setValue(scene, 1, {"to"}, referenceValue(cellar));
        setValue(scene, 2, {"to"}, referenceValue({1}));
        scene = bench.through(scene, name);
        QVERIFY(
            bench.read(name).contains(name.endsWith("terrace") ? "\"below/cellar.tmx\"" : "\"below/cellar.tmx#12\""));
        QVERIFY(doorTarget(scene, *scene.prop(1)) == cellar);
        QVERIFY(!doorTarget(scene, *scene.prop(2)));
        QCOMPARE(linksOf(scene).size(), 2U);
        changeTypes(scene, [](TypeBook& book) {
            book.editType("Wall")->fields.push_back({.name = "to", .kind = ValueKind::Reference, .isDoor = true});
        });
        QCOMPARE(doorTarget(scene, *scene.prop(2)).propId, 1);
    }

    void renamesMendThings()
    {
        using Kind = TypeRename::Kind;
        const FileBench bench;
        Scene scene = walledMap(bench);
        for (const TypeRename& rename : std::vector<TypeRename>{{Kind::Type, "", "Wall", "Fence"},
                                                                {Kind::Field, "Fence", "hp", "life"},
                                                                {Kind::Type, "", "Loot", "Prize"},
                                                                {Kind::Field, "Prize", "gold", "coins"},
                                                                {Kind::EnumValue, "K", "y", "z"}})
            applyRename(scene, rename);
        QCOMPARE(scene.prop(3)->className, "Fence");
        QCOMPARE(valueAt(scene, 2, {"life"}), "20");
        QCOMPARE(valueAt(scene, 2, {"hp"}), "none");
        QCOMPARE(valueAt(scene, 3, {"loot", "coins"}), "7");
        QCOMPARE(valueAt(scene, 3, {"loot", "kind"}), "x,z!");
    }

    void cellsRoutesAndEnumsAreText()
    {
        QVERIFY(routeIn({.value = " 3,4  -5,6"}) == (std::vector<Cell>{{3, 4}, {-5, 6}}));
        QCOMPARE(routeValue(std::vector<Cell>{{3, 4}, {-5, 6}}).value, "3,4 -5,6");
        for (const char* bad : {"3", "3,", "3,4,5", "1.5,2", "1e9,0"})
            QVERIFY2(!cellIn({.value = bad}) && !routeIn({.value = bad}), bad);
        const EnumType bits{.values = {"a", "b", "c"}, .storesNumber = true, .isFlags = true};
        QVERIFY(chosenValues(bits, "5") == (std::vector{0, 2}));
        QCOMPARE(storedChoice(bits, {1, 2}), "6");
        QVERIFY(!chosenValues(bits, "8"));
    }
};

TERRACE_TEST(TypesTest)
#include "types_test.moc"
