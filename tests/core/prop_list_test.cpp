#include "model/prop_list.h"
#include "support/grids.h"
#include "support/suite.h"

#include <QTest>

using namespace terrace;
using namespace terrace::test;

class PropListTest : public QObject {
    Q_OBJECT

    static PropList numbered(int first, int last)
    {
        PropList list;
        for (int id = first; id <= last; ++id)
            list.append({.id = id});
        return list;
    }

private slots:
    void unknownIdChangesNothing()
    {
        const PropList original = numbered(1, 3);
        PropList copy = original;
        QVERIFY(!copy.find(4));
        QVERIFY(!copy.edit(4));
        QVERIFY(!copy.remove(4));
        QVERIFY(copy.sharesWith(original));
    }

    void editUnsharesOneBlock()
    {
        const PropList original = numbered(1, 500);
        PropList copy = original;
        copy.edit(250)->name = "well";
        QVERIFY(original.find(250)->name.empty());
        QVERIFY(copy != original);
        QVERIFY(copy.blocks().size() > 2);
        int unshared = 0;
        for (std::size_t i = 0; i < copy.blocks().size(); ++i)
            unshared += copy.blocks()[i].sharesWith(original.blocks()[i]) ? 0 : 1;
        QCOMPARE(unshared, 1);
    }

    void editAllLeavesCopiesAlone()
    {
        const PropList original = numbered(1, 200);
        PropList copy = original;
        copy.editAll([](Prop& prop) { prop.elevation = 8; });
        QCOMPARE(std::ranges::count(copy.toVector(), 8.0, &Prop::elevation), 200);
        QVERIFY(original == numbered(1, 200));
    }

    void equalityMindsOrderButNotBlocks()
    {
        PropList list = numbered(1, 200);
        list.remove(1);
        QVERIFY(list == numbered(2, 200));
        list.append({.id = 1});
        QVERIFY(list != numbered(1, 200));
        for (int id = 1; id <= 200; ++id)
            QVERIFY(list.remove(id));
        QVERIFY(list.isEmpty());
        QVERIFY(list == PropList());
    }

    void everyCopyBehavesAsAVector()
    {
        Dice dice(1);
        PropList list;
        std::vector<Prop> plain;
        std::vector<std::pair<PropList, std::vector<Prop>>> versions;
        for (int step = 1; step <= 1500; ++step) {
            const int id = dice.between(1, 300);
            const auto found = std::ranges::find(plain, id, &Prop::id);
            QCOMPARE(list.find(id) != nullptr, found != plain.end());
            if (found == plain.end()) {
                list.append(plain.emplace_back(Prop{.id = id}));
            } else if (dice.between(0, 1) == 0) {
                list.edit(id)->elevation = found->elevation = step;
            } else {
                QVERIFY(list.remove(id));
                plain.erase(found);
            }
            if (step % 50 == 0)
                versions.emplace_back(list, plain);
        }
        for (const auto& [copy, expected] : versions) {
            QCOMPARE(copy.size(), expected.size());
            QVERIFY(copy.toVector() == expected);
        }
    }
};

TERRACE_TEST(PropListTest)
#include "prop_list_test.moc"
