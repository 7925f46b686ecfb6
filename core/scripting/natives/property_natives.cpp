#include "formats/tiled/settings.h"
#include "model/limits.h"
#include "model/value_text.h"
#include "model/values.h"
#include "scripting/natives/things.h"

namespace terrace {
namespace {

QVariantList spelt(const Properties& properties)
{
    QVariantList all;
    for (const Property& each : properties) {
        all.push_back(QVariantMap{{"name", toScript(each.name)},
                                  {"type", toScript(each.type)},
                                  {"customType", toScript(each.customType)},
                                  {"value", toScript(each.value)},
                                  {"members", spelt(each.members)}});
    }
    return all;
}

Property propertyFrom(const QVariantMap& given, int depth)
{
    checkRange(ScriptError::tr("The depth of a property"), depth, 0, limits::nesting);
    const auto text = [&](const char* key) { return given[key].toString().toStdString(); };
    Property property{text("name"), text("type"), text("customType"), text("value")};
    for (const QVariant& member : given["members"].toList())
        property.members.push_back(propertyFrom(member.toMap(), depth + 1));
    return property;
}

/// With the settings that a Tiled file holds under plain names, such as `blocked`.
Properties ownProperties(const ThingRef& ref)
{
    return readThing(ref, [&]<typename Thing>(const Thing& thing, const Fields<Thing>& fields) {
        Properties all;
        if constexpr (requires { thing.properties; })
            all = thing.properties;
        if constexpr (std::is_same_v<Thing, Tile> || std::is_same_v<Thing, Prop>) {
            Properties settings;
            files::lowerSettings(fields, thing, Thing(), thing.extras, settings);
            files::dropInheritedSettings(settings, thing.inherited);
            std::ranges::copy_if(settings, std::back_inserter(all),
                                 [](const Property& each) { return !each.name.starts_with("terrace."); });
        }
        return all;
    });
}

/// Null unless `ref` is an object that came from a template.
const Prop* templateOf(const ThingRef& ref)
{
    const std::vector<PropTemplate>& all = *ref.slot->scene.templates;
    const auto found =
        ref.kind == ThingRef::Object ? std::ranges::find(all, ref.prop().templatePath, &PropTemplate::path) : all.end();
    return found != all.end() ? &found->prop : nullptr;
}

Properties withoutTemplates(const ThingRef& ref)
{
    Properties all = ownProperties(ref);
    if (const Prop* source = templateOf(ref))
        std::erase_if(all, [&](const Property& each) { return std::ranges::count(source->properties, each) > 0; });
    return all;
}

Properties resolvedProperties(const ThingRef& ref)
{
    const Scene& scene = ref.slot->scene;
    Properties all = readThing(ref, [&]<typename Thing>(const Thing& thing, const auto&) {
        if constexpr (std::is_same_v<Thing, Scene>)
            return toProperties(valuesOf(scene));
        else if constexpr (requires { valuesOf(scene, thing); })
            return toProperties(valuesOf(scene, thing));
        else
            return Properties();
    });
    Properties stated = ownProperties(ref);
    if (const TileRef tile = ref.kind == ThingRef::Object ? ref.prop().tile : TileRef())
        std::ranges::copy(ownProperties({ref.slot, ThingRef::TileThing, tile.tilesetId(), tile.tileId()}),
                          std::back_inserter(stated));
    for (Property& each : stated) {
        if (std::ranges::count(all, each.name, &Property::name) == 0)
            all.push_back(std::move(each));
    }
    return all;
}

/// Refuses what the Inspector would: a number outside the range of its type's field.
void checkAgainstType(const ThingRef& ref, const Property& property)
{
    const ThingType* type = ref.kind == ThingRef::Object ? typeOf(ref.slot->scene, ref.prop()) : nullptr;
    const TypeField* field = type ? type->field(property.name) : nullptr;
    if (const std::optional<double> number = field ? numberFrom(property.value) : std::nullopt) {
        constexpr double any = std::numeric_limits<double>::infinity();
        checkRange(QString::fromStdString(property.name), *number, field->minimum.value_or(-any),
                   field->maximum.value_or(any));
    }
}

/// With no `given`, it removes the property.
void setProperty(const ThingRef& ref, const std::string& name, const QVariant& given)
{
    const std::optional<Property> property =
        given.isNull() ? std::nullopt : std::optional(propertyFrom(given.toMap(), 0));
    if (property)
        checkAgainstType(ref, *property);
    editThing(ref, [&]<typename Thing>(Thing& thing, const Fields<Thing>& fields) {
        if constexpr (requires { thing.properties; }) {
            const auto field = std::ranges::find_if(
                fields, [&](const FieldInfo& each) { return each.property && each.property == name; });
            std::optional<FieldValue> setting;
            if (field != fields.end()) {
                setting = property ? settingIn(*property, *field) : std::nullopt;
                field->set(thing, setting.value_or(field->get(Thing())));
                std::erase_if(thing.extras.edit().children,
                              [note = statedNote(*field, thing.extras) ? *statedNote(*field, thing.extras) : Markup()](
                                  const Markup& each) { return each == note; });
                // A value that is the default would otherwise seem not to be set.
                if (setting == field->get(Thing()))
                    thing.extras.edit().children.push_back(
                        {std::string(statedTag), {{"name", name}, {"type", property->type}}});
            }
            Properties& all = thing.properties;
            const auto known = std::ranges::find(all, name, &Property::name);
            if (property && !setting)
                (known != all.end() ? *known : all.emplace_back()) = *property;
            else if (known != all.end())
                all.erase(known);
        }
    });
}

QVariantList typesOf(const SlotPtr& slot)
{
    const TypeBook& book = *slot->scene.types;
    QVariantList all;
    for (const ThingType& type : book.types) {
        Properties members;
        for (const TypeField& field : type.fields)
            members.push_back(defaultOf(book, field));
        all.push_back(QVariantMap{{"name", toScript(type.name)},
                                  {"id", type.tiledId},
                                  {"color", toScript(toText(type.colour))},
                                  {"members", spelt(members)}});
    }
    for (const EnumType& type : book.enums) {
        all.push_back(QVariantMap{{"name", toScript(type.name)},
                                  {"id", type.tiledId},
                                  {"values", toScript(type.values)},
                                  {"storesNumber", type.storesNumber},
                                  {"isFlags", type.isFlags}});
    }
    return all;
}

} // namespace

void addPropertyNatives(Natives& natives)
{
    natives.add("properties", [](const ThingRef& ref) { return spelt(withoutTemplates(ref)); });
    natives.add("ownClass", [](const ThingRef& ref) {
        const Prop* source = templateOf(ref);
        return source && source->className == ref.prop().className ? std::string() : ref.prop().className;
    });
    natives.add("resolvedProperties", [](const ThingRef& ref) { return spelt(resolvedProperties(ref)); });
    natives.add("setProperty", setProperty);
    natives.add("types", typesOf);
}

} // namespace terrace
