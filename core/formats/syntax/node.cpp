#include "formats/syntax/node.h"

#include <algorithm>

namespace terrace::files {
namespace {

template <typename List, typename Member>
auto* firstNamed(List& list, std::string_view name, Member member)
{
    const auto found = std::ranges::find(list, name, member);
    return found != list.end() ? &*found : nullptr;
}

} // namespace

const std::string* Node::find(std::string_view name) const
{
    const Attribute* found = firstNamed(attributes, name, &Attribute::name);
    return found ? &found->value : nullptr;
}

std::string_view Node::at(std::string_view name) const
{
    const std::string* value = find(name);
    return value ? *value : std::string_view();
}

Node* Node::child(std::string_view childTag)
{
    return firstNamed(children, childTag, &Node::tag);
}

const Node* Node::child(std::string_view childTag) const
{
    return firstNamed(children, childTag, &Node::tag);
}

std::optional<std::string> Node::take(std::string_view name)
{
    const auto found = std::ranges::find(attributes, name, &Attribute::name);
    if (found == attributes.end())
        return std::nullopt;
    std::string value = std::move(found->value);
    attributes.erase(found);
    return value;
}

int Node::takeWhole(std::string_view name, Range range, int fallback)
{
    const std::string value = takeText(name);
    return value.empty() ? fallback : readWhole(place, name, value, range);
}

double Node::takeNumber(std::string_view name, Range range, double fallback)
{
    const std::string value = takeText(name);
    return value.empty() ? fallback : readNumber(place, name, value, range);
}

void Node::require(std::string_view name) const
{
    if (at(name).empty())
        fail(place, QCoreApplication::translate("Files", "\"%1\" has no \"%2\"").arg(excerpt(tag), excerpt(name)));
}

std::optional<Node> Node::takeChild(std::string_view childTag)
{
    const auto found = std::ranges::find(children, childTag, &Node::tag);
    if (found == children.end())
        return std::nullopt;
    Node taken = std::move(*found);
    children.erase(found);
    return taken;
}

std::vector<Node> Node::takeChildren(std::string_view childTag)
{
    std::vector<Node> taken;
    std::vector<Node> others;
    for (Node& each : children)
        (each.tag == childTag ? taken : others).push_back(std::move(each));
    children = std::move(others);
    return taken;
}

void Node::keep(Node rest)
{
    if (!rest.attributes.empty() || !rest.children.empty())
        children.push_back(std::move(rest));
}

Node& Node::set(std::string_view name, std::string value)
{
    if (Attribute* found = firstNamed(attributes, name, &Attribute::name))
        found->value = std::move(value);
    else
        attributes.push_back({std::string(name), std::move(value)});
    return *this;
}

const std::string* attributeOf(const Markup& markup, std::string_view name)
{
    const Attribute* found = firstNamed(markup.attributes, name, &Attribute::name);
    return found ? &found->value : nullptr;
}

const Markup* childOf(const Markup& markup, std::string_view tag)
{
    return firstNamed(markup.children, tag, &Markup::tag);
}

Markup toMarkup(Node node)
{
    Markup markup{std::move(node.tag), std::move(node.attributes)};
    if (!isBlank(node.text))
        markup.text = std::move(node.text);
    for (Node& child : node.children)
        markup.children.push_back(toMarkup(std::move(child)));
    return markup;
}

Node toNode(const Markup& markup)
{
    Node node{.tag = markup.tag, .attributes = markup.attributes, .text = markup.text};
    for (const Markup& child : markup.children)
        node.children.push_back(toNode(child));
    return node;
}

} // namespace terrace::files
