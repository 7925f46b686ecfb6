#include "formats/project/scene_types.h"
#include "formats/project/stored_project.h"
#include "formats/tiled/json_form.h"
#include "formats/tiled/parts.h"

namespace terrace::files {
namespace {

/// The project's property that holds what Tiled's classes have no place for.
constexpr const char* typeExtrasProperty = "terrace.types";

/// A member of a class is spelt as a map's property is, but for the letter case of one key.
Property memberFromJson(Json member, const Paths& paths)
{
    member.expect(Json::Kind::Object);
    if (Json* typeName = member.find("propertyType"))
        typeName->key = "propertytype";
    Json holder = Json::object();
    holder.add("type", Json::ofText("tileset"));
    holder.add("properties", Json::array()).items.push_back(std::move(member));
    Node node = treeFromJson(std::move(holder));
    return takeProperties(node, paths).at(0);
}

Json memberToJson(const Property& property, const Paths& paths)
{
    Node holder{"tileset"};
    addProperties(holder, {property}, paths);
    Json member = treeToJson(std::move(holder)).find("properties")->items.at(0);
    if (Json* typeName = member.find("propertytype"))
        typeName->key = "propertyType";
    return member;
}

bool namesUse(const Json& use)
{
    return use.text == "object";
}

int tiledIdOf(const Json& entry)
{
    const Json* id = entry.find("id");
    return id ? readWhole(id->place, "id", id->text, {0, 1e9}) : 0;
}

bool isClassEntry(const Json& entry)
{
    return entry.textAt("type") == "class";
}

/// Before Tiled 1.8 every entry was an enum.
bool isEnumEntry(const Json& entry)
{
    return entry.textAt("type") == "enum" || !entry.find("type");
}

EnumType enumFromJson(const Json& entry)
{
    EnumType type{.name = std::string(entry.textAt("name")),
                  .storesNumber = entry.textAt("storageType") == "int",
                  .isFlags = entry.textAt("valuesAsFlags") == "true",
                  .tiledId = tiledIdOf(entry)};
    for (const Json& value : itemsAt(entry, "values"))
        type.values.push_back(value.text);
    return type;
}

ThingType classFromJson(const Json& entry, const TypeBook& enums, const Paths& paths)
{
    ThingType type{.name = std::string(entry.textAt("name")), .tiledId = tiledIdOf(entry)};
    type.colour = parseColour(entry.textAt("color")).value_or(type.colour);
    type.isPlaceable = !entry.find("useAs") || std::ranges::any_of(itemsAt(entry, "useAs"), namesUse);
    for (const Json& member : itemsAt(entry, "members")) {
        const Property property = memberFromJson(member, paths);
        TypeField field{.name = property.name, .kind = kindOf(enums, property), .typeName = property.customType};
        if (property.value != blankValue(enums, field.kind, field.typeName).value)
            field.preset.value = property.value;
        field.preset.members = property.members;
        field.preset.map = property.map;
        type.fields.push_back(std::move(field));
    }
    return type;
}

/// Of each type that has any, what Tiled can't hold.
TypeBook extrasOfTypes(const TypeBook& book)
{
    TypeBook extras;
    for (const ThingType& type : book.types) {
        ThingType extra{.name = type.name,
                        .picture = type.picture,
                        .icon = type.icon,
                        .isArea = type.isArea,
                        .onlyOne = type.onlyOne};
        for (TypeField field : type.fields) {
            field.preset = {};
            const bool isOurKind = field.kind != kindOf(book, blankValue(book, field.kind, field.typeName));
            if (isOurKind || field.itemKind != ValueKind::Text || field.minimum || field.maximum || field.isDoor)
                extra.fields.push_back(std::move(field));
        }
        if (extra != ThingType{.name = type.name})
            extras.types.push_back(std::move(extra));
    }
    return extras;
}

/// A member that has got another type in Tiled since has nothing to do with its old extras.
void addExtrasToTypes(TypeBook& book, const TypeBook& extras)
{
    for (ThingType& type : book.types) {
        const ThingType* extra = extras.type(type.name);
        if (!extra)
            continue;
        type.picture = extra->picture;
        type.icon = extra->icon;
        type.isArea = extra->isArea;
        type.onlyOne = extra->onlyOne;
        for (TypeField& field : type.fields) {
            const TypeField* more = extra->field(field.name);
            if (more && blankValue(book, more->kind, more->typeName) == blankValue(book, field.kind, field.typeName)) {
                Property preset = std::move(field.preset);
                field = *more;
                field.preset = std::move(preset);
            }
        }
    }
}

bool isTypeExtras(const Json& property)
{
    return property.textAt("name") == typeExtrasProperty;
}

void putMembers(Json& object, const Json& members)
{
    for (const Json& member : members.items)
        putMember(object, member.key, member);
}

Json textList(const std::vector<std::string>& texts)
{
    Json list = Json::array(true);
    std::ranges::transform(texts, std::back_inserter(list.items), Json::ofText);
    return list;
}

void updateEnumEntry(Json& entry, const EnumType& type)
{
    putMember(entry, "type", Json::ofText("enum"));
    putMember(entry, "storageType", Json::ofText(type.storesNumber ? "int" : "string"));
    putMember(entry, "values", textList(type.values));
    putMember(entry, "valuesAsFlags", Json::ofFlag(type.isFlags));
}

/// `old` is the book that the file held.
void updateClassEntry(Json& entry, const ThingType& type, const TypeBook& book, const TypeBook& old, const Paths& paths)
{
    const ThingType* was = old.type(entry.textAt("name"));
    putMember(entry, "type", Json::ofText("class"));
    if (!was || was->colour != type.colour)
        putMember(entry, "color", Json::ofText(QString("#%1").arg(type.colour.argb, 8, 16, QChar('0')).toStdString()));
    if (!was || was->isPlaceable != type.isPlaceable) {
        if (!entry.find("useAs"))
            entry.add("useAs",
                      textList({"property", "map", "layer", "tile", "tileset", "wangcolor", "wangset", "project"}));
        std::vector<Json>& uses = entry.find("useAs")->items;
        std::erase_if(uses, namesUse);
        if (type.isPlaceable)
            uses.push_back(Json::ofText("object"));
    }
    Json members = Json::array();
    const std::span<const Json> oldMembers = itemsAt(entry, "members");
    for (const TypeField& field : type.fields) {
        const auto found =
            std::ranges::find(oldMembers, field.name, [](const Json& each) { return each.textAt("name"); });
        Json& member = members.items.emplace_back(found != oldMembers.end() ? *found : Json::object());
        const TypeField* oldField = was ? was->field(field.name) : nullptr;
        if (oldField && defaultOf(old, *oldField) == defaultOf(book, field))
            continue;
        std::erase_if(member.items, [](const Json& each) { return each.key == "propertyType"; });
        putMembers(member, memberToJson(defaultOf(book, field), paths));
    }
    putMember(entry, "members", std::move(members));
}

void updateTypeEntries(Json& root, const TypeBook& book, const TypeBook& old, const Paths& paths)
{
    const std::span<const Json> stored = itemsAt(root, "propertyTypes");
    std::vector<Json> entries(stored.begin(), stored.end());
    std::vector<bool> isKept;
    int nextId = 1;
    for (const Json& entry : entries) {
        isKept.push_back(!isClassEntry(entry) && !isEnumEntry(entry));
        nextId = std::max(nextId, tiledIdOf(entry) + 1);
    }
    const auto update = [&](const auto& type, const auto& isOfKind, const auto& change) {
        std::size_t at = 0;
        const auto isIt = [&](const Json& entry) {
            return isOfKind(entry)
                && (type.tiledId ? tiledIdOf(entry) == type.tiledId : entry.textAt("name") == type.name);
        };
        while (at < entries.size() && (isKept[at] || !isIt(entries[at])))
            ++at;
        if (at == entries.size()) {
            entries.emplace_back(Json::object()).add("id", Json::ofNumber(nextId++));
            isKept.push_back(true);
        }
        isKept[at] = true;
        change(entries[at]);
        putMember(entries[at], "name", Json::ofText(type.name));
    };
    for (const EnumType& type : book.enums)
        update(type, isEnumEntry, [&](Json& entry) { updateEnumEntry(entry, type); });
    for (const ThingType& type : book.types)
        update(type, isClassEntry, [&](Json& entry) { updateClassEntry(entry, type, book, old, paths); });
    Json list = Json::array();
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (isKept[i])
            list.items.push_back(std::move(entries[i]));
    }
    putMember(root, "propertyTypes", std::move(list));
}

} // namespace

