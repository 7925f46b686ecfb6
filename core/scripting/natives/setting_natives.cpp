#include "edit/tilesets.h"
#include "formats/syntax/node.h"
#include "model/text_style.h"
#include "scripting/natives/things.h"

#include <cmath>

namespace terrace {
namespace {

template <typename Owner>
const Field<Owner>& fieldNamed(const Fields<Owner>& fields, const std::string& key)
{
    if (const Field<Owner>* found = findField(fields, key))
        return *found;
    QStringList keys;
    for (const Field<Owner>& each : fields)
        keys << each.key;
    throw ScriptError(
        ScriptError::tr("There is no setting “%1”. There are: %2.").arg(QString::fromStdString(key), keys.join(", ")));
}

QVariant variantOf(const FieldValue& value)
{
    return std::visit(
        []<typename T>(const T& held) {
            if constexpr (std::is_same_v<T, std::monostate>)
                return QVariant();
            else
                return toScript(held);
        },
        value);
}

FieldValue checkedValue(const FieldInfo& field, const QVariant& given)
{
    FieldValue value;
    if (given.isNull() && field.optional)
        return value;
    if (field.kind == FieldKind::Flag) {
        value = given.toBool();
    } else if (field.kind == FieldKind::Whole || field.kind == FieldKind::Number) {
        bool isNumber = false;
        const double number = given.toDouble(&isNumber);
        checkRange(field.key, isNumber ? number : std::nan(""), field.range.minimum, field.range.maximum);
        value = field.kind == FieldKind::Whole ? std::trunc(number) : number;
    } else {
        value = given.toString().toStdString();
    }
    if (!field.accepts(value))
        throw ScriptError(ScriptError::tr("%1 can't be “%2”.").arg(field.key, given.toString()));
    return value;
}

/// A key such as "grid.columns" names a row of one of the scene's tables, and "text.bold" one of a prop's text style.
std::pair<std::string, std::string> tableAndRow(const std::string& key)
{
    const std::size_t dot = key.find('.');
    return dot == std::string::npos ? std::pair(std::string(), key)
                                    : std::pair(key.substr(0, dot), key.substr(dot + 1));
}

QVariant readSetting(const ThingRef& ref, const std::string& key)
{
    const auto parts = tableAndRow(key);
    if (ref.kind == ThingRef::Object && parts.first == "text")
        return variantOf(fieldNamed(textStyleFields(), parts.second).get(textStyleOf(ref.slot->scene, ref.prop())));
    if (ref.kind == ThingRef::WangSet && key == "name")
        return toScript(ref.terrainSet().name);
    std::optional<FieldValue> value;
    forEachSettingsTable([&](const char* table, const auto& fields, auto part) {
        if (ref.kind == ThingRef::Map && parts.first == table)
            value = fieldNamed(fields, parts.second).get(part(ref.slot->scene));
    });
    return variantOf(value ? *value : readThing(ref, [&](const auto& thing, const auto& fields) {
        return fieldNamed(fields, key).get(thing);
    }));
}

void writeSetting(const ThingRef& ref, const std::string& key, const QVariant& given)
{
    const auto parts = tableAndRow(key);
    const auto write = [&](auto& owner, const auto& fields, const std::string& row) {
        fieldNamed(fields, row).set(owner, checkedValue(fieldNamed(fields, row), given));
    };
    if (ref.kind == ThingRef::Object && parts.first == "text") {
        TextStyle style = textStyleOf(ref.slot->scene, ref.prop());
        write(style, textStyleFields(), parts.second);
        return setTextStyle(ref.slot->edit(), ref.id, style);
    }
    if (ref.kind == ThingRef::WangSet && key == "name") {
        ref.editTerrainSet().name = given.toString().toStdString();
        return;
    }
    bool isWritten = false;
    forEachSettingsTable([&](const char* table, const auto& fields, auto part) {
        if (ref.kind != ThingRef::Map || parts.first != table)
            return;
        write(part(ref.slot->edit()), fields, parts.second);
        isWritten = true;
    });
    if (!isWritten)
        editThing(ref, [&](auto& thing, const auto& fields) { write(thing, fields, key); });
    const bool cutsSheet = key == "tileWidth" || key == "tileHeight" || key == "margin" || key == "spacing";
    if (ref.kind == ThingRef::TilesetThing && cutsSheet && ref.tileset().isSheet())
        recutSheet(ref.editTileset());
}

/// What a Tiled file said that Terrace only keeps: the attribute at the end of a path of elements.
QVariant keptAttribute(const ThingRef& ref, const std::vector<std::string>& path)
{
    return readThing(ref, [&](const auto& thing, const auto&) {
        if constexpr (requires { thing.extras; }) {
            const Markup* markup = &*thing.extras;
            for (std::size_t i = 0; markup && i + 1 < path.size(); ++i)
                markup = files::childOf(*markup, path[i]);
            if (const std::string* text = markup && !path.empty() ? files::attributeOf(*markup, path.back()) : nullptr)
                return toScript(*text);
        }
        return QVariant();
    });
}

void keepAttribute(const ThingRef& ref, const std::string& name, const std::string& value)
{
    editThing(ref, [&](auto& thing, const auto&) {
        if constexpr (requires { thing.extras; }) {
            std::vector<Attribute>& all = thing.extras.edit().attributes;
            std::erase_if(all, [&](const Attribute& each) { return each.name == name; });
            all.push_back({name, value});
        }
    });
}

} // namespace

void addSettingNatives(Natives& natives)
{
    natives.add("setting", readSetting);
    natives.add("setSetting", writeSetting);
    natives.add("keptAttribute", keptAttribute);
    natives.add("keepAttribute", keepAttribute);
    natives.add("refuse", [](const QString& why, const QString& name) {
        throw ScriptError(why == "lacking"       ? ScriptError::tr("Terrace doesn't have %1.").arg(name)
                              : why == "fixed"   ? ScriptError::tr("%1 can't be changed.").arg(name)
                              : why == "taken"   ? ScriptError::tr("It is part of a map or a layer already.")
                              : why == "foreign" ? ScriptError::tr("It isn't part of this map or layer.")
                              : why == "unknown"
                              ? ScriptError::tr("There is no “%1”.").arg(name)
                              : ScriptError::tr("%1 is missing, or is of the wrong type.").arg(name));
    });
    natives.add("checkRange", checkRange);
}

} // namespace terrace
