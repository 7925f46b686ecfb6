#include "formats/syntax/xml.h"
#include "formats/tiled/json_form.h"
#include "formats/tiled/json_schema.h"

namespace terrace::files {
namespace {

using Kind = Json::Kind;

Node elementFrom(Json& json, std::string_view tag);

Node& childFor(Node& node, std::string_view tag)
{
    Node* found = node.child(tag);
    Node& child = found ? *found : node.add(std::string(tag));
    child.place = node.place;
    return child;
}

std::string joined(const Json& list, char separator)
{
    std::string text;
    for (const Json& item : list.items)
        text += (item.kind == Kind::Object ? std::string(item.textAt("x")) + ',' + std::string(item.textAt("y"))
                                           : item.text)
            + separator;
    return text.substr(0, text.size() - 1);
}

std::string impliedType(const Json& value)
{
    if (value.kind == Kind::Number)
        return value.text.find_first_of(".eE") == std::string::npos ? "int" : "float";
    if (value.kind == Kind::Flag)
        return "bool";
    return value.kind == Kind::Object ? "class" : value.kind == Kind::Array ? "list" : "string";
}

Node propertyFrom(const Json& entry, std::string tag);
Node membersFrom(const Json& members, const Json* types);

void setValue(Node& property, const Json& value)
{
    if (property.at("type").empty())
        property.set("type", impliedType(value));
    if (property.at("type") == "class" && value.kind == Kind::Object) {
        property.children.push_back(membersFrom(value, nullptr));
    } else if (property.at("type") == "list" && value.kind == Kind::Array) {
        for (const Json& item : value.items)
            property.children.push_back(propertyFrom(item, "item"));
    } else if (value.kind == Kind::Number && value.text.ends_with(".0")) {
        property.set("value", value.text.substr(0, value.text.size() - 2));
    } else {
        property.set("value", value.isScalar() || value.kind == Kind::Null ? value.text : writeJson(value));
    }
}

Node propertyFrom(const Json& entry, std::string tag)
{
    Node property{.tag = std::move(tag), .place = entry.place};
    for (const char* name : {"name", "type", "propertytype"})
        property.set(name, std::string(entry.textAt(name)));
    const Json* value = entry.find("value");
    if (value || entry.kind != Kind::Object)
        setValue(property, value ? *value : entry);
    return property;
}

/// The members of a class, and all properties before Tiled 1.2, are a plain object.
Node membersFrom(const Json& members, const Json* types)
{
    Node list{.tag = "properties", .place = members.place};
    for (const Json& member : members.items) {
        Node& property = list.add("property").set("name", member.key);
        property.place = member.place;
        if (types)
            property.set("type", std::string(types->textAt(member.key)));
        setValue(property, member);
    }
    return list;
}

Node propertiesFrom(const Json& properties, const Json* types)
{
    if (properties.kind == Kind::Object)
        return membersFrom(properties, types);
    properties.expect(Kind::Array);
    Node list{.tag = "properties", .place = properties.place};
    for (const Json& entry : properties.items)
        list.children.push_back(propertyFrom(entry, "property"));
    return list;
}

std::string_view layerTagOf(const Json& layer)
{
    const std::string_view type = layer.textAt("type");
    if (type != "tilelayer" && !schema::isLayer(type))
        failValue(layer.place, "type", type);
    return type == "tilelayer" ? "layer" : type;
}

bool takeList(Node& node, Json& member)
{
    const auto list = std::ranges::find_if(
        schema::lists, [&](const schema::List& each) { return each.parent == node.tag && each.key == member.key; });
    if (list == schema::lists.end())
        return false;
    const bool keyedById = list->tag == "tile" && member.kind == Kind::Object; // Before Tiled 1.2.
    if (!keyedById)
        member.expect(Kind::Array);
    for (Json& item : member.items) {
        Node child = elementFrom(item, list->tag.empty() ? std::string(layerTagOf(item)) : std::string(list->tag));
        if (keyedById)
            child.set("id", item.key);
        (list->wrapper.empty() ? node : childFor(node, list->wrapper)).children.push_back(std::move(child));
        item = {};
    }
    return true;
}

bool takeCells(Node& node, Json& member)
{
    if (member.key == "data") {
        Node& data = node.tag == "chunk" ? node : childFor(node, "data");
        if (member.kind != Kind::Text)
            member.expect(Kind::Cells);
        data.place = member.place;
        data.text = std::move(member.text);
        data.gids = std::move(member.gids);
    } else if (member.key == "chunks") {
        for (Json& chunk : member.items)
            childFor(node, "data").children.push_back(elementFrom(chunk, "chunk"));
    } else if (member.key == "encoding" || member.key == "compression") {
        childFor(node, "data").set(member.key, member.text);
    } else {
        return member.key == "startx" || member.key == "starty";
    }
    return true;
}

bool takeImage(Node& node, const Json& member)
{
    const char* name = member.key == "image" ? "source"
        : member.key == "imagewidth"         ? "width"
        : member.key == "imageheight"        ? "height"
        : member.key == "transparentcolor"   ? "trans"
                                             : nullptr;
    if (name)
        childFor(node, "image").set(name, member.text);
    return name != nullptr;
}

bool takeShape(Node& node, const Json& member)
{
    if (member.key == "polygon" || member.key == "polyline")
        childFor(node, member.key).set("points", joined(member, ' '));
    else if (!schema::holds(schema::plainShapes, member.key))
        return false;
    else if (member.text == "true")
        childFor(node, member.key);
    return true;
}

/// Before Tiled 1.2, the properties of tiles lay beside them.
void addOldTileProperties(Node& tileset, const Json& json)
{
    const Json* byTile = json.find("tileproperties");
    const Json* types = json.find("tilepropertytypes");
    for (const Json& properties : byTile ? std::span(byTile->items) : std::span<const Json>()) {
        const auto listed = std::ranges::find_if(tileset.children, [&](const Node& child) {
            return child.tag == "tile" && child.at("id") == properties.key;
        });
        Node& tile = listed != tileset.children.end() ? *listed : tileset.add("tile").set("id", properties.key);
        tile.children.push_back(membersFrom(properties, types ? types->find(properties.key) : nullptr));
    }
}

Attribute attributeFrom(Json& member)
{
    if (member.kind == Kind::Flag) {
        const auto kind = schema::holds(schema::flags, member.key) ? Attribute::Kind::Text : Attribute::Kind::Flag;
        return {member.key, member.text == "true" ? "1" : "0", kind};
    }
    if (member.kind == Kind::Text || (member.kind == Kind::Number && schema::holds(schema::numbers, member.key)))
        return {member.key, std::move(member.text)};
    member.oneLine = true;
    return {member.key, writeJson(member), member.isScalar() ? Attribute::Kind::Number : Attribute::Kind::Json};
}

/// Whether the member says nothing that the XML would say.
bool isImplied(const Node& node, const Json& member)
{
    if (member.key == "type")
        return schema::isLayer(node.tag) || node.tag == "map" || node.tag == "tileset" || node.tag == "template";
    return member.key == "propertytypes" || member.key == "tileproperties" || member.key == "tilepropertytypes";
}

bool takeStructure(Node& node, Json& member, const Json& owner)
{
    if (member.key == "properties") {
        if (member.kind != Kind::Null)
            node.children.push_back(propertiesFrom(member, owner.find("propertytypes")));
    } else if (member.kind == Kind::Object && schema::holds(schema::singles, schema::Single{node.tag, member.key})) {
        node.children.push_back(elementFrom(member, member.key));
    } else if (node.tag == "text" && member.key == "text") {
        node.text = member.text;
    } else if (member.kind == Kind::Array && (member.key == "wangid" || member.key == "terrain")) {
        node.set(member.key, joined(member, ','));
    } else if (member.key == schema::foreignXml) {
        for (const Json& element : member.items)
            node.children.push_back(parseXml(QByteArray::fromStdString(element.text)));
    } else {
        return (node.tag == "object" && takeShape(node, member)) || takeList(node, member)
            || ((node.tag == "layer" || node.tag == "chunk") && takeCells(node, member))
            || (schema::hasImage(node.tag) && takeImage(node, member));
    }
    return true;
}

Node elementFrom(Json& json, std::string_view tag)
{
    json.expect(Kind::Object);
    Node node{.tag = std::string(tag), .place = json.place};
    node.attributes.reserve(json.items.size());
    for (Json& member : json.items) {
        if (!isImplied(node, member) && !takeStructure(node, member, json))
            node.attributes.push_back(attributeFrom(member));
    }
    // An object that repeats a default overrides its template.
    for (const schema::Default& rule : schema::defaults) {
        if (tag != "object" && schema::applies(rule, tag) && node.at(rule.name) == rule.value)
            node.take(rule.name);
    }
    if (Node* data = node.child("data"); data && data->at("encoding").empty())
        data->set("encoding", "csv");
    // Only in XML do a picture layer's x and y stand in for its offset.
    if (tag == "imagelayer" && !node.has("offsetx"))
        node.set("offsetx", "0");
    if (tag == "tileset")
        addOldTileProperties(node, json);
    return node;
}

} // namespace

Node treeFromJson(Json json)
{
    std::string type(json.textAt("type"));
    if (type.empty() && json.find("tilewidth"))
        type = json.find("layers") ? "map" : "tileset";
    return type == "map" || type == "tileset" || type == "template" ? elementFrom(json, type) : Node();
}

} // namespace terrace::files
