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
    return to.endsWith(".tx", Qt::CaseInsensitive) ? files::writeXml(*root).text
                                                   : files::writeJson(files::treeToJson(std::move(*root))) + '\n';
}

} // namespace terrace
