#include "model/inherited.h"

#include "model/fields.h"
#include "model/value_text.h"
#include "model/values.h"

#include <glm/common.hpp>

namespace terrace {
namespace {

/// Where a thing notes which of its settings are its own.
struct Ledger {
    Inherited& inherited;
    Extras& extras;
};

template <typename Owner>
FieldValue plainValue(const Field<Owner>& field)
{
    static const Owner plain{};
    return field.get(plain);
}

template <typename Owner>
FieldValue valueWithNoClass(const Field<Owner>& field, const InheritedSetting& setting)
{
    const std::optional<FieldValue> guess =
        setting.guess ? settingIn({.type = propertyTypeOf(field), .value = *setting.guess}, field) : std::nullopt;
    return guess ? *guess : plainValue(field);
}

/// Takes back what a class gave. What was changed since becomes the thing's own. Returns what it took.
template <typename Owner>
std::vector<InheritedSetting> disinherit(const Fields<Owner>& fields, Owner& owner, Ledger ledger)
{
    std::vector<InheritedSetting> taken;
    for (const InheritedSetting& setting : *ledger.inherited) {
        const auto field = std::ranges::find_if(
            fields, [&](const FieldInfo& each) { return each.property && setting.property == each.property; });
        if (field == fields.end())
            continue;
        const FieldValue value = field->get(owner);
        if (propertyTextOf(value) == setting.given || value.index() == 0) {
            field->set(owner, valueWithNoClass(*field, setting));
            taken.push_back(setting);
        } else if (value == plainValue(*field) && !statedNote(*field, ledger.extras)) {
            ledger.extras.edit().children.push_back({std::string(statedTag), {{"name", field->property}}});
        }
    }
    return taken;
}

/// Appends to `given`. `isBarred` names the settings that something stronger than the class has set.
template <typename Owner>
void inherit(const ThingType* type, const Fields<Owner>& fields, Owner& owner, Ledger ledger,
             std::vector<InheritedSetting>& given, const std::function<bool(const FieldInfo&)>& isBarred = {})
{
    const std::vector<InheritedSetting> taken = disinherit(fields, owner, ledger);
    for (const Field<Owner>& field : fields) {
        const TypeField* source = type && field.property ? type->field(field.property) : nullptr;
        if (!source)
            continue;
        const auto before = std::ranges::find(taken, std::string_view(field.property), &InheritedSetting::property);
        const bool isOwn =
            before == taken.end() && (field.get(owner) != plainValue(field) || statedNote(field, ledger.extras));
        const std::optional<FieldValue> value = settingIn(defaultOf({}, *source), field);
        if (isOwn || !value || (isBarred && isBarred(field)))
            continue;
        field.set(owner, *value);
        if (field.get(owner).index() != 0)
            given.push_back({field.property, propertyTextOf(field.get(owner)),
                             before != taken.end() ? before->guess : std::nullopt});
    }
}

void note(Inherited& inherited, std::vector<InheritedSetting> given)
{
    if (given != *inherited)
        inherited = given.empty() ? Inherited() : Inherited(std::move(given));
}

template <typename Owner>
void inheritAll(const ThingType* type, const Fields<Owner>& fields, Owner& owner,
                const std::function<bool(const FieldInfo&)>& isBarred = {})
{
    if (!type && owner.inherited->empty())
        return;
    std::vector<InheritedSetting> given;
    inherit(type, fields, owner, {owner.inherited, owner.extras}, given, isBarred);
    note(owner.inherited, std::move(given));
}

/// A file says where a prop is drawn, whatever elevation its class gives it.
void inheritForProp(const Grid& grid, const ThingType* type, Prop& prop,
                    const std::function<bool(const FieldInfo&)>& isBarred = {})
{
    const double before = prop.elevation;
    inheritAll(type, propFields(), prop, isBarred);
    if (prop.elevation != before)
        prop.position = glm::round((prop.position + dropToGround(grid, prop.elevation - before)) * 1e6) / 1e6;
}

void inheritForScene(const ThingType* type, Scene& scene)
{
    if (!type && scene.inherited->empty())
        return;
    std::vector<InheritedSetting> given;
    const Ledger ledger{scene.inherited, scene.extras};
    inherit(type, sceneFields(), scene, ledger, given);
    forEachSettingsTable(
        [&](const char*, const auto& fields, auto part) { inherit(type, fields, part(scene), ledger, given); });
    note(scene.inherited, std::move(given));
}

/// Sets what a class gave to the default, but leaves it noted: a Tiled file says nothing of it, whatever is guessed.
template <typename Owner>
void clearInherited(const Fields<Owner>& fields, Owner& owner, Inherited& inherited)
{
    if (inherited->empty())
        return;
    for (const Field<Owner>& field : fields) {
        if (!field.property)
            continue;
        std::vector<InheritedSetting>& all = inherited.edit();
        const auto setting = std::ranges::find(all, std::string_view(field.property), &InheritedSetting::property);
        if (setting != all.end() && setting->given != propertyTextOf(field.get(owner))) {
            all.erase(setting);
        } else if (setting != all.end()) {
            field.set(owner, plainValue(field));
            *setting = {field.property, propertyTextOf(plainValue(field))};
        }
    }
}

template <typename Owner>
void dropOwnSetting(const Fields<Owner>& fields, Owner& owner, std::string_view property)
{
    for (const Field<Owner>& field : fields) {
        if (!field.property || property != field.property || isInherited(owner.inherited, property))
            continue;
        field.set(owner, plainValue(field));
        if (const Markup* stated = statedNote(field, owner.extras))
            std::erase(owner.extras.edit().children, Markup(*stated));
    }
}

bool hasInherited(const Tileset& tileset)
{
    return !tileset.inherited->empty()
        || std::ranges::any_of(tileset.tiles, [](const auto& tile) { return !tile.second.inherited->empty(); });
}

/// The rows that tiles and props share.
bool isSolidSetting(std::string_view property)
{
    const auto carries = [&](const FieldInfo& field) { return field.property && property == field.property; };
    return std::ranges::any_of(tileFields(), carries) && std::ranges::any_of(propFields(), carries);
}

} // namespace

void inheritSettings(const Scene& scene, Prop& prop)
{
    const ThingType* type = typeOf(scene, prop);
    if (!type && prop.inherited->empty())
        return;
    const Tile& tile = scene.tile(prop.tile);
    const auto source = std::ranges::find(*scene.templates, prop.templatePath, &PropTemplate::path);
    inheritForProp(scene.grid, type, prop, [&](const FieldInfo& field) {
        if (source != scene.templates->end() && statedNote(field, source->prop.extras))
            return true;
        // A tile's own solid beats the class's, unless the tile is only there as the type's picture.
        const Field<Tile>* ofTile = findField(tileFields(), field.key);
        if (!ofTile || ofTile->get(tile).index() == 0)
            return false;
        return isInherited(tile.inherited, field.property) ? type->name == tile.className : !prop.looksLikeType;
    });
}

void inheritSettings(const TypeBook& book, Tileset& tileset)
{
    inheritAll(book.type(tileset.className), tilesetFields(), tileset);
    for (auto& [id, tile] : tileset.tiles)
        inheritAll(book.type(tile.className), tileFields(), tile);
}

void inheritSettings(const TypeBook& book, Layer& layer)
{
    inheritAll(book.type(layer.className), layerFields(), layer);
}

void inheritSettings(Scene& scene)
{
    inheritForScene(scene.types->type(scene.className), scene);
}

Scene withoutInherited(Scene scene)
{
    clearInherited(sceneFields(), scene, scene.inherited);
    forEachSettingsTable(
        [&](const char*, const auto& fields, auto part) { clearInherited(fields, part(scene), scene.inherited); });
    for (Shared<Tileset>& tileset : scene.tilesets) {
        if (hasInherited(*tileset))
            tileset = withoutInherited(*tileset);
    }
    for (Layer& layer : scene.layers) {
        clearInherited(layerFields(), layer, layer.inherited);
        layer.props.editWhere([](const Prop& prop) { return !prop.inherited->empty(); },
                              [&](Prop& prop) { inheritForProp(scene.grid, nullptr, prop); });
    }
    for (Prefab& prefab : scene.prefabs.edit()) {
        for (Prop& prop : prefab.props)
            inheritAll(nullptr, propFields(), prop);
    }
    return scene;
}

Tileset withoutInherited(Tileset tileset)
{
    inheritSettings(TypeBook(), tileset);
    return tileset;
}

bool isInherited(const Inherited& inherited, std::string_view property)
{
    return std::ranges::count(*inherited, property, &InheritedSetting::property) > 0;
}

void resetSetting(Prop& prop, std::string_view property)
{
    dropOwnSetting(propFields(), prop, property);
}

void resetSetting(Tile& tile, std::string_view property)
{
    dropOwnSetting(tileFields(), tile, property);
}

void resetSetting(Layer& layer, std::string_view property)
{
    dropOwnSetting(layerFields(), layer, property);
}

SolidSpec solidOf(const ThingType& type)
{
    Tile tile;
    inheritAll(&type, tileFields(), tile);
    return tile.solid;
}

void setSolid(ThingType& type, const SolidSpec& solid)
{
    const Tile tile{.solid = solid};
    for (const Field<Tile>& field : tileFields()) {
        if (!field.property || !isSolidSetting(field.property))
            continue;
        const FieldValue value = field.get(tile);
        const auto old = std::ranges::find(type.fields, std::string_view(field.property), &TypeField::name);
        const TypeField now{.name = field.property,
                            .kind = field.kind == FieldKind::Text ? ValueKind::Text : ValueKind::Number,
                            .preset = {.value = propertyTextOf(value)}};
        if (old == type.fields.end() && value.index() != 0)
            type.fields.push_back(now);
        else if (old != type.fields.end() && value.index() == 0)
            type.fields.erase(old);
        else if (old != type.fields.end() && old->preset.value != now.preset.value)
            *old = now;
    }
}

bool isSolidField(const TypeField& field)
{
    return isSolidSetting(field.name);
}

} // namespace terrace
