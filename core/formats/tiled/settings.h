#pragma once

#include "formats/tiled/parts.h"
#include "model/fields.h"
#include "model/value_text.h"

/// The rows of a field table in a Tiled file: attributes where Tiled has the setting, else properties.
namespace terrace::files {

/// The attribute that holds a field.
struct Spelling {
    const char* attribute;
    const char* key;
    bool always = false; ///< Written even at its default.
    std::vector<std::string_view> words{}; ///< For each choice, or for off and on, where Tiled's differ from ours.
    /// Tiled opens a value that the field doesn't accept. The nearest one stands in for it, and the file's own is
    /// written back for as long as that one isn't changed.
    bool lenient = false;
};

using Spellings = std::vector<Spelling>;

/// Fails for a value that the field doesn't accept, unless the spelling is lenient.
FieldValue attributeValue(Place place, const std::string& text, const Spelling& spelling, const FieldInfo& field);
std::string attributeText(const FieldValue& value, const Spelling& spelling, const FieldInfo& field);
/// Leaves a note in the node if a lenient spelling had to change `text`.
void noteIfUnfit(Node& node, const std::string& text, const Spelling& spelling, const FieldInfo& field);
/// The text of that note, if it still stands for `value`; else null.
const std::string* unfitText(const FieldValue& value, const Spelling& spelling, const FieldInfo& field,
                             const Extras& extras);

template <typename Owner>
void takeAttributes(Node& node, const Spellings& spellings, const Fields<Owner>& fields, Owner& owner)
{
    for (const Spelling& spelling : spellings) {
        if (const std::string text = node.takeText(spelling.attribute); !text.empty()) {
            const Field<Owner>& field = *findField(fields, spelling.key);
            field.set(owner, attributeValue(node.place, text, spelling, field));
            if (spelling.lenient)
                noteIfUnfit(node, text, spelling, field);
        }
    }
}

/// Writes the fields that differ from `plain`.
template <typename Owner>
void setAttributes(Node& node, const Spellings& spellings, const Fields<Owner>& fields, const Owner& owner,
                   const Owner& plain)
{
    for (const Spelling& spelling : spellings) {
        const Field<Owner>& field = *findField(fields, spelling.key);
        const FieldValue value = field.get(owner);
        if (spelling.always || value != field.get(plain))
            node.set(spelling.attribute, attributeText(value, spelling, field));
        if constexpr (requires { owner.extras; }) {
            if (const std::string* text = spelling.lenient ? unfitText(value, spelling, field, owner.extras) : nullptr)
                node.set(spelling.attribute, *text);
        }
    }
}

/// Takes the field's property out of the list, unless it is of no use to the field and so stays the user's own.
/// Where writing would leave it out or change its type, a note in `rest` says how it was.
std::optional<FieldValue> liftSetting(const FieldInfo& field, const FieldValue& plain, Properties& properties,
                                      Node& rest);
void lowerSetting(const FieldInfo& field, const FieldValue& value, const FieldValue& plain, const Extras& extras,
                  Properties& properties);
/// Whether the file stated the field's property, though there was no need or in another type.
bool wasStated(const FieldInfo& field, const Extras& extras);

/// Moves Terrace's own settings from the properties to the owner, which holds their defaults until then.
template <typename Owner>
void liftSettings(const Fields<Owner>& fields, Owner& owner, Properties& properties, Node& rest)
{
    for (const Field<Owner>& field : fields) {
        if (!field.property || properties.empty())
            continue;
        if (const std::optional<FieldValue> value = liftSetting(field, field.get(owner), properties, rest))
            field.set(owner, *value);
    }
}

/// Adds a property for each of Terrace's own settings that differs from `plain`.
template <typename Owner>
void lowerSettings(const Fields<Owner>& fields, const Owner& owner, const Owner& plain, const Extras& extras,
                   Properties& properties)
{
    for (const Field<Owner>& field : fields) {
        if (field.property)
            lowerSetting(field, field.get(owner), field.get(plain), extras, properties);
    }
}

/// Notes the settings that the file left at what `guessed` has, so that a class's defaults can still replace them.
template <typename Owner>
void noteGuesses(const Fields<Owner>& fields, const Owner& owner, const Owner& guessed, const Node& rest,
                 Inherited& inherited)
{
    for (const Field<Owner>& field : fields) {
        const auto statesIt = [&](const Node& note) {
            return note.tag == statedTag && note.at("name") == field.property;
        };
        if (field.property && field.get(owner) == field.get(guessed) && field.get(owner) != field.get(Owner())
            && std::ranges::none_of(rest.children, statesIt)) {
            const std::string text = propertyTextOf(field.get(owner));
            inherited.edit().push_back({field.property, text, text});
        }
    }
}

/// Takes out the settings that the owner's class gives it.
void dropInheritedSettings(Properties& properties, const Inherited& inherited);

/// The end of reading most elements: properties, the settings among them, and whatever is left.
template <typename Owner>
void takeRest(Node& node, const Fields<Owner>& fields, Owner& owner, const Paths& paths)
{
    owner.properties = takeProperties(node, paths);
    liftSettings(fields, owner, owner.properties, node);
    owner.extras = extrasFrom(std::move(node), paths);
}

template <typename Owner>
void addPropertiesAndSettings(Node& node, const Fields<Owner>& fields, const Owner& owner, const Owner& plain,
                              const Paths& paths)
{
    Properties properties = owner.properties;
    lowerSettings(fields, owner, plain, owner.extras, properties);
    dropInheritedSettings(properties, owner.inherited);
    addProperties(node, properties, paths);
}

} // namespace terrace::files
