#pragma once

#include "formats/syntax/fault.h"
#include "formats/syntax/text.h"
#include "model/property.h"

namespace terrace::files {

/// An XML element. Readers take out what they understand, and what is left becomes a thing's Extras.
struct Node {
    std::string tag{};
    std::vector<Attribute> attributes{};
    std::vector<Node> children{};
    std::string text{};
    Place place{};
    Gids gids{}; ///< The cells of a `data` or `chunk`, unless they are in `text`.
    int rowLength = 0; ///< How many `gids` are written to a line; 0 on a `data` that holds chunks.

    const std::string* find(std::string_view name) const;
    bool has(std::string_view name) const { return find(name) != nullptr; }
    /// Empty for an attribute that is absent.
    std::string_view at(std::string_view name) const;
    Node* child(std::string_view childTag);
    const Node* child(std::string_view childTag) const;

    std::optional<std::string> take(std::string_view name);
    std::string takeText(std::string_view name) { return take(name).value_or(std::string()); }
    int takeWhole(std::string_view name, Range range, int fallback = 0);
    double takeNumber(std::string_view name, Range range, double fallback = 0);
    /// Fails unless the attribute is there.
    void require(std::string_view name) const;
    std::optional<Node> takeChild(std::string_view childTag);
    std::vector<Node> takeChildren(std::string_view childTag);
    /// Puts back a child that was taken, if anything is left in it.
    void keep(Node rest);

    Node& set(std::string_view name, std::string value);
    Node& setNumber(std::string_view name, double value) { return set(name, numberText(value)); }
    /// The reference is good until the next child is added.
    Node& add(std::string childTag) { return children.emplace_back(Node{std::move(childTag)}); }
};

/// Null where there is none.
const std::string* attributeOf(const Markup& markup, std::string_view name);
const Markup* childOf(const Markup& markup, std::string_view tag);

Markup toMarkup(Node node);
Node toNode(const Markup& markup);

} // namespace terrace::files
