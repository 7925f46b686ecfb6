#include "window/samples.h"

#include "formats/safe_file.h"

#include <QCoreApplication>
#include <QDir>

namespace terrace {

std::vector<Sample> samples()
{
    return {
        {":/samples/village.tmx", QCoreApplication::translate("Samples", "Village"),
         QCoreApplication::translate("Samples", "Isometric: houses, walls and trees")},
        {":/samples/island.tmx", QCoreApplication::translate("Samples", "Island"),
         QCoreApplication::translate("Samples", "Hex: coast, forest and mountains")},
    };
}

LoadedScene loadSample(const Sample& sample, const ArtLibrary& art, Progress* progress)
{
    LoadedScene loaded = loadScene(sample.path, art, progress);
    for (Shared<Tileset>& tileset : loaded.scene.tilesets)
        tileset.edit().sourcePath.clear();
    return loaded;
}

void unpackBuiltInArt(Scene& scene, const QString& scenePath)
{
    const QFileInfo file(scenePath);
    const QDir folder(file.absoluteDir().filePath(file.completeBaseName() + "-art"));
    editPaths(scene, [&](std::string& path) {
        if (!path.starts_with(":/samples/art/"))
            return;
        const QString source = QString::fromStdString(path);
        const QFileInfo copy(folder.filePath(QDir(":/samples/art").relativeFilePath(source)));
        if (!copy.exists()) {
            folder.mkpath(copy.path());
            writeFile(copy.filePath(), readFile(source));
        }
        path = copy.filePath().toStdString();
    });
}

} // namespace terrace
