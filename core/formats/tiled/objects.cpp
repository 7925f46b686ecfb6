#include "formats/tiled/objects.h"

#include "formats/tiled/settings.h"
#include "model/limits.h"

#include <limits>
#include <utility>

namespace terrace::files {
namespace {

const Spellings& objectSpellings()
{
    static const Spellings spellings{
        {"name", "name"},
        {"x", "x", true},
        {"y", "y", true},
        {"width", "width"},
        {"height", "height"},
        {"rotation", "rotation"},
        {.attribute = "opacity", .key = "opacity", .lenient = true},
        {"visible", "visible"},
    };
    return spellings;
}

constexpr std::array<std::pair<PropShape, const char*>, 6> shapeTags{{
    {PropShape::Ellipse, "ellipse"},
    {PropShape::Capsule, "capsule"},
    {PropShape::Point, "point"},
    {PropShape::Polygon, "polygon"},
    {PropShape::Path, "polyline"},
    {PropShape::Text, "text"},
}};

/// The note that an attribute overrides the template, though with the same value.
std::string overrideNote(std::string_view key)
{
    return std::string(notePrefix).append(key);
}

bool isPinned(const Prop& prop, std::string_view key)
{
    return attributeOf(*prop.extras, overrideNote(key)) != nullptr;
}

/// The same for a custom property. A name may hold anything, so this note is an element.
Markup propertyNote(const std::string& name)
{
    return {.tag = overrideNote("property"), .attributes = {{"name", name}}};
}

std::vector<Vec2> takePoints(Node& shape)
{
    constexpr Range anywhere{-limits::pixelCoordinate, limits::pixelCoordinate};
    std::string text = shape.takeText("points");
    std::ranges::replace_if(text, isSpace, ' ');
    std::vector<Vec2> points;
    for (const std::string_view pair : split(text, ' ')) {
        if (pair.empty())
            continue;
        const auto both = split(pair, ',');
        if (both.size() != 2)
            failValue(shape.place, "points", pair);
        const double x = readNumber(shape.place, "points", both[0], anywhere);
        points.emplace_back(x, readNumber(shape.place, "points", both[1], anywhere));
    }
    return points;
}

/// Returns whether the node had one.
bool takeShape(Node& node, Prop& prop)
{
    bool found = false;
    for (const auto& [shape, tag] : shapeTags) {
        if (std::optional<Node> element = node.takeChild(tag)) {
            prop.shape = shape;
            prop.points = takePoints(*element);
            prop.text = shape == PropShape::Text ? std::exchange(element->text, {}) : std::string();
            node.keep(std::move(*element));
            found = true;
        }
    }
    return found;
}

bool hasSameShape(const Prop& a, const Prop& b)
{
    return a.shape == b.shape && a.points == b.points && a.text == b.text;
}

void addShape(Node& node, const Prop& prop)
{
    const auto entry = std::ranges::find(shapeTags, prop.shape, [](const auto& each) { return each.first; });
    if (entry == shapeTags.end())
        return;
    Node& element = node.add(entry->second);
    if (prop.shape == PropShape::Text)
        element.text = prop.text;
    if (prop.shape == PropShape::Polygon || prop.shape == PropShape::Path) {
        std::string points;
        for (const Vec2 point : prop.points)
            points += (points.empty() ? "" : " ") + numberText(point.x) + ',' + numberText(point.y);
        element.set("points", std::move(points));
    }
}

bool hasArea(Vec2 size)
{
    return size.x > 0 && size.y > 0;
}

Properties ownProperties(const Prop& prop, const Prop& base)
{
    Properties own = prop.properties;
    std::erase_if(own, [&](const Property& property) {
        return std::ranges::count(base.properties, property) > 0
            && std::ranges::count(prop.extras->children, propertyNote(property.name)) == 0;
    });
    return own;
}

Properties withInherited(Properties own, const Prop& base)
{
    if (base.properties.empty())
        return own;
    Properties all = base.properties;
    for (Property& property : own)
        putProperty(all, std::move(property));
    return all;
}

/// An instance can replace what its template says, but can't take it away.
bool canOverride(const Prop& prop, const Prop& base)
{
    const bool losesSetting = std::ranges::any_of(propFields(), [&](const Field<Prop>& field) {
        return field.optional && field.get(prop).index() == 0 && field.get(base).index() != 0;
    });
    const bool losesProperty = std::ranges::any_of(base.properties, [&](const Property& property) {
        return findByName(prop.properties, property.name) == prop.properties.end();
    });
    const bool losesShape = prop.shape != base.shape && (prop.shape == PropShape::Rectangle || base.tile);
    const bool losesSize = prop.size != base.size && !hasArea(prop.size) && base.size != Vec2(0, 0);
    const bool losesName =
        (prop.name.empty() && !base.name.empty()) || (prop.className.empty() && !base.className.empty());
    return !losesSetting && !losesProperty && !losesShape && !losesSize && !losesName;
}

Node objectNode(const Prop& prop, const Prop& base, bool isInstance, const GidTable* gids, const Paths& paths)
{
    Node node{"object"};
    node.attributes.reserve(objectSpellings().size());
    if (prop.id != 0)
        node.setNumber("id", prop.id);
    if (isInstance)
        node.set("template", paths.relative(prop.templatePath));
    if (gids && prop.shape == PropShape::Tile && (prop.tile != base.tile || isPinned(prop, "tile")))
        node.setNumber("gid", gids->gidOf(prop.tile));
    if (prop.className != base.className || isPinned(prop, "class"))
        setClass(node, prop.className);
    setAttributes(node, objectSpellings(), propFields(), prop, base);
    if (isInstance) {
        for (const Spelling& spelling : objectSpellings()) {
            const Field<Prop>& field = *findField(propFields(), spelling.key);
            if (isPinned(prop, spelling.key) && !node.has(spelling.attribute))
                node.set(spelling.attribute, attributeText(field.get(prop), spelling, field));
        }
        if (node.has("width") || node.has("height"))
            node.setNumber("width", prop.size.x).setNumber("height", prop.size.y);
    }
    Properties properties = ownProperties(prop, base);
    lowerSettings(propFields(), prop, base, prop.extras, properties);
    addProperties(node, properties, paths);
    if (!hasSameShape(prop, base) || isPinned(prop, "shape") || childOf(*prop.extras, "text"))
        addShape(node, prop);
    addExtras(node, prop.extras, paths);
    return node;
}

} // namespace

const Prop& plainObject()
{
    static const Prop plain{.shape = PropShape::Rectangle};
    return plain;
}

Prop readObject(Node& node, const Prop& base, const GidTable* gids, const Paths& paths)
{
    Prop prop = base;
    prop.id = node.takeWhole("id", {0, coordinateLimit});
    prop.templatePath = paths.locate(node.takeText("template"));
    prop.position = {0, 0};
    const bool isInstance = !prop.templatePath.empty();
    const auto pinIf = [&](bool repeatsTemplate, std::string_view key) {
        if (isInstance && repeatsTemplate)
            node.set(overrideNote(key), "1");
    };
    if (std::string className = takeClass(node); !className.empty()) {
        pinIf(className == base.className, "class");
        prop.className = std::move(className);
    }

    const Node stated{.attributes = isInstance ? node.attributes : std::vector<Attribute>()};
    takeAttributes(node, objectSpellings(), propFields(), prop);
    const bool sizeOverrides = stated.has("width") && stated.has("height") && hasArea(prop.size);
    if (!sizeOverrides && base.size != Vec2(0, 0))
        prop.size = base.size;
    for (const Spelling& spelling : objectSpellings()) {
        if (spelling.always || stated.at(spelling.attribute).empty())
            continue;
        const Field<Prop>& field = *findField(propFields(), spelling.key);
        pinIf(field.get(prop) == field.get(base), spelling.key);
    }

    pinIf(takeShape(node, prop) && hasSameShape(prop, base), "shape");
    if (gids) {
        const double gid = node.takeNumber("gid", {0, std::numeric_limits<std::uint32_t>::max()});
        if (const TileRef tile = gids->tileOf(static_cast<std::uint32_t>(gid), node.place)) {
            pinIf(tile == base.tile, "tile");
            prop.tile = tile;
        }
        prop.shape = prop.tile ? PropShape::Tile : prop.shape;
    }
    takeRest(node, propFields(), prop, paths);
    for (const Property& property : prop.properties) {
        if (std::ranges::count(base.properties, property) > 0)
            prop.extras.edit().children.push_back(propertyNote(property.name));
    }
    prop.properties = withInherited(std::move(prop.properties), base);
    return prop;
}

Node writeObject(const Prop& prop, const Prop& base, const GidTable* gids, const Paths& paths)
{
    const bool isInstance = !prop.templatePath.empty() && canOverride(prop, base);
    Node node = objectNode(prop, isInstance ? base : plainObject(), isInstance, gids, paths);
    // Words of its own still have the template's style.
    if (const Markup* style = childOf(*base.extras, "text"); style && !childOf(*prop.extras, "text"))
        addExtras(node, Markup{.children = {*style}}, paths);
    return node;
}

void followTemplate(Prop& prop, const Prop& before, const Prop& now)
{
    const Prop old = prop;
    for (const Field<Prop>& field : propFields()) {
        const bool pinned = wasStated(field, prop.extras) || isPinned(old, field.key);
        if (!pinned && field.get(old) == field.get(before))
            field.set(prop, field.get(now));
    }
    prop.position = old.position;
    prop.size = old.size == before.size ? prop.size : old.size;
    prop.tile = old.tile == before.tile && !isPinned(old, "tile") ? now.tile : old.tile;
    prop.points = old.points == before.points && !isPinned(old, "shape") ? now.points : old.points;
    prop.text = isPinned(old, "shape") ? old.text : prop.text;
    prop.shape = prop.tile ? PropShape::Tile : prop.shape;
    prop.properties = withInherited(ownProperties(old, before), now);
}

} // namespace terrace::files
