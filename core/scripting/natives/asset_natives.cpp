#include "edit/tilesets.h"
#include "formats/file_content.h"
#include "formats/overwriting.h"
#include "formats/safe_file.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "scripting/extensions.h"
#include "scripting/natives/things.h"

#include <QFileInfo>
#include <QSysInfo>

namespace terrace {
namespace {

SlotPtr newMap()
{
    SlotPtr slot = scratchSlot();
    slot->scene.grid = {
        .shape = GridShape::Orthogonal, .tileWidth = 32, .tileHeight = 32, .columns = 1, .rows = 1, .roundsDown = true};
    slot->scene.nextLayerId = slot->scene.nextPropId = 1;
    slot->scene.depth.order = Order::Tiled;
    return slot;
}

void writeMap(const SlotPtr& slot, const QString& ending, const QString& path)
{
    const Scene scene = slot->finished();
    const SceneFormat* format = formatForName("map." + ending);
    if (!format)
        throw ScriptError(ScriptError::tr("There is no “%1”.").arg(ending));
    checkReplaceable(path, FileContent::Map, scene);
    writeFile(path, encodeScene(scene, *format, path, *slot->art));
}

} // namespace

void addAssetNatives(Natives& natives)
{
    natives.add("newMap", newMap);
    natives.add("slotFacts", [](const SlotPtr& slot) {
        return QVariantMap{{"path", slot->path},
                           {"number", slot->documentNumber},
                           {"isModified", slot->isModified},
                           {"isReadOnly", slot->isReadOnly}};
    });
    natives.add("snapshot", [](const SlotPtr& slot, bool isEditable) {
        return std::make_shared<SceneSlot>(SceneSlot{.scene = slot->scene,
                                                     .art = slot->art,
                                                     .selection = slot->selection,
                                                     .path = slot->path,
                                                     .isReadOnly = !isEditable});
    });
    natives.add("holdsTileset", [](const QString& path) { return contentOfFile(path) == FileContent::Tileset; });
    natives.add("holdsMap", [](const QString& path) { return contentOfFile(path) == FileContent::Map; });
    natives.add("readMap", [](const QString& path) {
        const auto art = makeArtLibrary();
        return std::make_shared<SceneSlot>(SceneSlot{.scene = loadScene(path, *art).scene, .art = art});
    });
    natives.add("writeMap", writeMap);
    natives.add("readTileset", [](const SlotPtr& slot, const QString& path) {
        return addTileset(slot->edit(), loadTileset(QFileInfo(path).absoluteFilePath(), *slot->art));
    });
    natives.add("writeTileset", [](const ThingRef& ref, const QString& path) {
        Tileset tileset = ref.tileset();
        tileset.sourcePath = QFileInfo(path).absoluteFilePath().toStdString();
        saveTileset(tileset);
    });
    natives.add("programFacts", [] {
        const QString processor = QSysInfo::buildCpuArchitecture();
        const QString kernel = QSysInfo::kernelType();
        return QVariantMap{{"version", QCoreApplication::applicationVersion()},
                           {"qtVersion", qVersion()},
                           {"platform",
                            kernel == "winnt"        ? "windows"
                                : kernel == "darwin" ? "macos"
                                                     : kernel},
                           {"arch", processor == "x86_64" ? "x64" : processor},
                           {"applicationDirPath", QCoreApplication::applicationDirPath()},
                           {"extensionsPath", usersExtensionsFolder()}};
    });
}

} // namespace terrace
