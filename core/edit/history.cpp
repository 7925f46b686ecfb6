#include "edit/history.h"

namespace terrace {

History::History(Scene start)
    : m_steps{{{}, std::move(start), 0}}
{
}

void History::push(std::string name, Scene scene)
{
    m_steps.erase(m_steps.begin() + m_index + 1, m_steps.end());
    m_steps.push_back({std::move(name), std::move(scene), ++m_lastSerial, m_amendments.size()});
    if (m_steps.size() > maxSteps + 1) {
        m_steps.erase(m_steps.begin());
        m_steps.front().name.clear();
    }
    m_index = static_cast<int>(m_steps.size()) - 1;
}

void History::goTo(int index)
{
    m_index = std::clamp(index, 0, static_cast<int>(m_steps.size()) - 1);
    catchUp();
}

void History::amend(std::function<void(Scene&)> change)
{
    m_amendments.push_back(std::move(change));
    catchUp();
}

void History::catchUp()
{
    for (Step& step = m_steps[m_index]; step.amendments < m_amendments.size(); ++step.amendments)
        m_amendments[step.amendments](step.scene);
}

} // namespace terrace
