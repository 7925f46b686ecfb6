#include "formats/tiled/settings.h"

#include "model/inherited.h"

namespace terrace::files {
namespace {

std::string unfitNote(const Spelling& spelling)
{
    return std::string(notePrefix).append("unfit.").append(spelling.attribute);
}

/// Of a number or a choice that the field doesn't accept; nothing for any other text.
std::optional<FieldValue> nearestTo(const std::string& text, const FieldInfo& field)
{
    if (field.kind == FieldKind::Choice)
        return field.accepts(text) ? std::nullopt : std::optional<FieldValue>(std::string(field.choices.front().key));
    const std::optional<double> number = parseNumber(text);
    if (!number || field.accepts(*number))
        return std::nullopt;
    return std::clamp(*number, field.range.minimum, field.range.maximum);
}

} // namespace

void noteIfUnfit(Node& node, const std::string& text, const Spelling& spelling, const FieldInfo& field)
{
    if (nearestTo(text, field))
        node.set(unfitNote(spelling), text);
}

const std::string* unfitText(const FieldValue& value, const Spelling& spelling, const FieldInfo& field,
                             const Extras& extras)
{
    const std::string* text = extras->attributes.empty() ? nullptr : attributeOf(*extras, unfitNote(spelling));
    return text && nearestTo(*text, field) == value ? text : nullptr;
}

FieldValue attributeValue(Place place, const std::string& text, const Spelling& spelling, const FieldInfo& field)
{
    if (const std::optional<FieldValue> nearest = spelling.lenient ? nearestTo(text, field) : std::nullopt)
        return *nearest;
    if (field.kind == FieldKind::Number)
        return readNumber(place, spelling.attribute, text, field.range);
    if (field.kind == FieldKind::Whole)
        return static_cast<double>(readWhole(place, spelling.attribute, text, field.range));
    FieldValue value = text;
    if (const auto word = std::ranges::find(spelling.words, text); word != spelling.words.end()) {
        const auto index = static_cast<std::size_t>(word - spelling.words.begin());
        value = field.kind == FieldKind::Flag ? FieldValue(index == 1) : std::string(field.choices[index].key);
    } else if (field.kind == FieldKind::Flag && (text == "0" || text == "1" || text == "false" || text == "true")) {
        value = text == "1" || text == "true";
    }
    if (!field.accepts(value))
        failValue(place, spelling.attribute, text);
    return value;
}

std::string attributeText(const FieldValue& value, const Spelling& spelling, const FieldInfo& field)
{
    if (const auto* flag = std::get_if<bool>(&value))
        return spelling.words.empty() ? std::string(*flag ? "1" : "0") : std::string(spelling.words[*flag ? 1 : 0]);
    if (!spelling.words.empty())
        return std::string(spelling.words[field.choiceIndex(std::get<std::string>(value))]);
    return value.index() == 0 ? std::string() : propertyTextOf(value);
}

std::optional<FieldValue> liftSetting(const FieldInfo& field, const FieldValue& plain, Properties& properties,
                                      Node& rest)
{
    const auto property = findByName(properties, field.property);
    std::optional<FieldValue> value = property != properties.end() ? settingIn(*property, field) : std::nullopt;
    if (!value)
        return std::nullopt;
    if (*value == plain || property->type != propertyTypeOf(field) || !property->customType.empty()) {
        Node& note = rest.add(std::string(statedTag)).set("name", property->name).set("type", property->type);
        if (!property->customType.empty())
            note.set("propertytype", property->customType);
    }
    properties.erase(property);
    return value;
}

void lowerSetting(const FieldInfo& field, const FieldValue& value, const FieldValue& plain, const Extras& extras,
                  Properties& properties)
{
    const Markup* note = statedNote(field, extras);
    if (value.index() == 0 || (value == plain && !note))
        return;
    Property property{.name = field.property, .type = propertyTypeOf(field), .value = propertyTextOf(value)};
    if (note) {
        const Node stated = toNode(*note);
        const bool outgrewInt = stated.at("type") == "int" && property.value.find_first_of(".e") != std::string::npos;
        if (stated.has("type") && !outgrewInt) {
            property.type = stated.at("type");
            property.customType = stated.at("propertytype");
        }
    }
    putProperty(properties, std::move(property));
}

void dropInheritedSettings(Properties& properties, const Inherited& inherited)
{
    std::erase_if(properties, [&](const Property& property) { return isInherited(inherited, property.name); });
}

bool wasStated(const FieldInfo& field, const Extras& extras)
{
    return statedNote(field, extras) != nullptr;
}

} // namespace terrace::files
