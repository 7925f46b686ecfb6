#pragma once

class QThreadPool;

namespace terrace {

/// For work that nobody waits for, such as checks and overviews. It yields the processor to painting.
QThreadPool& idlePool();

/// Gives the jobs of closed windows, which are cancelled and only read, a moment to end. False if some still run.
bool awaitAbandonedJobs();

} // namespace terrace
