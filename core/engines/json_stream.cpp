#include "engines/json_stream.h"

#include <utility>

namespace terrace {

void JsonStream::beginMember(std::string_view key)
{
    m_text.append(std::exchange(m_isEmpty, false) ? "\n\"" : ",\n\"").append(key).append("\": ");
}

JsonStream& JsonStream::list(std::string_view key, const std::function<void(const AddItem&)>& fill)
{
    constexpr std::size_t mostHeld = 1 << 16;
    beginMember(key);
    m_text += '[';
    bool isFirst = true;
    fill([&](std::string_view item) {
        m_text.append(std::exchange(isFirst, false) ? "\n" : ",\n").append(item);
        if (m_text.size() > mostHeld) {
            m_write(m_text);
            m_text.clear();
        }
    });
    m_text += ']';
    return *this;
}

void JsonStream::finish()
{
    m_write(m_text += "\n}\n");
}

} // namespace terrace
