#include "formats/project/stored_project.h"

namespace terrace::files {

void putMember(Json& object, std::string_view key, Json value)
{
    if (Json* old = object.find(key)) {
        value.key = key;
        *old = std::move(value);
    } else {
        object.add(key, std::move(value));
    }
}

std::span<const Json> itemsAt(const Json& object, std::string_view key)
{
    const Json* list = object.find(key);
    if (!list || list->kind == Json::Kind::Null)
        return {};
    list->expect(Json::Kind::Array);
    return list->items;
}

} // namespace terrace::files
