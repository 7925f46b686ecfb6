#include "analysis/heat_map.h"
#include "analysis/order_survey.h"
#include "analysis/orders.h"
#include "draw/framing.h"
#include "engines/exporters.h"
#include "images/render.h"
#include "model/job_scope.h"
#include "support/clutter.h"
#include "support/memory_export.h"
#include "support/suite.h"

#include <QTest>

using namespace terrace;
using namespace terrace::test;

class CancellingTest : public QObject {
    Q_OBJECT

private slots:
    void workStopsWithItsJobAndLeavesTheStageUsable()
    {
        const auto stage = clutter({}, Order::Foot, 1).stage();
        const Rect frame = artFrame(*stage);
        const std::vector<std::function<void()>> works{
            [&] { sceneOrders(*stage); },
            [&] { countDrawCalls(*stage, Order::Exact); },
            [&] { depthsByLayer(*stage); },
            [&] { walkerFaults(*stage, frame, Order::Foot, 2); },
            [&] {
                renderThumbnail(*stage, {100, 100});
            },
            [&] { exportInMemory(*stage, *findExporter("json")); },
        };
        for (const auto& work : works) {
            {
                Progress progress;
                progress.cancel();
                const JobScope scope(&progress);
                QVERIFY_THROWS_EXCEPTION(Cancelled, work());
            }
            QVERIFY_THROWS_NO_EXCEPTION(work());
        }
    }

    void parallelWorkBelongsToTheJobThatStartedIt()
    {
        Progress progress;
        const JobScope scope(&progress);
        std::atomic<int> inJob = 0;
        parallelFor(100'000, [&](int) { inJob += JobScope::current() == &progress ? 1 : 0; });
        QCOMPARE(inJob.load(), 100'000);
        QVERIFY_THROWS_EXCEPTION(Cancelled, parallelFor(100'000, [&](int) { progress.cancel(); }));
    }
};

TERRACE_TEST(CancellingTest)
#include "cancelling_test.moc"
