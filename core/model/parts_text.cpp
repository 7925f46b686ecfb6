#include "model/parts_text.h"

#include "model/limits.h"

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <variant>

namespace terrace {
namespace {

constexpr auto riseKeys = std::to_array<std::string_view>({"", "+x", "-x", "+y", "-y"});

std::string shortestText(double value)
{
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0).ptr};
}

/// Any other value is a `monostate`.
using PartValue = std::variant<std::monostate, bool, double, std::string>;
/// Nothing for an item that is no object.
using PartItem = std::optional<std::map<std::string, PartValue>>;

/// The handler of RapidJSON's SAX reader for a list of flat objects.
class PartList : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, PartList> {
public:
    bool isList = false;
    std::vector<PartItem> items;

    bool Null() { return add({}); }
    bool Bool(bool flag) { return add(flag); }
    bool String(const char* text, rapidjson::SizeType length, bool /*copy*/) { return add(std::string(text, length)); }
    bool EndObject(rapidjson::SizeType /*count*/) { return --m_depth >= 0; }
    bool EndArray(rapidjson::SizeType /*count*/) { return --m_depth >= 0; }

    bool RawNumber(const char* digits, rapidjson::SizeType length, bool /*copy*/)
    {
        double number = 0;
        return std::from_chars(digits, digits + length, number).ec == std::errc() && add(number);
    }

    bool Key(const char* name, rapidjson::SizeType length, bool /*copy*/)
    {
        m_key.assign(name, length);
        return true;
    }

    bool StartObject()
    {
        add({});
        if (++m_depth == 2)
            items.back().emplace();
        return true;
    }

    bool StartArray()
    {
        add({});
        isList = isList || m_depth == 0;
        ++m_depth;
        return true;
    }

private:
    bool add(PartValue value)
    {
        if (m_depth == 1)
            items.emplace_back();
        else if (m_depth == 2 && items.back())
            (*items.back())[m_key] = std::move(value);
        return true;
    }

    int m_depth = 0;
    std::string m_key;
};

std::variant<SolidPart, PartsFault::Kind> partIn(const PartItem& item)
{
    if (!item)
        return PartsFault::Kind::WrongType;
    std::optional<PartsFault::Kind> fault;
    const auto member = [&]<typename Value>(const char* key, const Value& fallback, bool required = false) {
        const auto found = item->find(key);
        const Value* value = found != item->end() ? std::get_if<Value>(&found->second) : nullptr;
        if (!value && !fault && (found != item->end() || required))
            fault = found != item->end() ? PartsFault::Kind::WrongType : PartsFault::Kind::MissingSize;
        return value ? *value : fallback;
    };
    const auto rises = std::ranges::find(riseKeys, member("rises", std::string()));
    const SolidPart part{{member("x", 0.0), member("y", 0.0)},
                         {member("sizeX", 0.0, true), member("sizeY", 0.0, true)},
                         member("z", 0.0),
                         member("height", 0.0, true),
                         member("walkable", false),
                         static_cast<Rise>(rises - riseKeys.begin())};
    if (fault)
        return *fault;
    const double cells = std::max({std::abs(part.corner.x), std::abs(part.corner.y), part.size.x, part.size.y});
    const bool fits = std::min({part.size.x, part.size.y, part.height}) >= 0 && cells <= limits::footprint
        && std::max(std::abs(part.z), part.height) <= limits::pictureSide;
    if (!fits)
        return PartsFault::Kind::OutOfRange;
    if (rises == riseKeys.end())
        return PartsFault::Kind::UnknownRise;
    return part;
}

std::variant<SolidParts, PartsFault> partsIn(std::string_view text)
{
    using enum PartsFault::Kind;
    if (text.size() > std::size_t{1024} * limits::solidParts)
        return PartsFault{TooMany};
    constexpr unsigned flags = rapidjson::kParseIterativeFlag | rapidjson::kParseNumbersAsStringsFlag;
    rapidjson::MemoryStream stream(text.data(), text.size());
    PartList list;
    if (rapidjson::Reader().Parse<flags>(stream, list).IsError())
        return PartsFault{NotJson};
    if (!list.isList)
        return PartsFault{NotAList};
    if (std::ssize(list.items) > limits::solidParts)
        return PartsFault{TooMany};
    SolidParts parts;
    for (const PartItem& item : list.items) {
        const auto part = partIn(item);
        if (const auto* fault = std::get_if<PartsFault::Kind>(&part))
            return PartsFault{*fault, static_cast<int>(parts.size()) + 1};
        parts.push_back(std::get<SolidPart>(part));
    }
    return parts;
}

} // namespace

std::string_view keyOf(Rise rises)
{
    return riseKeys.at(static_cast<std::size_t>(rises));
}

std::string partsText(const SolidParts& parts)
{
    std::string text;
    for (const SolidPart& part : parts) {
        text += std::string(text.empty() ? "" : ", ") + "{\"x\": " + shortestText(part.corner.x)
            + ", \"y\": " + shortestText(part.corner.y) + ", \"z\": " + shortestText(part.z)
            + ", \"sizeX\": " + shortestText(part.size.x) + ", \"sizeY\": " + shortestText(part.size.y)
            + ", \"height\": " + shortestText(part.height) + (part.walkable ? ", \"walkable\": true" : "");
        if (part.rises != Rise::None)
            text.append(", \"rises\": \"").append(keyOf(part.rises)).append("\"");
        text += '}';
    }
    return '[' + text + ']';
}

std::optional<SolidParts> parseParts(std::string_view text)
{
    const auto read = partsIn(text);
    const auto* parts = std::get_if<SolidParts>(&read);
    return parts ? std::optional(*parts) : std::nullopt;
}

std::optional<PartsFault> faultInParts(std::string_view text)
{
    const auto read = partsIn(text);
    const auto* fault = std::get_if<PartsFault>(&read);
    return fault ? std::optional(*fault) : std::nullopt;
}

} // namespace terrace
