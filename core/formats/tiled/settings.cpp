#include "formats/tiled/settings.h"

namespace terrace::files {
namespace {

const std::string& statedTag()
{
    static const std::string tag = std::string(notePrefix) + "stated";
    return tag;
}

const Markup* statedNote(const FieldInfo& field, const Extras& extras)
{
    for (const Markup& note : extras->children) {
        const std::string* name = attributeOf(note, "name");
        if (note.tag == statedTag() && name && field.property && *name == field.property)
            return &note;
    }
    return nullptr;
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
    const auto* number = std::get_if<double>(&value);
    return number ? numberText(*number) : std::get<std::string>(value);
}

std::optional<FieldValue> settingIn(const Property& property, const FieldInfo& field)
{
    FieldValue value = property.value;
    bool typeFits = property.type == propertyTypeOf(field);
    if (field.kind == FieldKind::Flag) {
        value = property.value == "true" || property.value == "1";
    } else if (field.kind == FieldKind::Whole || field.kind == FieldKind::Number) {
        const std::optional<double> number = parseNumber(property.value);
        if (!number)
            return std::nullopt;
        value = *number;
        typeFits = property.type == "int" || property.type == "float";
    }
    // Old maps have only strings.
    typeFits = typeFits || (property.type == "string" && propertyTextOf(value) == property.value);
    return typeFits && field.accepts(value) ? std::optional(value) : std::nullopt;
}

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
        Node& note = rest.add(statedTag()).set("name", property->name).set("type", property->type);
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

bool wasStated(const FieldInfo& field, const Extras& extras)
{
    return statedNote(field, extras) != nullptr;
}

} // namespace terrace::files
