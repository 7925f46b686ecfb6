#include "formats/syntax/json.h"

#include <nlohmann/json.hpp>

#include <utility>

namespace terrace::files {
namespace {

/// Hands the parser the text that is still unread. We can then see where it is, and read ahead of it.
class UnreadText {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    explicit UnreadText(std::string_view* rest = nullptr)
        : m_rest(rest)
    {
    }

    char operator*() const { return m_rest->front(); }
    UnreadText& operator++()
    {
        m_rest->remove_prefix(1);
        return *this;
    }
    bool operator==(const UnreadText& other) const { return atEnd() == other.atEnd(); }

private:
    bool atEnd() const { return !m_rest || m_rest->empty(); }

    std::string_view* m_rest;
};

class JsonBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    JsonBuilder(std::string_view text, Progress* progress, double progressShare)
        : m_text(text)
        , m_rest(text)
        , m_progress(progress)
        , m_progressShare(progressShare)
    {
    }

    Json build()
    {
        m_open.push_back(Json::array());
        nlohmann::json::sax_parse(UnreadText(&m_rest), UnreadText(), this);
        return std::move(m_open.front().items.front());
    }

    bool null() override { return add(Json::Kind::Null, {}); }
    bool boolean(bool value) override { return add(Json::Kind::Flag, value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return add(Json::Kind::Number, std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(Json::Kind::Number, std::to_string(value)); }
    bool string(string_t& text) override { return add(Json::Kind::Text, text); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::Kind::Object); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool number_float(number_float_t /*value*/, const string_t& spelling) override
    {
        // The parser has swapped the point for the locale's.
        std::string text = spelling;
        if (const std::size_t point = text.find_first_not_of("0123456789eE+-"); point != std::string::npos)
            text[point] = '.';
        return add(Json::Kind::Number, std::move(text));
    }

    bool key(string_t& name) override
    {
        m_key = name;
        return true;
    }

    bool start_array(std::size_t /*size*/) override
    {
        const std::string_view list = m_open.size() > 2 ? m_open[m_open.size() - 2].key : std::string_view();
        if (m_key == "cells")
            return open(Json::Kind::Array) && readPlainTexts();
        if (m_key != "data" || (list != "layers" && list != "chunks"))
            return open(Json::Kind::Array);
        // Cells are nearly all of a map, and are read ten times as fast without the parser.
        open(Json::Kind::Cells);
        Gids& gids = m_open.back().gids;
        gids.reserve(std::ranges::count(m_rest.substr(0, m_rest.find(']')), ',') + 1);
        m_rest.remove_prefix(readGidList(m_rest, gids));
        if (!m_rest.empty() && m_rest.front() != ']') {
            const QString word = excerpt(m_rest.substr(0, m_rest.find_first_of(",]", 1)));
            m_rest.remove_prefix(1); // The place is that of the last character read.
            fail(place(), QCoreApplication::translate("Files", "\"%1\" is not a tile number").arg(word));
        }
        return true;
    }

    bool parse_error(std::size_t /*offset*/, const std::string& token, const nlohmann::json::exception&) override
    {
        if (m_rest.empty() && m_open.size() > 1)
            fail(place(), QCoreApplication::translate("Files", "the file ends too early"));
        fail(place(), QCoreApplication::translate("Files", "this is not valid JSON, near \"%1\"").arg(excerpt(token)));
    }

private:
    /// Reads ahead through the lines of a `.terrace` layer, up to the last or to one that needs the parser.
    bool readPlainTexts()
    {
        const auto isPlain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
        const auto textStart = [](std::string_view text) {
            const auto* const first = std::find_if_not(text.data(), text.data() + text.size(), isSpace);
            text.remove_prefix(first - text.data());
            return text.starts_with('"') ? text.substr(1) : std::string_view();
        };
        for (std::string_view text = textStart(m_rest); !text.empty();) {
            const auto length = static_cast<std::size_t>(std::ranges::find_if_not(text, isPlain) - text.begin());
            const std::string_view after = text.substr(length);
            const std::string_view following =
                after.starts_with("\",") ? textStart(after.substr(2)) : std::string_view();
            if (following.empty())
                break;
            m_rest = after.substr(2);
            add(Json::Kind::Text, std::string(text.substr(0, length)));
            text = following;
        }
        return true;
    }

    Place place()
    {
        // The parser reads one character past a number, and that may be the end of its line.
        const std::size_t offset = std::max<std::size_t>(m_text.size() - m_rest.size(), 1) - 1;
        const std::string_view read = m_text.substr(0, offset);
        for (std::size_t at = read.find('\n', m_counted); at != std::string_view::npos; at = read.find('\n', at + 1)) {
            ++m_line;
            m_lineStart = at + 1;
        }
        m_counted = offset;
        return {m_line, static_cast<int>(offset - m_lineStart) + 1};
    }

    Json next(Json::Kind kind) { return {.kind = kind, .place = place(), .key = std::exchange(m_key, {})}; }

    bool add(Json::Kind kind, std::string text)
    {
        m_open.back().items.emplace_back(next(kind)).text = std::move(text);
        return true;
    }

    bool open(Json::Kind kind)
    {
        // Room for the deepest groups, holding the deepest properties or markup.
        constexpr std::size_t deepest = 1000;
        if (m_open.size() > deepest)
            failTooDeep(place());
        m_open.push_back(next(kind));
        return true;
    }

    bool close()
    {
        Json done = std::move(m_open.back());
        m_open.pop_back();
        m_open.back().items.push_back(std::move(done));
        report(m_progress, m_progressShare * static_cast<double>(m_counted) / static_cast<double>(m_text.size()));
        return true;
    }

    std::string_view m_text;
    std::string_view m_rest;
    Progress* m_progress;
    double m_progressShare;
    std::vector<Json> m_open; ///< The arrays and objects that have begun, inside one that receives the result.
    std::string m_key;
    std::size_t m_counted = 0; ///< Lines have been counted up to here.
    std::size_t m_lineStart = 0;
    int m_line = 1;
};

} // namespace

Json parseJson(std::string_view text, Progress* progress, double progressShare)
{
    return JsonBuilder(text, progress, progressShare).build();
}

} // namespace terrace::files
