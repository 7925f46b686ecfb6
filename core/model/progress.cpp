#include "model/progress.h"

#include "model/job_scope.h"

#include <oneapi/tbb/parallel_for.h>

namespace terrace {

void parallelFor(int count, const std::function<void(int)>& work)
{
    // Without a context of its own, a loop inside another would end early, and silently, when the outer one throws.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    const auto workInJob = [&, job = JobScope::current()](int index) {
        const JobScope scope(job);
        stopIfCancelled();
        work(index);
    };
    tbb::parallel_for(0, count, workInJob, context);
}

} // namespace terrace
