#pragma once

#include <array>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>

class QThread;

namespace terrace {

/// Passes one turn back and forth between the main thread and a thread for scripts. Each side serves the other while it
/// waits, so calls nest as they would on one thread, and the main thread stays free to stop a script.
class Relay {
public:
    using Work = std::function<void()>;

    Relay();
    ~Relay();

    /// These wait for the work, and pass on what it throws.
    void onScriptThread(const Work& work);
    void onMainThread(const Work& work);

    /// For the main thread. While a script has the turn, no more work can be given to it.
    bool scriptHasTurn() const { return m_scriptHasTurn; }
    /// Runs on the main thread, many times a second, while a script has the turn.
    void setWaiter(Work waiter) { m_waiter = std::move(waiter); }

private:
    enum Side { Main, Script };
    struct Task {
        const Work& work;
        std::exception_ptr error{};
        bool done = false;
    };

    void hand(Side from, const Work& work);
    void serve(Side side, const bool& until);

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::array<Task*, 2> m_posted{};
    bool m_quits = false;
    bool m_scriptHasTurn = false;
    Work m_waiter;
    std::unique_ptr<QThread> m_thread;
};

} // namespace terrace
