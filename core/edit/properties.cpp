#include "edit/properties.h"

#include "model/colour.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <sstream>

namespace terrace {
namespace {

std::string keyAt(const Properties& siblings, std::size_t index, bool inList)
{
    return inList ? std::to_string(index) : siblings[index].name;
}

std::vector<MergedProperty> mergeLevel(std::span<const Properties* const> owners, std::size_t ownerCount, bool inList)
{
    std::vector<std::string> keys;
    std::map<std::string, std::vector<const Property*>> copies;
    for (const Properties* siblings : owners) {
        for (std::size_t i = 0; i < siblings->size(); ++i) {
            const auto [entry, isNew] = copies.try_emplace(keyAt(*siblings, i, inList));
            entry->second.push_back(&(*siblings)[i]);
            if (isNew)
                keys.push_back(entry->first);
        }
    }
    std::vector<MergedProperty> merged;
    for (const std::string& key : keys) {
        const Property& first = *copies[key].front();
        MergedProperty each{key, first.type, first.customType, first.value, false, copies[key].size() < ownerCount};
        each.map = first.map;
        std::vector<const Properties*> members;
        for (const Property* copy : copies[key]) {
            each.mixedType = each.mixedType || copy->type != first.type;
            each.mixedValue = each.mixedValue || each.mixedType || copy->value != first.value || copy->map != first.map;
            members.push_back(&copy->members);
        }
        each.members = mergeLevel(members, ownerCount, first.type == "list");
        merged.push_back(std::move(each));
    }
    return merged;
}

Properties* membersAt(Properties& properties, const PropertyPath& path)
{
    if (path.empty())
        return &properties;
    Property* holder = findProperty(properties, path);
    return holder && holdsMembers(holder->type) ? &holder->members : nullptr;
}

std::string emptyValue(const std::string& type)
{
    if (type == "bool")
        return "false";
    return type == "int" || type == "float" || type == "object" ? "0" : "";
}

std::optional<double> numberIn(const std::string& text)
{
    std::istringstream stream(text);
    stream.imbue(std::locale::classic());
    double number = 0;
    return stream >> std::noskipws >> number && stream.eof() ? std::optional(number) : std::nullopt;
}

} // namespace

std::vector<MergedProperty> mergeProperties(std::span<const Properties* const> owners)
{
    return mergeLevel(owners, owners.size(), false);
}

Property* findProperty(Properties& properties, const PropertyPath& path)
{
    Property* found = nullptr;
    for (const std::string& key : path) {
        Properties& siblings = found ? found->members : properties;
        const bool inList = found && found->type == "list";
        std::size_t index = 0;
        while (index < siblings.size() && keyAt(siblings, index, inList) != key)
            ++index;
        if (index == siblings.size())
            return nullptr;
        found = &siblings[index];
    }
    return found;
}

void addProperty(Properties& properties, const PropertyPath& parent, const std::string& name, const std::string& type)
{
    Properties* siblings = membersAt(properties, parent);
    if (!siblings)
        return;
    const bool inList = !parent.empty() && findProperty(properties, parent)->type == "list";
    if (inList || std::ranges::count(*siblings, name, &Property::name) == 0)
        siblings->push_back({.name = inList ? "" : name, .type = type, .value = emptyValue(type)});
}

void removeProperty(Properties& properties, const PropertyPath& path)
{
    const Property* found = findProperty(properties, path);
    if (Properties* siblings = found ? membersAt(properties, {path.begin(), path.end() - 1}) : nullptr)
        siblings->erase(siblings->begin() + (found - siblings->data()));
}

void changeType(Property& property, const std::string& type)
{
    if (property.type == type)
        return;
    std::string value = property.value;
    if (const auto number = numberIn(value); number && type == "int" && std::abs(*number) < 1e15)
        value = std::to_string(std::llround(*number));
    property = {.name = property.name, .type = type, .value = propertyValue(type, value).value_or(emptyValue(type))};
}

std::optional<std::string> propertyValue(const std::string& type, const std::string& text)
{
    if (holdsMembers(type))
        return std::nullopt;
    if (type == "int" || type == "object") {
        long long number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        const bool valid = error == std::errc() && end == text.data() + text.size() && (type == "int" || number >= 0);
        return valid ? std::optional(std::to_string(number)) : std::nullopt;
    }
    if (type == "float")
        return numberIn(text) ? std::optional(text) : std::nullopt;
    if (type == "bool")
        return text == "true" || text == "false" ? std::optional(text) : std::nullopt;
    if (type == "color" && !text.empty()) {
        const std::optional<Colour> colour = parseColour(text);
        if (!colour)
            return std::nullopt;
        std::string spelt = toText(*colour);
        return spelt.size() == 7 ? spelt.insert(1, "ff") : spelt;
    }
    return text;
}

bool holdsMembers(const std::string& type)
{
    return type == "class" || type == "list";
}

void redirectReferences(Properties& properties, const std::map<std::string, std::string>& newIds)
{
    for (Property& property : properties) {
        if (const auto found = newIds.find(property.value);
            property.type == "object" && property.map.empty() && found != newIds.end())
            property.value = found->second;
        redirectReferences(property.members, newIds);
    }
}

} // namespace terrace
