#include "edit/history.h"
#include "support/grids.h"
#include "support/suite.h"

#include <QTest>

using namespace terrace;
using namespace terrace::test;

class HistoryTest : public QObject {
    Q_OBJECT

    static Scene marked(int mark) { return {.nextPropId = mark}; }

private slots:
    void staysWithinItsSteps()
    {
        History history(marked(1));
        QVERIFY(!history.canUndo() && !history.canRedo());
        history.push("Paint", marked(2));
        QVERIFY(history.canUndo() && !history.canRedo());
        history.goTo(-5);
        QCOMPARE(history.index(), 0);
        QVERIFY(!history.canUndo() && history.canRedo());
        history.goTo(5);
        QCOMPARE(history.index(), 1);
        QVERIFY(history.current().name == "Paint");
    }

    void newStepReplacesThoseUndone()
    {
        History history(marked(1));
        history.push("Paint", marked(2));
        const std::uint64_t saved = history.current().serial;
        history.push("Erase", marked(3));
        history.goTo(0);
        history.push("Fill", marked(4));
        QCOMPARE(history.steps().size(), 2U);
        QVERIFY(history.current().scene == marked(4));
        QVERIFY(history.current().serial != saved);
    }

    void dropsTheOldestSteps()
    {
        History history(marked(0));
        for (int step = 1; step <= History::maxSteps + 3; ++step)
            history.push("Paint", marked(step));
        QCOMPARE(history.index(), History::maxSteps);
        QVERIFY(history.current().scene == marked(History::maxSteps + 3));
        history.goTo(0);
        QVERIFY(history.current().scene == marked(3));
        QVERIFY(history.current().name.empty());
    }

    void laterEditsNeverReachEarlierSteps()
    {
        // Replaying the edits from nothing gives a scene that shares no storage with the history.
        const auto edit = [](Scene& scene, int step) {
            Dice dice(step);
            Layer& layer = scene.layers.front();
            layer.tiles.set(dice.cell(40), TileRef::of(1, step));
            layer.props.append({.id = step});
            layer.props.edit(dice.between(1, step))->elevation = step;
            scene.depth.weightX = step;
        };
        Scene replayed{.layers = {Layer{.id = 1}}};
        History history(replayed);
        constexpr int steps = 100;
        for (int step = 1; step <= steps; ++step) {
            Scene scene = history.current().scene;
            edit(scene, step);
            history.push("Edit", std::move(scene));
        }
        history.goTo(0);
        QVERIFY(history.current().scene == replayed);
        for (int step = 1; step <= steps; ++step) {
            edit(replayed, step);
            history.goTo(step);
            QVERIFY(history.current().scene == replayed);
        }
    }
};

TERRACE_TEST(HistoryTest)
#include "history_test.moc"
