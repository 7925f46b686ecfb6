#include "formats/tiled/tiled_formats.h"

#include "formats/native/native_file.h"
#include "formats/scene_limits.h"
#include "formats/syntax/xml.h"
#include "formats/tiled/differences.h"
#include "formats/tiled/json_form.h"
#include "formats/tiled/map.h"
#include "formats/tiled/tilesets.h"

namespace terrace::files {
namespace {

Scene sceneFromTree(Node root, const FileJob& job)
{
    if (root.tag == "tileset")
        fail({}, QCoreApplication::translate("Files", "this is a tileset, not a map; add it to a scene"));
    if (root.tag != "map")
        fail({}, QCoreApplication::translate("Files", "this is neither a Terrace scene nor a Tiled map"));
    Scene scene = readTiledMap(std::move(root), job.path, job.art, job.notes, job.progress);
    for (const Shared<Tileset>& tileset : scene.tilesets)
        checkTileCount(*tileset, job.path);
    return scene;
}

Node mapTree(const Scene& scene, bool forJson, const FileJob& job)
{
    for (const Shared<Tileset>& tileset : scene.tilesets)
        checkTileCount(*tileset, job.path);
    Node map = writeTiledMap(scene, forJson, job.path, job.art, job.progress);
    checkObjectPositions(map);
    return map;
}

Node tilesetTree(const Tileset& tileset)
{
    Node root{"tileset"};
    setVersion(root);
    writeTileset(root, tileset, Paths(QString::fromStdString(tileset.sourcePath)));
    return root;
}

std::string jsonTextOf(Node root)
{
    return writeJson(treeToJson(std::move(root))) + '\n';
}

std::string tmxText(const Scene& scene, const FileJob& job)
{
    XmlText xml = writeXml(mapTree(scene, false, job));
    if (!xml.whole) {
        job.notes.push_back(
            {job.path,
             {},
             QCoreApplication::translate("Files", "control characters or names that XML can't hold were left out")});
    }
    return std::move(xml.text);
}

} // namespace

SceneFormat tmxRow()
{
    return {.id = "tmx",
            .label = QT_TRANSLATE_NOOP("SaveAs", "Tiled map"),
            .endings = {"tmx"},
            .recognises = [](OpenedFile& file) { return file.xml() != nullptr; },
            .read = [](OpenedFile& file, const FileJob& job) { return sceneFromTree(std::move(*file.xml()), job); },
            .write = tmxText,
            .differences = differencesInTiled};
}

SceneFormat tiledJsonRow()
{
    const auto read = [](OpenedFile& file, const FileJob& job) {
        return sceneFromTree(treeFromJson(std::move(*file.json())), job);
    };
    return {.id = "tmj",
            .label = QT_TRANSLATE_NOOP("SaveAs", "Tiled JSON map"),
            .endings = {"tmj", "json"},
            .recognises = [](OpenedFile& file) { return file.json() && !isNativeScene(*file.json()); },
            .read = read,
            .write = [](const Scene& scene, const FileJob& job) { return jsonTextOf(mapTree(scene, true, job)); },
            .differences = differencesInTiled};
}

TilesetFormat tsxRow()
{
    return {{"tsx"}, [](const Tileset& tileset) { return writeXml(tilesetTree(tileset)).text; }};
}

TilesetFormat tilesetJsonRow()
{
    return {{"tsj", "json"}, [](const Tileset& tileset) { return jsonTextOf(tilesetTree(tileset)); }};
}

void checkTileCount(const Tileset& tileset, const QString& path)
{
    if (const QString excess = excessOfTiles(tileset); !excess.isEmpty())
        throw FileError(path, {}, excess);
}

} // namespace terrace::files
