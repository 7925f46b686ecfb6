#include "model/job_scope.h"

#include <utility>

namespace terrace {
namespace {

thread_local Progress* jobOfThisThread = nullptr; // NOLINT(*-avoid-non-const-global-variables)

} // namespace

JobScope::JobScope(Progress* progress)
    : m_outer(std::exchange(jobOfThisThread, progress))
{
}

JobScope::~JobScope()
{
    jobOfThisThread = m_outer;
}

Progress* JobScope::current()
{
    return jobOfThisThread;
}

void stopIfCancelled()
{
    if (jobOfThisThread && jobOfThisThread->isCancelled())
        throw Cancelled();
}

} // namespace terrace
