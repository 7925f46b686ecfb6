#include "scripting/relay.h"

#include <QScopedValueRollback>
#include <QThread>

#include <utility>

namespace terrace {

Relay::Relay()
    : m_thread(QThread::create([this] { serve(Script, m_quits); }))
{
    // The engine counts on a main thread's stack before it refuses to recurse further.
    m_thread->setStackSize(32 << 20);
    m_thread->start();
}

Relay::~Relay()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_quits = true;
    }
    m_changed.notify_all();
    m_thread->wait();
}

void Relay::onScriptThread(const Work& work)
{
    const QScopedValueRollback turn(m_scriptHasTurn, true);
    hand(Main, work);
}

void Relay::onMainThread(const Work& work)
{
    hand(Script, [&] {
        const QScopedValueRollback turn(m_scriptHasTurn, false);
        work();
    });
}

void Relay::hand(Side from, const Work& work)
{
    Task task{work};
    {
        const std::scoped_lock lock(m_mutex);
        m_posted.at(from == Main ? Script : Main) = &task;
    }
    m_changed.notify_all();
    serve(from, task.done);
    if (task.error)
        std::rethrow_exception(task.error);
}

void Relay::serve(Side side, const bool& until)
{
    std::unique_lock lock(m_mutex);
    while (!until) {
        if (Task* task = std::exchange(m_posted.at(side), nullptr)) {
            lock.unlock();
            try {
                task->work();
            } catch (...) {
                task->error = std::current_exception();
            }
            lock.lock();
            task->done = true;
            m_changed.notify_all();
        } else if (side == Main) {
            m_changed.wait_for(lock, std::chrono::milliseconds(20));
        } else {
            m_changed.wait(lock);
        }
        if (side == Main && m_waiter && !until) {
            lock.unlock();
            m_waiter();
            lock.lock();
        }
    }
}

} // namespace terrace
