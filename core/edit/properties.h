#pragma once

#include "model/property.h"

#include <map>
#include <optional>
#include <span>

namespace terrace {

/// One property as several owners have it.
struct MergedProperty {
    std::string key{}; ///< Its step in a path.
    std::string type{}; ///< This and the next two are those of the first owner that has it.
    std::string customType{};
    std::string value{};
    bool mixedType = false;
    bool mixedValue = false; ///< Also where some owners lack it.
    std::vector<MergedProperty> members{};
    std::string map{}; ///< Of the first owner, as `value` is.

    bool operator==(const MergedProperty&) const = default;
};

std::vector<MergedProperty> mergeProperties(std::span<const Properties* const> owners);

/// Null where the path leads nowhere.
Property* findProperty(Properties& properties, const PropertyPath& path);

/// Adds a property with its type's empty value to a class or list, or at the top for an empty path. A list ignores
/// the name; elsewhere a name that is taken adds nothing.
void addProperty(Properties& properties, const PropertyPath& parent, const std::string& name, const std::string& type);
void removeProperty(Properties& properties, const PropertyPath& path);

/// Keeps the value where the new type can hold it.
void changeType(Property& property, const std::string& type);

/// The text as a value of that type is stored; nothing if it is no such value.
std::optional<std::string> propertyValue(const std::string& type, const std::string& text);

/// Whether the type has members in place of a value.
bool holdsMembers(const std::string& type);

/// Points the properties that refer to props at their copies. Ids are spelt as values are.
void redirectReferences(Properties& properties, const std::map<std::string, std::string>& newIds);

} // namespace terrace
