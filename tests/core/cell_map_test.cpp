#include "model/cell_map.h"
#include "support/grids.h"
#include "support/suite.h"

#include <QTest>

#include <map>

using namespace terrace;
using namespace terrace::test;

class CellMapTest : public QObject {
    Q_OBJECT

    using PlainMap = std::map<Cell, int>;

    static PlainMap contents(const CellMap<int>& map)
    {
        PlainMap cells;
        map.forEach([&](Cell cell, int value) { cells[cell] = value; });
        return cells;
    }

private slots:
    void cellBelongsToOneChunk_data()
    {
        QTest::addColumn<Cell>("cell");
        QTest::addColumn<Cell>("chunk");
        QTest::newRow("the end of the first chunk") << Cell{31, 31} << Cell{0, 0};
        QTest::newRow("over its border") << Cell{32, 0} << Cell{1, 0};
        QTest::newRow("left of the origin") << Cell{-1, 0} << Cell{-1, 0};
        QTest::newRow("the start of a negative chunk") << Cell{-32, -32} << Cell{-1, -1};
        QTest::newRow("over that border") << Cell{-33, -1} << Cell{-2, -1};
        QTest::newRow("far away") << Cell{100'000, -100'000} << Cell{3125, -3125};
    }

    void cellBelongsToOneChunk()
    {
        QFETCH(Cell, cell);
        QFETCH(Cell, chunk);
        CellMap<int> map;
        map.set(cell, 7);
        QCOMPARE(map.at(cell), 7);
        QCOMPARE(map.chunkKeys(), std::vector{chunk});
        QCOMPARE(map.bounds(), rectOf(cell));
        QVERIFY(cellsOfChunk(chunk).contains(rectOf(cell)));
    }

    void editUnsharesOneChunk()
    {
        CellMap<int> original;
        for (const Cell cell : {Cell{-1, -1}, Cell{-40, -1}, Cell{900, 900}})
            original.set(cell, 1);
        CellMap<int> copy = original;
        copy.set({-1, -1}, 1);
        QVERIFY(copy.sharesWith(original));

        copy.set({-1, -1}, 2);
        QCOMPARE(original.at({-1, -1}), 1);
        QCOMPARE(copy.unsharedChunks(original), (std::vector{Cell{-1, -1}}));

        const auto* own = copy.chunk({-1, -1});
        copy.set({-2, -1}, 3);
        QCOMPARE(copy.chunk({-1, -1}), own);
    }

    void erasingLeavesNoTrace()
    {
        CellMap<int> map;
        map.set({-70, 5}, 1);
        QVERIFY(!map.isEmpty());
        QVERIFY(map != CellMap<int>());
        map.set({-70, 5}, 0);
        QVERIFY(map.isEmpty());
        QVERIFY(map == CellMap<int>());
        QVERIFY(CellMap<int>() == map);
        QVERIFY(map.bounds().isEmpty());
        QVERIFY(map.chunkKeys().empty());
    }

    void everyCopyBehavesAsAPlainMap()
    {
        Dice dice(1);
        std::vector<std::pair<CellMap<int>, PlainMap>> versions(1);
        for (int version = 0; version < 30; ++version) {
            auto [map, plain] = versions[dice.between(0, version)];
            for (int i = 0; i < 20; ++i) {
                const Cell cell = dice.cell(i % 4 == 0 ? 300 : 3);
                map.set(cell, plain[cell] = dice.between(0, 2));
            }
            std::erase_if(plain, [](const auto& entry) { return entry.second == 0; });
            versions.emplace_back(map, plain);
        }
        for (const auto& [map, plain] : versions) {
            QVERIFY(contents(map) == plain);
            CellMap<int>::Reader reader(map);
            Rect bounds;
            for (const auto& [cell, value] : plain) {
                QCOMPARE(reader.at(cell), value);
                bounds = bounds.united(rectOf(cell));
            }
            QCOMPARE(reader.at({5000, 0}), 0);
            QCOMPARE(map.bounds(), bounds);
            QVERIFY(map.roughBounds().contains(bounds));
            QVERIFY(std::ranges::is_sorted(map.chunkKeys()));
        }
    }

    void listsChangesBothWays()
    {
        CellMap<int> before;
        before.set({0, 0}, 1);
        before.set({1, 0}, 1);
        before.set({-50, 0}, 2);
        CellMap<int> after = before;
        after.set({1, 0}, 3);
        after.set({-50, 0}, 0);
        after.set({0, -999}, 4);

        const auto gains = [](const CellMap<int>& from, const CellMap<int>& to) {
            PlainMap cells;
            to.forEachChange(from, [&](Cell cell, int was, int now) { cells[cell] += now - was; });
            return cells;
        };
        QVERIFY(gains(before, after) == (PlainMap{{{1, 0}, 2}, {{-50, 0}, -2}, {{0, -999}, 4}}));
        QVERIFY(gains(after, before) == (PlainMap{{{1, 0}, -2}, {{-50, 0}, 2}, {{0, -999}, -4}}));
    }
};

TERRACE_TEST(CellMapTest)
#include "cell_map_test.moc"
