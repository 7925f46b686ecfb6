#include "formats/syntax/json.h"

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <utility>

namespace terrace::files {
namespace {

/// Turns offsets into places. The offsets must not fall.
class LineCounter {
public:
    explicit LineCounter(std::string_view text)
        : m_text(text)
    {
    }

    Place placeOf(std::size_t offset)
    {
        offset = std::max(offset, m_counted);
        const std::string_view read = m_text.substr(0, offset);
        for (std::size_t at = read.find('\n', m_counted); at != std::string_view::npos; at = read.find('\n', at + 1)) {
            ++m_line;
            m_lineStart = at + 1;
        }
        m_counted = offset;
        return {m_line, static_cast<int>(offset - m_lineStart) + 1};
    }

private:
    std::string_view m_text;
    std::size_t m_counted = 0;
    std::size_t m_lineStart = 0;
    int m_line = 1;
};

/// RapidJSON lets the escape of a low surrogate stand alone, and what it makes of that is not UTF-8.
bool holdsSurrogate(std::string_view text)
{
    for (std::size_t at = text.find('\xED'); at != std::string_view::npos; at = text.find('\xED', at + 1)) {
        if (at + 1 < text.size() && static_cast<unsigned char>(text[at + 1]) >= 0xA0)
            return true;
    }
    return false;
}

/// The handler of RapidJSON's SAX reader, which gives the capitalised functions their names.
class JsonBuilder final : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonBuilder> {
public:
    JsonBuilder(std::string_view text, Progress* progress, double progressShare)
        : m_text(text)
        , m_stream(text.data(), text.size())
        , m_lines(text)
        , m_progress(progress)
        , m_progressShare(progressShare)
    {
    }

    Json build()
    {
        constexpr unsigned flags = rapidjson::kParseValidateEncodingFlag | rapidjson::kParseNumbersAsStringsFlag;
        m_open.push_back(Json::array());
        if (const rapidjson::ParseResult result = rapidjson::Reader().Parse<flags>(m_stream, *this); result.IsError())
            failAt(std::min(result.Offset(), m_text.size()));
        return std::move(m_open.front().items.front());
    }

    bool Null() { return add(Json::Kind::Null, {}); }
    bool Bool(bool value) { return add(Json::Kind::Flag, value ? "true" : "false"); }
    bool StartObject() { return open(Json::Kind::Object); }
    bool EndObject(rapidjson::SizeType /*count*/) { return close(); }
    bool EndArray(rapidjson::SizeType /*count*/) { return close(); }

    bool RawNumber(const char* digits, rapidjson::SizeType length, bool /*copy*/)
    {
        if (!m_cells)
            return add(Json::Kind::Number, {digits, length});
        if (length == 1)
            m_cells->push_back(static_cast<std::uint32_t>(*digits - '0'));
        else if (readGidList({digits, length}, *m_cells) != length)
            failCell(place(), {digits, length});
        return true;
    }

    bool String(const char* text, rapidjson::SizeType length, bool /*copy*/)
    {
        return !holdsSurrogate({text, length}) && add(Json::Kind::Text, {text, length});
    }

    bool Key(const char* name, rapidjson::SizeType length, bool /*copy*/)
    {
        m_key.assign(name, length);
        return !holdsSurrogate(m_key);
    }

    bool StartArray()
    {
        const std::string_view list = m_open.size() > 2 ? m_open[m_open.size() - 2].key : std::string_view();
        if (m_key != "data" || (list != "layers" && list != "chunks"))
            return open(Json::Kind::Array);
        open(Json::Kind::Cells);
        m_cells = &m_open.back().gids;
        return true;
    }

private:
    [[noreturn]] static void failCell(Place place, std::string_view word)
    {
        fail(place, QCoreApplication::translate("Files", "\"%1\" is not a tile number").arg(excerpt(word)));
    }

    [[noreturn]] void failAt(std::size_t offset)
    {
        if (m_stream.Tell() == m_text.size() && m_open.size() > 1)
            fail(place(), QCoreApplication::translate("Files", "the file ends too early"));
        const std::string_view rest = m_text.substr(offset);
        if (m_cells)
            failCell(m_lines.placeOf(offset), rest.substr(0, rest.find_first_of(",]", 1)));
        fail(m_lines.placeOf(offset),
             QCoreApplication::translate("Files", "this is not valid JSON, near \"%1\"")
                 .arg(excerpt(rest.substr(0, rest.find('\n', 1)))));
    }

    /// Of the last character that was read.
    Place place() { return m_lines.placeOf(std::max<std::size_t>(m_stream.Tell(), 1) - 1); }

    Json next(Json::Kind kind, std::string_view text)
    {
        if (m_cells)
            failCell(place(), kind == Json::Kind::Null ? "null" : text);
        return {.kind = kind, .place = place(), .key = std::exchange(m_key, {})};
    }

    bool add(Json::Kind kind, std::string_view text)
    {
        m_open.back().items.emplace_back(next(kind, text)).text = text;
        return true;
    }

    bool open(Json::Kind kind)
    {
        // Room for the deepest groups, holding the deepest properties or markup.
        constexpr std::size_t deepest = 1000;
        if (m_open.size() > deepest)
            failTooDeep(place());
        m_open.push_back(next(kind, kind == Json::Kind::Object ? "{" : "["));
        return true;
    }

    bool close()
    {
        m_cells = nullptr;
        Json done = std::move(m_open.back());
        m_open.pop_back();
        m_open.back().items.push_back(std::move(done));
        report(m_progress, m_progressShare * static_cast<double>(m_stream.Tell()) / static_cast<double>(m_text.size()));
        return true;
    }

    std::string_view m_text;
    rapidjson::MemoryStream m_stream;
    LineCounter m_lines;
    Progress* m_progress;
    double m_progressShare;
    std::vector<Json> m_open; ///< The arrays and objects that have begun, inside one that receives the result.
    std::string m_key;
    Gids* m_cells = nullptr; ///< While inside an array of `Cells`.
};

} // namespace

Json parseJson(std::string_view text, Progress* progress, double progressShare)
{
    return JsonBuilder(text, progress, progressShare).build();
}

} // namespace terrace::files
