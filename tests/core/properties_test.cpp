#include "edit/properties.h"
#include "support/suite.h"

#include <QTest>

using namespace terrace;

class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void changesType_data()
    {
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("result");
        const auto row = [](const char* value, const char* type, const char* result) {
            QTest::addRow("%s as %s", value, type) << value << type << result;
        };
        row("12", "int", "12");
        row("2.6", "int", "3");
        row("many", "int", "0");
        row("1e3", "float", "1e3");
        row("1.5x", "float", "0");
        row("true", "bool", "true");
        row("7", "bool", "false");
        row("#102030", "color", "#ff102030");
        row("red", "color", "");
        row("-1", "object", "0");
        row("text", "list", "");
    }

    void changesType()
    {
        QFETCH(QString, value);
        QFETCH(QString, type);
        Property property{.name = "a", .value = value.toStdString()};
        changeType(property, type.toStdString());
        QCOMPARE(property.type, type.toStdString());
        QTEST(QString::fromStdString(property.value), "result");
    }

    void reachesIntoClassesAndLists()
    {
        Properties properties;
        addProperty(properties, {}, "loot", "list");
        addProperty(properties, {}, "loot", "int");
        addProperty(properties, {"loot"}, "ignored", "int");
        addProperty(properties, {"loot"}, "ignored", "class");
        addProperty(properties, {"loot", "1"}, "rare", "bool");
        addProperty(properties, {"loot", "0"}, "not in a number", "bool");
        removeProperty(properties, {"loot", "0"});
        removeProperty(properties, {"loot", "5"});
        const Property item{.type = "class", .members = {{.name = "rare", .type = "bool", .value = "false"}}};
        QVERIFY(properties == (Properties{{.name = "loot", .type = "list", .members = {item}}}));
    }

    void mergesOwners()
    {
        const Properties a{{.name = "same", .value = "1"}, {.name = "differs", .value = "1"}, {.name = "typed"}};
        const Properties b{{.name = "differs", .value = "2"},
                           {.name = "same", .value = "1"},
                           {.name = "typed", .type = "file"},
                           {.name = "lone"}};
        QStringList seen;
        for (const MergedProperty& each : mergeProperties(std::vector{&a, &b}))
            seen << QString::fromStdString(each.key) + (each.mixedValue ? "*" : "") + (each.mixedType ? "!" : "");
        QCOMPARE(seen, (QStringList{"same", "differs*", "typed*!", "lone*"}));
    }
};

TERRACE_TEST(PropertiesTest)
#include "properties_test.moc"