StoredProject readTiledProject(const Json& root, const Paths& paths)
{
    root.expect(Json::Kind::Object);
    StoredProject project;
    for (const Json& folder : itemsAt(root, "folders")) {
        folder.expect(Json::Kind::Text);
        project.folders.push_back(folder.text);
    }
    TypeBook& book = project.types;
    for (const Json& entry : itemsAt(root, "propertyTypes")) {
        entry.expect(Json::Kind::Object);
        if (isEnumEntry(entry))
            book.enums.push_back(enumFromJson(entry));
    }
    for (const Json& entry : itemsAt(root, "propertyTypes")) {
        if (isClassEntry(entry))
            book.types.push_back(classFromJson(entry, book, paths));
    }
    const std::span<const Json> properties = itemsAt(root, "properties");
    if (const auto extras = std::ranges::find_if(properties, isTypeExtras); extras != properties.end()) {
        try {
            addExtrasToTypes(book, readTypesText(extras->textAt("value"), paths));
        } catch (const FileError& error) {
            fail(extras->place, QString("%1: %2").arg(typeExtrasProperty, error.note().cause));
        }
    }
    for (ThingType& type : book.types) {
        for (TypeField& field : type.fields) {
            Properties preset{defaultOf(book, field)};
            typeMembers(preset, book, paths);
            field.preset.members = std::move(preset.front().members);
        }
    }
    return project;
}

void updateTiledProject(Json& root, const StoredProject& project, const Paths& paths)
{
    const StoredProject old = readTiledProject(root, paths);
    if (project.folders != old.folders)
        putMember(root, "folders", textList(project.folders));
    updateTypeEntries(root, project.types, old.types, paths);

    const TypeBook extras = extrasOfTypes(project.types);
    const std::span<const Json> stored = itemsAt(root, "properties");
    Json properties = Json::array();
    std::ranges::remove_copy_if(stored, std::back_inserter(properties.items), isTypeExtras);
    if (!extras.isEmpty())
        properties.items.push_back(
            memberToJson({.name = typeExtrasProperty, .value = writeTypesText(extras, paths)}, paths));
    if (!properties.items.empty() || root.find("properties"))
        putMember(root, "properties", std::move(properties));
}

} // namespace terrace::files
