#include "project/samples.h"

#include <QCoreApplication>

namespace terrace {

std::vector<Sample> samples()
{
    return {
        {":/samples/village.tmx", QCoreApplication::translate("Samples", "Village"),
         QCoreApplication::translate("Samples", "Isometric: houses, walls and trees")},
        {":/samples/island.tmx", QCoreApplication::translate("Samples", "Island"),
         QCoreApplication::translate("Samples", "Hex: coast, forest and mountains")},
        {":/samples/lab.tmx", QCoreApplication::translate("Samples", "Sorting lab"),
         QCoreApplication::translate("Samples", "How sorting fails, and what mends it")},
    };
}

LoadedScene loadSample(const Sample& sample, const ArtLibrary& art, Progress* progress)
{
    LoadedScene loaded = loadScene(sample.path, art, progress);
    for (Shared<Tileset>& tileset : loaded.scene.tilesets)
        tileset.edit().sourcePath.clear();
    return loaded;
}

} // namespace terrace
