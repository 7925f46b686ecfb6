#include "edit/history.h"

namespace terrace {

History::History(Scene start)
    : m_steps{{{}, std::move(start), 0}}
{
}

void History::push(std::string name, Scene scene)
{
    m_steps.erase(m_steps.begin() + m_index + 1, m_steps.end());
    m_steps.push_back({std::move(name), std::move(scene), ++m_lastSerial});
    if (m_steps.size() > maxSteps + 1) {
        m_steps.erase(m_steps.begin());
        m_steps.front().name.clear();
    }
    m_index = static_cast<int>(m_steps.size()) - 1;
}

void History::goTo(int index)
{
    m_index = std::clamp(index, 0, static_cast<int>(m_steps.size()) - 1);
}

} // namespace terrace
