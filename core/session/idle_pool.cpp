#include "session/idle_pool.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace terrace {

QThreadPool& idlePool()
{
    // Its work must end while the application still exists.
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool(QCoreApplication::instance());
        made->setThreadPriority(QThread::IdlePriority);
        qAddPostRoutine([] { idlePool().waitForDone(); });
        return made;
    }();
    return *pool;
}

bool awaitAbandonedJobs()
{
    constexpr int millisecondsEach = 250;
    return idlePool().waitForDone(millisecondsEach) && QThreadPool::globalInstance()->waitForDone(millisecondsEach);
}

} // namespace terrace
