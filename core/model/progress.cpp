#include "model/progress.h"

#include "model/job_scope.h"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace terrace {

void parallelFor(int count, const std::function<void(int)>& work)
{
    std::atomic<int> next = 0;
    const auto drain = [&, job = JobScope::current()] {
        const JobScope scope(job);
        try {
            for (int index = next++; index < count; index = next++) {
                stopIfCancelled();
                work(index);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> others;
    for (int i = std::min(count, static_cast<int>(std::thread::hardware_concurrency())); i > 1; --i)
        others.push_back(std::async(std::launch::async, drain));
    drain();
    for (std::future<void>& other : others)
        other.get();
}

} // namespace terrace
