#pragma once

#include <atomic>
#include <exception>
#include <functional>

namespace terrace {

/// Thrown out of work whose Progress was cancelled.
struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

/// Shared between long work and whoever watches it from another thread.
class Progress {
public:
    /// Notes the share done, from 0 to 1. Throws Cancelled once `cancel` has been called.
    void report(double share)
    {
        m_share = share;
        if (m_cancelled)
            throw Cancelled();
    }

    double share() const { return m_share; }
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }

private:
    std::atomic<double> m_share = 0;
    std::atomic<bool> m_cancelled = false;
};

/// For work that nobody need be watching.
inline void report(Progress* progress, double share)
{
    if (progress)
        progress->report(share);
}

/// Calls `work` with each number below `count`, on all cores, and rethrows the first exception.
void parallelFor(int count, const std::function<void(int)>& work);

} // namespace terrace
