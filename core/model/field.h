#pragma once

#include "model/colour.h"

#include <functional>
#include <type_traits>
#include <variant>
#include <vector>

namespace terrace {

/// Marks text for translation where Qt can't be used. It is translated where it is shown.
constexpr const char* translatable(const char* /*context*/, const char* text)
{
    return text;
}

/// Nothing for an optional that isn't set; a choice's key and a colour are strings.
using FieldValue = std::variant<std::monostate, bool, double, std::string>;

enum class FieldKind { Flag, Whole, Number, Text, Choice, Colour };
enum class Unit { None, Pixels, Cells, Degrees, Seconds, CellsPerSecond };

struct Choice {
    const char* key;
    const char* label;
};

struct Range {
    double minimum = -1e9;
    double maximum = 1e9;
    double step = 1; ///< Of one click or one notch of a drag.
};

/// One setting, described once for its form, its place in files and its range check.
/// Labels and help are translated in the context "Fields".
struct FieldInfo {
    const char* key = "";
    const char* label = "";
    const char* help = "";
    Range range{};
    Unit unit = Unit::None;
    std::vector<Choice> choices{}; ///< In the order of the enum.
    const char* property = nullptr; ///< The Tiled property that carries it; null where Tiled has the setting too.
    bool (*isWellFormed)(const std::string&) = nullptr; ///< For text that has a syntax.
    FieldKind kind = FieldKind::Number; ///< This and `optional` follow from the member's type.
    bool optional = false;

    /// Whether the value has the field's type and lies in its range.
    bool accepts(const FieldValue& value) const;
    int choiceIndex(std::string_view choiceKey) const;
};

template <typename Owner>
struct Field : FieldInfo {
    std::function<FieldValue(const Owner&)> get;
    /// The value must be one that the field accepts.
    std::function<void(Owner&, const FieldValue&)> set;
};

template <typename Owner>
using Fields = std::vector<Field<Owner>>;

/// Null for an unknown key.
template <typename Owner>
const Field<Owner>* findField(const Fields<Owner>& fields, std::string_view key)
{
    for (const Field<Owner>& each : fields) {
        if (key == each.key)
            return &each;
    }
    return nullptr;
}

namespace detail {

template <typename T>
struct FieldType {
    static constexpr bool optional = false;
    static constexpr FieldKind kind = std::is_same_v<T, bool> ? FieldKind::Flag
        : std::is_enum_v<T>                                   ? FieldKind::Choice
        : std::is_same_v<T, Colour>                           ? FieldKind::Colour
        : std::is_same_v<T, std::string>                      ? FieldKind::Text
        : std::is_integral_v<T>                               ? FieldKind::Whole
                                                              : FieldKind::Number;

    static FieldValue toValue(const T& member, const FieldInfo& info)
    {
        if constexpr (kind == FieldKind::Choice)
            return std::string(info.choices.at(static_cast<std::size_t>(member)).key);
        else if constexpr (kind == FieldKind::Colour)
            return toText(member);
        else if constexpr (kind == FieldKind::Whole)
            return static_cast<double>(member);
        else
            return member;
    }

    static T fromValue(const FieldValue& value, const FieldInfo& info)
    {
        if constexpr (kind == FieldKind::Choice)
            return static_cast<T>(info.choiceIndex(std::get<std::string>(value)));
        else if constexpr (kind == FieldKind::Colour)
            return parseColour(std::get<std::string>(value)).value_or(Colour{});
        else if constexpr (kind == FieldKind::Whole)
            return static_cast<T>(std::get<double>(value));
        else
            return std::get<T>(value);
    }
};

template <typename T>
struct FieldType<std::optional<T>> {
    static constexpr bool optional = true;
    static constexpr FieldKind kind = FieldType<T>::kind;

    static FieldValue toValue(const std::optional<T>& member, const FieldInfo& info)
    {
        return member ? FieldType<T>::toValue(*member, info) : FieldValue{};
    }

    static std::optional<T> fromValue(const FieldValue& value, const FieldInfo& info)
    {
        return value.index() == 0 ? std::nullopt : std::optional(FieldType<T>::fromValue(value, info));
    }
};

} // namespace detail

/// A field for the member that `path` leads to: `field(info, &Prop::solid, &SolidSpec::height)`.
template <typename Owner, typename First, typename... Rest>
Field<Owner> field(FieldInfo info, First Owner::*first, Rest... path)
{
    using Member = std::remove_cvref_t<decltype(((std::declval<Owner&>().*first).*....*path))>;
    using Type = detail::FieldType<Member>;
    info.kind = Type::kind;
    info.optional = Type::optional;
    return {info, [=](const Owner& owner) { return Type::toValue(((owner.*first).*....*path), info); },
            [=](Owner& owner, const FieldValue& value) { ((owner.*first).*....*path) = Type::fromValue(value, info); }};
}

} // namespace terrace
