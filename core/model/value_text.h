#pragma once

#include "model/field.h"
#include "model/property.h"

/// Numbers, and Terrace's own settings, as the properties that carry them.
namespace terrace {

/// Nothing unless the whole text is one finite number.
std::optional<double> numberFrom(std::string_view text);
/// The shortest text that reads back as the same number.
std::string spelledNumber(double number);

std::string propertyTypeOf(const FieldInfo& field);
/// Empty for an optional that isn't set.
std::string propertyTextOf(const FieldValue& value);
/// Nothing if the property is of no use to the field.
std::optional<FieldValue> settingIn(const Property& property, const FieldInfo& field);

/// The tag of a note in a thing's extras that its file states the setting called "name", though there is no need or
/// in another type.
constexpr std::string_view statedTag = "terrace.was.stated";
/// Null if there is none.
const Markup* statedNote(const FieldInfo& field, const Extras& extras);

} // namespace terrace
