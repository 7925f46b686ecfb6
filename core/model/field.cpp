#include "model/field.h"

#include <algorithm>
#include <cmath>

namespace terrace {

bool FieldInfo::accepts(const FieldValue& value) const
{
    if (const auto* number = std::get_if<double>(&value)) {
        const bool fits = kind == FieldKind::Number || (kind == FieldKind::Whole && *number == std::floor(*number));
        return fits && *number >= range.minimum && *number <= range.maximum;
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        return (kind == FieldKind::Text && (!isWellFormed || isWellFormed(*text)))
            || (kind == FieldKind::Choice && choiceIndex(*text) >= 0)
            || (kind == FieldKind::Colour && parseColour(*text));
    }
    return std::holds_alternative<bool>(value) ? kind == FieldKind::Flag : optional;
}

int FieldInfo::choiceIndex(std::string_view choiceKey) const
{
    const auto found = std::ranges::find_if(choices, [&](const Choice& choice) { return choiceKey == choice.key; });
    return found != choices.end() ? static_cast<int>(found - choices.begin()) : -1;
}

} // namespace terrace
