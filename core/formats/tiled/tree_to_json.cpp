#include "formats/syntax/xml.h"
#include "formats/tiled/json_form.h"
#include "formats/tiled/json_schema.h"
#include "grid/geometry.h"

namespace terrace::files {
namespace {

Json objectFor(Node& node);

/// A number if the text is one. Whole numbers keep every digit, though a double might not hold them.
Json numberOrText(std::string_view text)
{
    const std::optional<double> number = parseNumber(text);
    if (!number)
        return Json::ofText(std::string(text));
    const bool plainDigits = text.front() != '0' && text.find_first_not_of("0123456789") == std::string_view::npos;
    return plainDigits ? Json{.kind = Json::Kind::Number, .text = std::string(text)} : Json::ofNumber(*number);
}

Json valueFor(const Attribute& attribute)
{
    if (attribute.kind == Attribute::Kind::Json) {
        try {
            Json value = parseJson(attribute.value);
            value.oneLine = true;
            return value;
        } catch (const FileError&) {
            return Json::ofText(attribute.value);
        }
    }
    if (attribute.kind == Attribute::Kind::Number || schema::holds(schema::numbers, attribute.name))
        return numberOrText(attribute.value);
    if (attribute.kind == Attribute::Kind::Flag || schema::holds(schema::flags, attribute.name))
        return Json::ofFlag(attribute.value == "1" || attribute.value == "true");
    if (attribute.name != "wangid")
        return Json::ofText(attribute.value);
    Json marks = Json::array(true);
    for (const std::string_view mark : split(attribute.value, ','))
        marks.items.push_back(numberOrText(mark));
    return marks;
}

Json entryFor(const Node& property);

Json propertyValueFor(const Node& property)
{
    const std::string_view type = property.at("type");
    const std::string_view text = property.has("value") ? property.at("value") : property.text;
    if (type == "class") {
        Json members = Json::object();
        const Node* list = property.child("properties");
        for (const Node& member : list ? std::span(list->children) : std::span<const Node>()) {
            Json& value = members.add(member.at("name"), propertyValueFor(member));
            // A member has no type here, so only its point says that it is a float.
            if (value.kind == Json::Kind::Number && member.at("type") == "float"
                && value.text.find_first_of(".e") == std::string::npos)
                value.text += ".0";
        }
        return members;
    }
    if (type == "list") {
        Json items = Json::array();
        for (const Node& item : property.children)
            items.items.push_back(entryFor(item));
        return items;
    }
    if (type == "bool")
        return Json::ofFlag(!text.empty() && text != "0" && text != "false");
    return type == "int" || type == "float" || type == "object" ? numberOrText(text) : Json::ofText(std::string(text));
}

Json entryFor(const Node& property)
{
    Json entry = Json::object(true);
    if (property.tag != "item")
        entry.add("name", Json::ofText(std::string(property.at("name"))));
    entry.add("type", Json::ofText(std::string(property.has("type") ? property.at("type") : "string")));
    if (property.has("propertytype"))
        entry.add("propertytype", Json::ofText(std::string(property.at("propertytype"))));
    entry.add("value", propertyValueFor(property));
    return entry;
}

Json cellsFor(Node& holder)
{
    if (holder.gids.empty() && !holder.text.empty())
        return Json::ofText(std::move(holder.text));
    return {.kind = Json::Kind::Cells, .rowLength = holder.rowLength, .gids = std::move(holder.gids)};
}

void addCells(Json& layer, Node& data, bool endless)
{
    for (const char* name : {"encoding", "compression"}) {
        if (data.at("encoding") == "base64" && data.has(name))
            layer.add(name, Json::ofText(std::string(data.at(name))));
    }
    if (!endless) {
        layer.add("data", cellsFor(data));
        return;
    }
    Json chunks = Json::array();
    Rect bounds;
    for (Node& chunk : data.takeChildren("chunk")) {
        chunks.items.emplace_back(objectFor(chunk)).add("data", cellsFor(chunk));
        const Point corner(chunk.takeWhole("x", {}), chunk.takeWhole("y", {}));
        bounds = bounds.united(Rect::at(corner, {chunk.takeWhole("width", {}), chunk.takeWhole("height", {})}));
    }
    std::erase_if(layer.items, [](const Json& member) { return member.key == "width" || member.key == "height"; });
    layer.add("startx", Json::ofNumber(bounds.left));
    layer.add("starty", Json::ofNumber(bounds.top));
    layer.add("width", Json::ofNumber(bounds.width()));
    layer.add("height", Json::ofNumber(bounds.height()));
    layer.add("chunks", std::move(chunks));
}

void addImage(Json& owner, const Node& image)
{
    std::string source(image.at("source"));
    if (const Node* data = image.child("data"))
        source = "data:image/" + std::string(image.at("format")) + ";base64," + data->text;
    owner.add("image", Json::ofText(source));
    if (image.has("width")) {
        owner.add("imagewidth", numberOrText(image.at("width")));
        owner.add("imageheight", numberOrText(image.at("height")));
    }
    if (image.has("trans"))
        owner.add("transparentcolor", Json::ofText('#' + std::string(image.at("trans"))));
}

Json pointsFor(std::string_view text)
{
    Json points = Json::array();
    for (const std::string_view pair : split(text, ' ')) {
        if (const auto both = split(pair, ','); both.size() == 2) {
            Json& point = points.items.emplace_back(Json::object());
            point.add("x", numberOrText(both[0]));
            point.add("y", numberOrText(both[1]));
        }
    }
    return points;
}

Json& arrayIn(Json& owner, std::string_view key)
{
    Json* found = owner.find(key);
    return found ? *found : owner.add(key, Json::array());
}

bool addToList(Json& owner, const Node& parent, Node& child)
{
    const auto list = std::ranges::find_if(schema::lists, [&](const schema::List& each) {
        const std::string_view tag = each.wrapper.empty() ? each.tag : each.wrapper;
        return each.parent == parent.tag && (tag.empty() ? schema::isLayer(child.tag) : tag == child.tag);
    });
    if (list == schema::lists.end())
        return false;
    for (Node& item : list->wrapper.empty() ? std::span(&child, 1) : std::span(child.children))
        arrayIn(owner, list->key).items.push_back(objectFor(item));
    return true;
}

void addChild(Json& owner, const Node& parent, Node& child)
{
    if (child.tag == "properties") {
        for (const Node& property : child.children)
            arrayIn(owner, "properties").items.push_back(entryFor(property));
    } else if (schema::holds(schema::singles, schema::Single{parent.tag, child.tag})) {
        owner.add(child.tag, objectFor(child));
    } else if (parent.tag == "layer" && child.tag == "data") {
        addCells(owner, child, child.rowLength == 0);
    } else if (schema::hasImage(parent.tag) && child.tag == "image") {
        addImage(owner, child);
    } else if (parent.tag == "object" && schema::holds(schema::plainShapes, child.tag)) {
        owner.add(child.tag, Json::ofFlag(true));
    } else if (parent.tag == "object" && (child.tag == "polygon" || child.tag == "polyline")) {
        owner.add(child.tag, pointsFor(child.at("points")));
    } else if (!addToList(owner, parent, child)) {
        const std::string xml = writeXml(child).text;
        arrayIn(owner, schema::foreignXml).items.push_back(Json::ofText(xml.substr(xml.find('\n') + 1)));
    }
}

Json objectFor(Node& node)
{
    Json json = Json::object(node.tag == "object" || (node.children.empty() && node.tag != "chunk"));
    if (schema::isLayer(node.tag))
        json.add("type", Json::ofText(node.tag == "layer" ? "tilelayer" : node.tag));
    const bool isReference = node.has("template") || node.has("source");
    for (const schema::Default& rule : schema::defaults) {
        if (!isReference && schema::applies(rule, node.tag) && !node.has(rule.name))
            node.set(rule.name, std::string(rule.value));
    }
    json.items.reserve(node.attributes.size() + 1);
    for (const Attribute& attribute : node.attributes)
        json.add(attribute.name, valueFor(attribute));
    if (node.tag == "text")
        json.add("text", Json::ofText(node.text));
    if (node.tag == "imagelayer" && !node.child("image"))
        json.add("image", Json::ofText({}));
    for (Node& child : node.children) {
        addChild(json, node, child);
        child = {};
    }
    for (const schema::List& list : schema::lists) {
        if (list.always && list.parent == node.tag)
            arrayIn(json, list.key);
    }
    return json;
}

} // namespace

Json treeToJson(Node root)
{
    root.attributes.insert(root.attributes.begin(), {"type", root.tag});
    Json json = objectFor(root);
    json.oneLine = false;
    return json;
}

} // namespace terrace::files
