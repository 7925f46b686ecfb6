#include "model/value_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace terrace {

std::optional<double> numberFrom(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(" +"), text.size()));
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    double number = 0;
    const char* end = text.data() + text.size();
    const auto read = std::from_chars(text.data(), end, number);
    return read.ec == std::errc() && read.ptr == end && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string spelledNumber(double number)
{
    if (number == 0 || !std::isfinite(number))
        return "0";
    std::array<char, 64> digits{};
    const bool ordinary = std::abs(number) > 1e-6 && std::abs(number) < 1e15;
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), number,
                          ordinary ? std::chars_format::fixed : std::chars_format::scientific)
                .ptr};
}

std::string propertyTypeOf(const FieldInfo& field)
{
    switch (field.kind) {
    case FieldKind::Flag:
        return "bool";
    case FieldKind::Whole:
        return "int";
    case FieldKind::Number:
        return "float";
    case FieldKind::Colour:
        return "color";
    default:
        return "string";
    }
}

std::string propertyTextOf(const FieldValue& value)
{
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    if (const auto* number = std::get_if<double>(&value))
        return spelledNumber(*number);
    const auto* text = std::get_if<std::string>(&value);
    return text ? *text : std::string();
}

std::optional<FieldValue> settingIn(const Property& property, const FieldInfo& field)
{
    FieldValue value = property.value;
    bool typeFits = property.type == propertyTypeOf(field);
    if (field.kind == FieldKind::Flag) {
        value = property.value == "true" || property.value == "1";
    } else if (field.kind == FieldKind::Whole || field.kind == FieldKind::Number) {
        const std::optional<double> number = numberFrom(property.value);
        if (!number)
            return std::nullopt;
        value = *number;
        typeFits = property.type == "int" || property.type == "float";
    }
    // Old maps have only strings.
    typeFits = typeFits || (property.type == "string" && propertyTextOf(value) == property.value);
    return typeFits && field.accepts(value) ? std::optional(value) : std::nullopt;
}

const Markup* statedNote(const FieldInfo& field, const Extras& extras)
{
    const auto namesField = [&](const Attribute& each) { return each.name == "name" && each.value == field.property; };
    for (const Markup& note : extras->children) {
        if (note.tag == statedTag && field.property && std::ranges::any_of(note.attributes, namesField))
            return &note;
    }
    return nullptr;
}

} // namespace terrace
