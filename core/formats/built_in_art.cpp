#include "formats/built_in_art.h"

#include "formats/file_error.h"
#include "formats/paths.h"
#include "formats/safe_file.h"

#include <QCoreApplication>

namespace terrace::files {
namespace {

/// Uses a copy that is already there, and takes another name beside a file that differs.
QString copyInto(const QDir& folder, const QFileInfo& original)
{
    makeFolder(folder.path());
    const QByteArray bytes = readFile(original.filePath());
    for (int number = 1;; ++number) {
        const QFileInfo copy(folder.filePath(number == 1 ? original.fileName()
                                                         : original.completeBaseName() + '-' + QString::number(number)
                                                     + '.' + original.suffix()));
        if (!copy.exists() && !copy.isSymLink()) {
            writeFile(copy.filePath(), bytes);
            return copy.filePath();
        }
        if (copy.isFile() && copy.size() == bytes.size() && readFile(copy.filePath()) == bytes)
            return copy.filePath();
    }
}

bool usesBuiltInFiles(const Scene& scene)
{
    const auto inTileset = [](const Shared<Tileset>& tileset) {
        return isBuiltIn(tileset->sourcePath) || isBuiltIn(tileset->sheet.path)
            || std::ranges::any_of(tileset->tiles, [](const auto& tile) { return isBuiltIn(tile.second.image.path); });
    };
    return std::ranges::any_of(scene.tilesets, inTileset)
        || std::ranges::any_of(*scene.characters, [](const Character& each) { return isBuiltIn(each.sheet.path); })
        || std::ranges::any_of(scene.layers, [](const Layer& layer) { return isBuiltIn(layer.image.path); })
        || std::ranges::any_of(*scene.templates, [](const PropTemplate& source) { return isBuiltIn(source.path); });
}

} // namespace

Scene withoutBuiltInFiles(Scene scene, const QString& path)
{
    const QFileInfo file(linkTarget(path));
    // Saving into a folder that isn't there must fail, not make it.
    if (!usesBuiltInFiles(scene) || !file.absoluteDir().exists())
        return scene;
    for (Shared<Tileset>& tileset : scene.tilesets) {
        if (isBuiltIn(tileset->sourcePath) && !tileset->missing)
            tileset.edit().sourcePath.clear();
    }
    std::erase_if(scene.templates.edit(), [](const PropTemplate& source) { return isBuiltIn(source.path); });
    for (Layer& layer : scene.layers) {
        layer.props.editAll([](Prop& prop) {
            if (isBuiltIn(prop.templatePath))
                prop.templatePath.clear();
        });
    }
    const QDir folder(file.absoluteDir().filePath(file.completeBaseName() + "-art"));
    editPaths(scene, [&](std::string& used) {
        if (const QFileInfo original(QString::fromStdString(used)); isBuiltIn(used) && original.isFile())
            used = copyInto(folder, original).toStdString();
    });
    return scene;
}

} // namespace terrace::files
