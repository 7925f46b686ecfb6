#include "file_bench.h"
#include "support/random_scene.h"
#include "support/suite.h"

#include <QStringEncoder>

using namespace terrace;
using namespace terrace::test;

class OddFilesTest : public QObject {
    Q_OBJECT

    static QByteArray cleanTmx() { return tmxMap(sheetTileset() + csvLayer().replace("ground", "草地")); }

    static QByteArray cleanTmj(const QByteArray& cells = "1, 2, 0, 8")
    {
        return R"({"type": "map", "orientation": "isometric", "width": 2, "height": 2, "tilewidth": 64, "tileheight": 32,
            "tilesets": [{"firstgid": 1, "name": "sheet", "tilewidth": 64, "tileheight": 32, "image": "sheet.png"}],
            "layers": [{"type": "tilelayer", "id": 1, "name": "草地", "data": [)"
            + cells + "]}]}";
    }

    static QByteArray inUtf16(const QByteArray& text, QStringEncoder::Encoding order)
    {
        return QStringEncoder(order, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(text));
    }

    static QByteArray packedMap(const QByteArray& stream)
    {
        return tmxMap(sheetTileset() + "<layer><data encoding='base64' compression='zlib'>" + stream.toBase64()
                      + "</data></layer>");
    }

    static QByteArray inCharacterReferences(const QByteArray& utf8)
    {
        QByteArray ascii;
        for (const uint code : QString::fromUtf8(utf8).toUcs4())
            ascii +=
                code < 128 ? QByteArray(1, static_cast<char>(code)) : QByteArray("&#" + QByteArray::number(code) + ';');
        return ascii;
    }

private slots:
    void readsAsPeopleSave_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        row("JSON", cleanTmj());
        row("XML with a BOM", "\xEF\xBB\xBF" + cleanTmx());
        row("JSON with a BOM", "\xEF\xBB\xBF" + cleanTmj());
        row("XML in UTF-16", inUtf16("<?xml version='1.0' encoding='UTF-16'?>" + cleanTmx(), QStringEncoder::Utf16LE));
        row("JSON in UTF-16", inUtf16(cleanTmj(), QStringEncoder::Utf16BE));
        row("XML in Latin-1",
            "<?xml version='1.0' encoding='ISO-8859-1'?><!-- \xE9 -->" + inCharacterReferences(cleanTmx()));
        row("an entity", "<!DOCTYPE map [<!ENTITY s 'sheet.png'>]>" + cleanTmx().replace("sheet.png", "&s;"));
        row("a blank first line", "\n<?xml version='1.0'?>" + cleanTmx());
        row("a doctype and a comment", "<!DOCTYPE map SYSTEM 'map.dtd'><!-- note -->" + cleanTmx());
        row("backslashes", cleanTmx().replace("sheet.png", "art\\..\\sheet.png"));
        row("the wrong letter case", cleanTmx().replace("sheet.png", "Sheet.PNG"));
        row("a trailing comma", cleanTmx().replace("0,8", "0,8,"));
    }
    void readsAsPeopleSave()
    {
        QFETCH(QByteArray, bytes);
        const FileBench bench;
        const LoadedScene loaded = bench.load("map.dat", bytes);
        QVERIFY(loaded.warnings.empty());
        QCOMPARE(bench.text(loaded.scene).toLower(), bench.text(bench.load("clean.tmx", cleanTmx()).scene).toLower());
    }

    void refusesWithPlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& bytes, int line, const char* cause) {
            QTest::newRow(name) << bytes << (line ? "line " + QString::number(line) : QString()) << QString(cause);
        };
        const auto cells = [](const QByteArray& text) { return tmxMap(sheetTileset() + csvLayer(text)); };
        const auto own = [](const QByteArray& text) {
            return "{\"format\": \"terrace\", \"version\": 1,\n" + text + "}";
        };
        row("empty", " \n", 0, "empty");
        row("a picture", "\x89PNG", 0, "neither");
        row("other JSON", R"({"name": "x"})", 0, "neither");
        row("a tileset", sheetTileset(), 0, "a tileset, not a map");
        row("cut XML", cleanTmx().left(120), 2, "ends too early");
        row("cut JSON", cleanTmj().left(140), 2, "ends too early");
        row("crossed tags", tmxMap("<group></layer>"), 2, "not valid XML");
        row("a merge conflict", own("<<<<<<< HEAD\n"), 2, "unresolved merge");
        QByteArray entities = "<!ENTITY e0 'ha'>";
        for (int i = 1; i < 12; ++i)
            entities += QString("<!ENTITY e%1 '%2'>").arg(i).arg(QString("&e%1;").arg(i - 1).repeated(10)).toUtf8();
        row("an entity bomb", "<!DOCTYPE map [" + entities + "]>" + tmxMap("<group name='&e11;'/>"), 2, "valid XML");
        row("XML that is not UTF-8", tmxMap("<group name='\xE9'/>"), 2, "not valid XML");
        row("half a character", own(R"("a": "\udc00")"), 2, "not valid JSON");
        row("a text among JSON cells", cleanTmj("1, 2,\n\"a\", 2"), 4, "\"a\" is not a tile number");
        row("oblique", cleanTmx().replace("isometric", "oblique"), 1, "oblique");
        row("no orientation", tmxMap({}, "tilewidth='8' tileheight='8'"), 1, "orientation");
        row("tiles of no size", tmxMap({}, "orientation='isometric' tilewidth='0' tileheight='8'"), 1,
            "from 1 to 4096");
        row("vast", cleanTmx().replace("<map width='2' height='2'", "<map width='30000' height='30000'"), 1, "limit");
        row("few cells", cells("1,2,3"), 2, "is 3, but the size is 2 x 2");
        row("a word among cells", cells("1,2,\nx,1"), 3, "\"x\" is not a tile number");
        row("a cell past 32 bits", cells("1,4294967298,2,1"), 2, "4294967298");
        row("a negative JSON cell", cleanTmj("1, 2,\n-1, 2"), 4, "\"-1\" is not a tile number");
        row("a cell with no tileset", tmxMap(csvLayer()), 2, "belongs to no tileset");
        row("an unknown compression", packedMap("x").replace("zlib", "lzma"), 2, "lzma");
        row("cut zlib", packedMap(qCompress(QByteArray(16, 0)).mid(4).chopped(4)), 2, "damaged");
        row("swollen zlib", packedMap(qCompress(QByteArray(1 << 20, 0)).mid(4)), 2, "damaged");
        row("a fault below cells",
            tmxMap(sheetTileset() + csvLayer("\n1,2,\n3,4\n").replace('\'', '"') + "<group id='x'/>"), 5, "id");
        row("a comma after the last line", own(R"("layers": [{"id": 1, "cells": ["0,0 1:2", "",]}])"), 2,
            "not valid JSON");
        row("NaN", tmxMap(objectLayer("<object x='nan'/>")), 2, "must be a number");
        row("a decimal comma", tmxMap(objectLayer("<object x='1,5'/>")), 2, "must be a number");
        row("deep groups", tmxMap(QByteArray("<group>").repeated(150) + QByteArray("</group>").repeated(150)), 2,
            "nested");
        row("deep XML", tmxMap(QByteArray("<a>").repeated(5000)), 2, "nested");
        row("deep JSON", own("\"a\": " + QByteArray("[").repeated(5000)), 2, "nested");
        row("a newer version", R"({"format": "terrace", "version": 7})", 0, "version 7");
        row("a setting out of range", own(R"("layers": [{"id": 1, "opacity": 2}])"), 2, "from 0 to 1");
        row("a setting of the wrong type", own(R"("grid": {"endless": "yes"})"), 2, "\"endless\" can't be \"yes\"");
        row("a bad line of cells", own(R"("layers": [{"id": 1, "cells": ["0,0 1:2x99999"]}])"), 2, "line of cells");
        row("a group inside itself", own(R"("layers": [{"id": 4, "parent": 4, "kind": "group"}])"), 0, "its group");
    }
    void refusesWithPlaceAndCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, place);
        QFETCH(QString, cause);
        const FileBench bench;
        try {
            bench.load("bad.map", bytes);
            QFAIL("It was read.");
        } catch (const FileError& error) {
            QCOMPARE(error.note().path, bench.path("bad.map"));
            QCOMPARE(error.note().place.section(',', 0, 0), place);
            QVERIFY2(error.note().cause.contains(cause), error.what());
        }
    }

    void aFilePastTheLimitIsRefusedUnread()
    {
        const FileBench bench;
        QVERIFY(QFile::resize(bench.write("vast.tmx", "<map>"), qint64{3} << 30));
        try {
            readFile(bench.path("vast.tmx"));
            QFAIL("It was read");
        } catch (const FileError& error) {
            QVERIFY(error.message().contains("2 GiB"));
        }
    }

    void warnsOfAKeyThatItWouldDrop()
    {
        const LoadedScene loaded =
            FileBench().load("a.terrace", R"({"format": "terrace", "version": 1, "weather": 3})");
        QVERIFY(loaded.warnings.at(0).cause.contains("\"weather\""));
    }

    void warnsOfWhatXmlCannotHold()
    {
        const FileBench bench;
        const Scene scene{.className = "bell\a"};
        QCOMPARE(bench.save(scene, "copy.tmx").size(), 1U);
        QCOMPARE(bench.load("copy.tmx").scene.className, std::string("bell"));
        QVERIFY(bench.through(scene, "copy.tmj") == scene);
    }

    void aSaveThatCannotBeMadeIsAnError()
    {
        const FileBench bench;
        QVERIFY_THROWS_EXCEPTION(FileError, bench.save({}, "no/such/folder.terrace"));
        QVERIFY_THROWS_EXCEPTION(FileError, bench.save({}, "scene.png"));
    }
};

TERRACE_TEST(OddFilesTest)
#include "odd_files_test.moc"
