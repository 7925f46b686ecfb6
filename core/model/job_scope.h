#pragma once

#include "model/progress.h"

namespace terrace {

/// While it lives, this thread works for the job that `progress` belongs to, and so do the threads of `parallelFor`.
/// Loops that lie too deep to be handed a Progress can then stop with the job.
class JobScope {
public:
    explicit JobScope(Progress* progress);
    ~JobScope();
    JobScope(const JobScope&) = delete;
    JobScope& operator=(const JobScope&) = delete;

    /// Null on a thread that works for no job.
    static Progress* current();

private:
    Progress* m_outer;
};

/// Throws Cancelled if this thread's job was cancelled. It is cheap enough to call for each cell or sprite.
void stopIfCancelled();

} // namespace terrace
