#pragma once

#include "engines/export_sink.h"
#include "engines/json_values.h"

namespace terrace {

/// Writes a JSON object member by member, so that its lists need never be whole in memory.
class JsonStream {
public:
    /// Takes an item that is spelt out.
    using AddItem = std::function<void(std::string_view)>;

    /// `write` must outlive this.
    explicit JsonStream(const ByteSink& write)
        : m_write(write)
    {
    }

    template <typename Value>
    JsonStream& set(std::string_view key, Value&& value)
    {
        beginMember(key);
        m_text += files::writeJson(toJson(std::forward<Value>(value)));
        return *this;
    }

    /// Leaves out what is zero, false or empty.
    template <typename Value>
    JsonStream& optional(std::string_view key, const Value& value)
    {
        return value == Value{} ? *this : set(key, value);
    }

    /// A list with a line for each item.
    JsonStream& list(std::string_view key, const std::function<void(const AddItem&)>& fill);

    template <typename List, typename Convert>
    JsonStream& list(std::string_view key, const List& items, Convert convert)
    {
        return list(key, [&](const AddItem& add) {
            for (const auto& item : items)
                add(files::writeJson(convert(item)));
        });
    }

    void finish();

private:
    void beginMember(std::string_view key);

    const ByteSink& m_write;
    std::string m_text = "{"; ///< What has not been written yet.
    bool m_isEmpty = true;
};

} // namespace terrace
