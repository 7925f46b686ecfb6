#pragma once

#include <any>
#include <deque>
#include <memory>
#include <mutex>
#include <unordered_map>

namespace terrace {

/// Keeps results for whoever needs the same again. Safe to use from any thread.
class Memo {
public:
    /// A result that was kept under `key` and for which `serves` holds; else what `make` returns, which is then kept.
    template <typename T, typename Serves, typename Make>
    std::shared_ptr<const T> recall(std::size_t key, Serves serves, Make make)
    {
        std::unique_lock lock(m_mutex);
        for (const std::any& each : m_results[key]) {
            if (const auto* kept = std::any_cast<std::shared_ptr<const T>>(&each); kept && serves(**kept))
                return *kept;
        }
        lock.unlock();
        std::shared_ptr<const T> made = make();
        lock.lock();
        std::deque<std::any>& results = m_results[key];
        results.emplace_front(made);
        if (results.size() > mostForAKey)
            results.pop_back();
        return made;
    }

private:
    static constexpr std::size_t mostForAKey = 6;

    std::mutex m_mutex;
    std::unordered_map<std::size_t, std::deque<std::any>> m_results; ///< The newest first.
};

} // namespace terrace
