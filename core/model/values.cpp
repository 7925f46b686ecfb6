#include "model/values.h"

#include "model/fields.h"
#include "model/limits.h"
#include "model/value_text.h"

#include <cmath>
#include <set>

namespace terrace {
namespace {

/// What one source says about a value, or about its members.
template <typename T>
struct Said {
    const T* what;
    bool isOwn;
};

/// The property as its field would store it, if its value allows that. JSON gives members no types, and a field may
/// have changed its kind.
bool conform(Property& property, const Property& blank)
{
    const std::optional<double> number = numberFrom(property.value);
    const bool isWhole = number && *number == std::floor(*number);
    const bool isText = property.type == "string";
    const bool fits = property.type == blank.type
        || (blank.type == "string" && property.type != "class" && property.type != "list")
        || (blank.type == "float" && number) || ((blank.type == "int" || blank.type == "object") && isWhole)
        || (isText && (blank.type == "color" || blank.type == "file"))
        || (isText && blank.type == "bool" && (property.value == "true" || property.value == "false"));
    if (fits) {
        property.type = blank.type;
        property.customType = blank.customType.empty() ? property.customType : blank.customType;
    }
    return fits;
}

class ValueResolver {
public:
    explicit ValueResolver(const TypeBook& book)
        : m_book(book)
    {
    }

    /// `types` are strongest first, and `sources` weakest first.
    Values resolve(const std::vector<const ThingType*>& types, const std::vector<Said<Properties>>& sources)
    {
        Values values;
        std::map<std::string_view, std::vector<Said<Property>>> stated;
        for (const auto& [properties, isOwn] : sources) {
            for (const Property& property : *properties) {
                std::vector<Said<Property>>& all = stated[property.name];
                // Of two that one source gives the same name, the first counts.
                if (all.empty() || all.back().what < properties->data() || all.back().what > &property)
                    all.push_back({&property, isOwn});
            }
        }
        std::set<std::string_view> done;
        for (const ThingType* type : types) {
            m_open.push_back(type);
            for (const TypeField& field : type->fields) {
                if (!done.insert(field.name).second)
                    continue;
                const Property preset = defaultOf(m_book, field);
                std::vector<Said<Property>>& all = stated[field.name];
                all.insert(all.begin(), {&preset, false});
                values.push_back(valueFrom(all, &field, field.kind));
            }
            m_open.pop_back();
        }
        for (const auto& source : sources) {
            for (const Property& property : *source.what) {
                if (done.insert(property.name).second)
                    values.push_back(valueFrom(stated[property.name], nullptr, {}));
            }
        }
        return values;
    }

private:
    Value valueFrom(const std::vector<Said<Property>>& all, const TypeField* field, ValueKind kind)
    {
        const auto& [last, isOwn] = all.back();
        Value value{{last->name, last->type, last->customType, last->value, {}, last->map}, kind, field, isOwn};
        if (!field || !conform(value.property, blankValue(m_book, kind, field->typeName)))
            value.kind = kindOf(m_book, value.property);
        --m_room;
        if (value.kind == ValueKind::List) {
            const bool describesItems = field && field->kind == ValueKind::List && kind == ValueKind::List;
            for (const Property& item : last->members) {
                // A list that says nothing of its items, as in a Tiled project, may hold any.
                const bool isDescribed = describesItems && field->itemKind != ValueKind::List
                    && (field->itemKind != ValueKind::Text || item.type == "string");
                value.members.push_back(
                    valueFrom({{&item, isOwn}}, isDescribed ? field : nullptr, isDescribed ? field->itemKind : kind));
            }
        } else if (value.kind == ValueKind::Nested) {
            std::vector<Said<Properties>> sources;
            for (const auto& [property, own] : all)
                sources.push_back({&property->members, own});
            const ThingType* type = m_book.type(value.property.customType);
            // A type that holds itself goes only as deep as the values that are stated.
            const bool isEndless = std::ranges::count(m_open, type) > 0 && last->members.empty() && !isOwn;
            const bool expands = type && !isEndless && m_room > 0 && std::ssize(m_open) < limits::nesting;
            if (std::ssize(m_open) <= 2 * limits::nesting)
                value.members = resolve(expands ? std::vector{type} : std::vector<const ThingType*>(), sources);
        }
        return value;
    }

