#include "formats/tiled/parts.h"

#include "formats/file_content.h"
#include "formats/tiled/json_schema.h"
#include "model/limits.h"

namespace terrace::files {
namespace {

/// Elements that a writer makes from the model. Extras only add to them, and never bring one back alone.
constexpr auto modelledParts = std::to_array<std::string_view>(
    {"data", "text", "polygon", "polyline", "ellipse", "capsule", "point", "tileoffset", "grid", "objectgroup"});

Properties propertiesIn(Node& holder, std::string_view tag, const Paths& paths, int depth);

Property propertyOf(Node& node, const Paths& paths, int depth)
{
    Property property{.name = node.takeText("name"), .customType = node.takeText("propertytype")};
    if (!node.at("type").empty())
        property.type = node.takeText("type");
    if (Node* members = node.child("properties"))
        property.members = propertiesIn(*members, "property", paths, depth + 1);
    else if (node.child("item"))
        property.members = propertiesIn(node, "item", paths, depth + 1);
    else if (property.type != "class" && property.type != "list")
        property.value = node.take("value").value_or(node.text);
    if (property.type == "file")
        locateFileValue(property, paths);
    return property;
}

Properties propertiesIn(Node& holder, std::string_view tag, const Paths& paths, int depth)
{
    if (depth > limits::nesting)
        failTooDeep(holder.place);
    Properties properties;
    for (Node& node : holder.takeChildren(tag))
        properties.push_back(propertyOf(node, paths, depth));
    return properties;
}

Node nodeOf(const Property& property, bool isItem, const Paths& paths)
{
    Node node{isItem ? "item" : "property"};
    if (!isItem)
        node.set("name", property.name);
    const bool isOnOtherMap = property.type == "object" && !property.map.empty();
    if (property.type != "string")
        node.set("type", isOnOtherMap ? "file" : property.type);
    if (!property.customType.empty())
        node.set("propertytype", property.customType);
    if (property.type == "list") {
        for (const Property& item : property.members)
            node.children.push_back(nodeOf(item, true, paths));
    } else if (property.type == "class" || !property.members.empty()) {
        addProperties(node, property.members, paths);
    } else if (isOnOtherMap) {
        node.set("value", paths.relative(property.map) + '#' + property.value);
    } else {
        node.set("value", property.type == "file" ? paths.relative(property.value) : property.value);
    }
    return node;
}

std::string embeddedBytes(std::string_view base64, Place place)
{
    std::optional<std::string> bytes = fromBase64(base64);
    if (!bytes)
        fail(place, QCoreApplication::translate("Files", "an embedded picture is damaged"));
    return std::move(*bytes);
}

void mergeMarkup(Node& node, const Markup& extras)
{
    for (const Attribute& attribute : extras.attributes) {
        // The cells' writer has had the last word on their encoding.
        const bool isSettled = node.tag == "data" && (attribute.name == "encoding" || attribute.name == "compression");
        if (!node.has(attribute.name) && !attribute.name.starts_with(notePrefix) && !isSettled)
            node.attributes.push_back(attribute);
    }
    std::vector<Node> others;
    for (const Markup& child : extras.children) {
        const bool isModelled = schema::holds(modelledParts, child.tag);
        if (Node* written = isModelled ? node.child(child.tag) : nullptr)
            mergeMarkup(*written, child);
        else if (!isModelled && !child.tag.starts_with(notePrefix))
            others.push_back(toNode(child));
    }
    node.children.insert(node.children.begin(), others.begin(), others.end());
    if (node.text.empty())
        node.text = extras.text;
}

} // namespace

Properties takeProperties(Node& owner, const Paths& paths)
{
    Properties properties;
    while (std::optional<Node> list = owner.takeChild("properties"))
        std::ranges::move(propertiesIn(*list, "property", paths, 0), std::back_inserter(properties));
    return properties;
}

void addProperties(Node& owner, const Properties& properties, const Paths& paths)
{
    if (properties.empty())
        return;
    Node& list = owner.add("properties");
    for (const Property& property : properties)
        list.children.push_back(nodeOf(property, false, paths));
}

void locateFileValue(Property& property, const Paths& paths)
{
    const std::size_t mark = property.value.rfind('#');
    const std::string file = property.value.substr(0, mark);
    const std::string id = mark != std::string::npos ? property.value.substr(mark + 1) : std::string();
    const bool endsInId = !id.empty() && id.find_first_not_of("0123456789") == std::string::npos;
    const QString name = endsInId ? QString::fromStdString(file) : QString();
    if (endsInId && (contentForName(name) == FileContent::Map || name.endsWith(".json", Qt::CaseInsensitive))) {
        property.type = "object";
        property.value = id;
        property.map = paths.locate(file);
    } else {
        property.value = paths.absolute(property.value);
    }
}

void putProperty(Properties& properties, Property property)
{
    const auto same = findByName(properties, property.name);
    (same != properties.end() ? *same : properties.emplace_back()) = std::move(property);
}

ImageRef takeImage(Node& owner, const Paths& paths)
{
    std::optional<Node> node = owner.takeChild("image");
    if (!node)
        return {};
    ImageRef image;
    const std::string source = node->takeText("source");
    constexpr std::string_view dataStart = "data:image/";
    constexpr std::string_view dataMark = ";base64,";
    if (const std::size_t mark = source.find(dataMark); source.starts_with(dataStart) && mark != std::string::npos) {
        image.embedded = embeddedBytes(std::string_view(source).substr(mark + dataMark.size()), node->place);
        node->set("format", source.substr(dataStart.size(), mark - dataStart.size()));
    } else if (const std::optional<Node> data = node->takeChild("data")) {
        image.embedded = embeddedBytes(data->text, data->place);
    } else {
        image.path = paths.locate(source);
    }
    if (!image.embedded.empty() && node->at("format") == "png")
        node->take("format");
    // Tiled writes -1 for a picture that it couldn't open.
    constexpr Range anySide{-1, limits::pictureSide};
    image.size = {std::max(0, node->takeWhole("width", anySide)), std::max(0, node->takeWhole("height", anySide))};
    image.colourKey = parseColour(node->takeText("trans"));
    image.extras = extrasFrom(std::move(*node), paths);
    return image;
}

void addImage(Node& owner, const ImageRef& image, const Paths& paths)
{
    if (image == ImageRef())
        return;
    Node& node = owner.add("image");
    if (image.embedded.empty())
        node.set("source", paths.relative(image.path));
    if (image.colourKey)
        node.set("trans", toText(*image.colourKey).substr(1));
    if (image.size != Point(0, 0))
        node.setNumber("width", image.size.x).setNumber("height", image.size.y);
    addExtras(node, image.extras, paths);
    if (!image.embedded.empty()) {
        if (!node.has("format"))
            node.set("format", "png");
        node.add("data").set("encoding", "base64").text = toBase64(image.embedded);
    }
}

std::string takeClass(Node& owner)
{
    std::string className = owner.takeText("class");
    std::string type = owner.takeText("type");
    return className.empty() ? type : className;
}

void setClass(Node& owner, const std::string& className)
{
    if (!className.empty())
        owner.set("type", className).set("class", className);
}

void setVersion(Node& root)
{
    root.set("version", "1.10").set("tiledversion", "1.10.2");
}

void dropVersion(Node& root)
{
    root.take("version");
    root.take("tiledversion");
}

Extras extrasFrom(Node rest, const Paths& paths)
{
    if (rest.attributes.empty() && rest.children.empty() && isBlank(rest.text))
        return {};
    rest.tag.clear();
    Markup markup = toMarkup(std::move(rest));
    paths.makeAbsolute(markup);
    return markup;
}

void addExtras(Node& node, const Extras& extras, const Paths& paths)
{
    Markup markup = *extras;
    paths.makeRelative(markup);
    mergeMarkup(node, markup);
}

} // namespace terrace::files
