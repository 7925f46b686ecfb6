#include "formats/syntax/json.h"

#include "model/job_scope.h"

#include <algorithm>
#include <utility>

namespace terrace::files {
namespace {

void appendJsonText(std::string& out, std::string_view text)
{
    const auto needsEscape = [](char c) { return c == '"' || c == '\\' || static_cast<unsigned char>(c) < ' '; };
    out += '"';
    while (!text.empty()) {
        const auto plain = static_cast<std::size_t>(std::ranges::find_if(text, needsEscape) - text.begin());
        out += text.substr(0, plain);
        if (plain == text.size())
            break;
        const char c = text[plain];
        if (c == '\n')
            out += "\\n";
        else if (c == '"' || c == '\\')
            out.append({'\\', c});
        else
            out.append({'\\', 'u', '0', '0', c < 16 ? '0' : '1', "0123456789abcdef"[c & 15]});
        text.remove_prefix(plain + 1);
    }
    out += '"';
}

/// `lineStart` is the line break and indent of the value's own line; empty inside a value that takes one line.
void appendJson(std::string& out, const Json& value, std::string_view lineStart)
{
    if (value.kind == Json::Kind::Text) {
        appendJsonText(out, value.text);
        return;
    }
    if (value.isScalar() || value.kind == Json::Kind::Null) {
        out += value.isScalar() ? std::string_view(value.text) : "null";
        return;
    }
    stopIfCancelled();
    const bool isObject = value.kind == Json::Kind::Object;
    const bool oneLine = value.oneLine || lineStart.empty() || (value.items.empty() && value.gids.empty());
    const std::string itemStart = oneLine ? std::string() : std::string(lineStart) + ' ';
    out += isObject ? '{' : '[';
    appendGidList(out, value.gids, value.rowLength, itemStart);
    for (const Json& item : value.items) {
        if (&item != value.items.data())
            out += oneLine ? ", " : ",";
        out += itemStart;
        if (isObject) {
            appendJsonText(out, item.key);
            out += ": ";
        }
        appendJson(out, item, itemStart);
    }
    if (!oneLine)
        out += lineStart;
    out += isObject ? '}' : ']';
}

/// Room that is set aside and not used costs nothing, while growing copies all that was written.
std::size_t roughLength(const Json& value)
{
    std::size_t length = 12 + value.key.size() + value.text.size() + 5 * value.gids.size();
    for (const Json& item : value.items)
        length += roughLength(item);
    return length;
}

} // namespace

const Json* Json::find(std::string_view name) const
{
    const auto found = std::ranges::find(items, name, &Json::key);
    return found != items.end() ? &*found : nullptr;
}

Json* Json::find(std::string_view name)
{
    const auto found = std::ranges::find(items, name, &Json::key);
    return found != items.end() ? &*found : nullptr;
}

std::string_view Json::textAt(std::string_view name) const
{
    const Json* member = find(name);
    return member ? member->text : std::string_view();
}

void Json::expect(Kind wanted) const
{
    if (kind == wanted)
        return;
    if (key.empty())
        fail(place, QCoreApplication::translate("Files", "\"%1\" doesn't belong here").arg(excerpt(writeJson(*this))));
    failValue(place, key, kind == Kind::Text ? text : writeJson(*this));
}

Json& Json::add(std::string_view name, Json value)
{
    value.key = name;
    return items.emplace_back(std::move(value));
}

std::string writeJson(const Json& value)
{
    std::string out;
    out.reserve(roughLength(value));
    appendJson(out, value, "\n");
    return out;
}

} // namespace terrace::files
