#include "play/recutter.h"

#include "draw/framing.h"
#include "model/job_scope.h"

#include <utility>

namespace terrace {

void Recutter::request(std::shared_ptr<const Stage> stage)
{
    if (m_running.valid()) {
        m_next = std::move(stage);
        return;
    }
    m_running = std::async(std::launch::async, [this, stage = std::move(stage)] {
        const JobScope scope(&m_progress);
        return std::make_unique<Scenery>(stage, artFrame(*stage));
    });
}

std::unique_ptr<Scenery> Recutter::take()
{
    if (!m_running.valid() || m_running.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return nullptr;
    std::unique_ptr<Scenery> scenery = m_running.get();
    if (m_next)
        request(std::exchange(m_next, nullptr));
    return scenery;
}

bool Recutter::wait() const
{
    if (m_running.valid())
        m_running.wait();
    return m_running.valid();
}

} // namespace terrace
