#include "formats/template_file.h"

#include "formats/paths.h"
#include "formats/syntax/xml.h"
#include "formats/tiled/json_form.h"
#include "formats/tiled/tilesets.h"

namespace terrace {
namespace {

void editStoredPaths(files::Node& node, const std::function<void(std::string&)>& change)
{
    const std::string_view name = node.tag == "tileset"     ? "source"
        : node.at("type") == "file" && node.tag != "object" ? "value"
                                                            : "";
    for (Attribute& attribute : node.attributes) {
        if (attribute.name == name && !attribute.value.empty())
            change(attribute.value);
    }
    for (files::Node& child : node.children)
        editStoredPaths(child, change);
}

/// `owner` is the class of the object or the property that holds the node.
bool renameIn(files::Node& node, const TypeRename& rename, std::string owner)
{
    const bool isProperty = node.tag == "property";
    const std::string className(node.tag == "object" ? node.at(node.has("class") ? "class" : "type")
                                                     : node.at("propertytype"));
    bool changed = false;
    for (Attribute& attribute : node.attributes) {
        const std::string& name = attribute.name;
        const bool namesIt = rename.kind == TypeRename::Kind::Type
            ? name == "propertytype" || (node.tag == "object" && (name == "class" || name == "type"))
            : rename.kind == TypeRename::Kind::Field ? isProperty && name == "name" && owner == rename.owner
                                                     : isProperty && name == "value" && className == rename.owner;
        if (namesIt && attribute.value == rename.from) {
            attribute.value = rename.to;
            changed = true;
        }
    }
    owner = node.tag == "object" || isProperty ? className : owner;
    for (files::Node& child : node.children)
        changed = renameIn(child, rename, owner) || changed;
    return changed;
}

std::string textOfTemplate(files::Node root, const QString& path)
{
    return path.endsWith(".tx", Qt::CaseInsensitive) ? files::writeXml(root).text
                                                     : files::writeJson(files::treeToJson(std::move(root))) + '\n';
}

} // namespace

std::optional<std::string> templateWithPaths(const QString& from, const QString& to,
                                             const std::function<void(std::string&)>& change)
{
    std::optional<files::Node> root = files::readTiledFile(from, "template");
    const files::Paths before(from);
    const files::Paths after(to);
    bool changed = false;
    const auto restore = [&](std::string& stored) {
        std::string path = before.locate(stored);
        const std::string plain = before.relative(path);
        change(path);
        if (std::string now = after.relative(path); now != plain) {
            stored = std::move(now);
            changed = true;
        }
    };
    if (root)
        editStoredPaths(*root, restore);
    if (!changed)
        return std::nullopt;
    return textOfTemplate(std::move(*root), to);
}

std::optional<std::string> templateWithRenames(const QString& path, std::span<const TypeRename> renames)
{
    std::optional<files::Node> root = files::readTiledFile(path, "template");
    bool changed = false;
    for (const TypeRename& rename : renames)
        changed = (root && renameIn(*root, rename, {})) || changed;
    return changed ? std::optional(textOfTemplate(std::move(*root), path)) : std::nullopt;
}

} // namespace terrace