    const TypeBook& m_book;
    std::vector<const ThingType*> m_open;
    int m_room = limits::nestedDefaults;
};

/// Takes out the fields that are settings of the owner.
template <typename Owner>
void dropSettings(Values& values, const Fields<Owner>& fields)
{
    std::erase_if(values, [&](const Value& value) {
        return value.field && std::ranges::any_of(fields, [&](const FieldInfo& field) {
                   return field.property && value.property.name == field.property && settingIn(value.property, field);
               });
    });
}

template <typename Owner>
Values valuesOfOwner(const TypeBook& book, const Owner& owner, const Fields<Owner>& fields)
{
    const ThingType* type = book.type(owner.className);
    Values values = ValueResolver(book).resolve(type ? std::vector{type} : std::vector<const ThingType*>(),
                                                {{&owner.properties, true}});
    dropSettings(values, fields);
    return values;
}

const Properties& templateProperties(const Scene& scene, const Prop& prop)
{
    static const Properties none;
    const auto source = std::ranges::find(*scene.templates, prop.templatePath, &PropTemplate::path);
    return source != scene.templates->end() ? source->prop.properties : none;
}

void visitValues(const Values& values, bool inList, PropertyPath& path,
                 const std::function<void(const Value&, const PropertyPath&)>& visit)
{
    for (std::size_t i = 0; i < values.size(); ++i) {
        path.push_back(inList ? std::to_string(i) : values[i].property.name);
        visit(values[i], path);
        visitValues(values[i].members, values[i].kind == ValueKind::List, path, visit);
        path.pop_back();
    }
}

/// A list as it is in force, with only those members of its nested items that differ from their defaults.
Property statedCopyOf(const Value& value)
{
    Property property = value.property;
    for (const Value& member : value.members) {
        const bool isDefault = value.kind == ValueKind::Nested && member.field && !member.overridden
            && member.members.empty() && member.property.value == member.field->preset.value;
        if (!isDefault)
            property.members.push_back(statedCopyOf(member));
    }
    return property;
}

Property* memberAt(Properties& siblings, bool inList, const std::string& key)
{
    for (std::size_t i = 0; i < siblings.size(); ++i) {
        if (inList ? std::to_string(i) == key : siblings[i].name == key)
            return &siblings[i];
    }
    return nullptr;
}

void dropOverride(Properties& siblings, bool inList, std::span<const std::string> path)
{
    Property* found = memberAt(siblings, inList, path.front());
    if (found && path.size() > 1)
        dropOverride(found->members, found->type == "list", path.subspan(1));
    if (found && !inList && (path.size() == 1 || (found->type == "class" && found->members.empty())))
        siblings.erase(siblings.begin() + (found - siblings.data()));
}

} // namespace

const std::string& classOf(const Scene& scene, const Prop& prop)
{
    return prop.className.empty() ? scene.tile(prop.tile).className : prop.className;
}

const ThingType* typeOf(const Scene& scene, const Prop& prop)
{
    return scene.types->types.empty() ? nullptr : scene.types->type(classOf(scene, prop));
}

Values valuesOf(const Scene& scene, const Prop& prop)
{
    const Tile& tile = scene.tile(prop.tile);
    std::vector types{scene.types->type(prop.className), scene.types->type(tile.className)};
    std::erase(types, nullptr);
    if (types.empty() && prop.properties.empty() && tile.properties.empty())
        return {};
    const Properties& fromTemplate = templateProperties(scene, prop);
    Properties own = prop.properties;
    std::erase_if(own, [&](const Property& property) { return std::ranges::count(fromTemplate, property) > 0; });
    Values values = ValueResolver(*scene.types)
                        .resolve(types, {{&tile.properties, false}, {&prop.properties, false}, {&own, true}});
    dropSettings(values, propFields());
    return values;
}

Values valuesOf(const Scene& scene, const Tile& tile)
{
    return valuesOfOwner(*scene.types, tile, tileFields());
}

Values valuesOf(const Scene& scene, const Tileset& tileset)
{
    return valuesOfOwner(*scene.types, tileset, tilesetFields());
}

Values valuesOf(const Scene& scene, const Layer& layer)
{
    return valuesOfOwner(*scene.types, layer, layerFields());
}

Values valuesOf(const Scene& scene)
{
    Values values = valuesOfOwner(*scene.types, scene, sceneFields());
    forEachSettingsTable([&](const char*, const auto& fields, auto) { dropSettings(values, fields); });
    return values;
}

Values valuesOf(const TypeBook& book, const ThingType& type)
{
    return ValueResolver(book).resolve({&type}, {});
}

Property toProperty(const Value& value)
{
    Property property = value.property;
    property.members = toProperties(value.members);
    return property;
}

Properties toProperties(const Values& values)
{
    Properties properties;
    std::ranges::transform(values, std::back_inserter(properties), toProperty);
    return properties;
}

Property withItemAdded(const TypeBook& book, const Value& list)
{
    Property longer = statedCopyOf(list);
    longer.members.push_back(list.field ? blankValue(book, list.field->itemKind, list.field->typeName) : Property());
    return longer;
}

Property withItemRemoved(const Value& list, std::size_t index)
{
    Property shorter = statedCopyOf(list);
    shorter.members.erase(shorter.members.begin() + static_cast<std::ptrdiff_t>(index));
    return shorter;
}

const Value* findValue(const Values& values, const PropertyPath& path)
{
    const Value* found = nullptr;
    for (const std::string& key : path) {
        const Values& siblings = found ? found->members : values;
        const bool inList = found && found->kind == ValueKind::List;
        std::size_t index = 0;
        while (index < siblings.size() && (inList ? std::to_string(index) : siblings[index].property.name) != key)
            ++index;
        if (index == siblings.size())
            return nullptr;
        found = &siblings[index];
    }
    return found;
}

void forEachValue(const Values& values, const std::function<void(const Value&, const PropertyPath&)>& visit)
{
    PropertyPath path;
    visitValues(values, false, path, visit);
}

void setValue(Properties& own, const Values& inForce, const PropertyPath& path, Property value)
{
    if (path.empty() || (path.size() > 1 && !findValue(inForce, path)))
        return;
    Property* slot = nullptr;
    PropertyPath reached;
    for (const std::string& key : path) {
        Properties& siblings = slot ? slot->members : own;
        const bool inList = slot && slot->type == "list";
        reached.push_back(key);
        slot = memberAt(siblings, inList, key);
        if (slot)
            continue;
        const Value* now = findValue(inForce, reached);
        slot = &siblings.emplace_back(!now                               ? Property{.name = key}
                                          : now->kind == ValueKind::List ? statedCopyOf(*now)
                                                                         : now->property);
    }
    value.name = slot->name;
    *slot = std::move(value);
}

void resetValue(Properties& own, const PropertyPath& path)
{
    if (!path.empty())
        dropOverride(own, false, path);
}

void setValue(Scene& scene, int propId, const PropertyPath& path, Property value)
{
    if (Prop* prop = scene.editProp(propId))
        setValue(prop->properties, valuesOf(scene, *prop), path, std::move(value));
}

void resetValue(Scene& scene, int propId, const PropertyPath& path)
{
    Prop* prop = scene.editProp(propId);
    if (!prop)
        return;
    const Values inTemplate = ValueResolver(*scene.types).resolve({}, {{&templateProperties(scene, *prop), true}});
    if (const Value* there = findValue(inTemplate, path); there && there->overridden)
        setValue(scene, propId, path, statedCopyOf(*there));
    else
        resetValue(prop->properties, path);
}

} // namespace terrace
