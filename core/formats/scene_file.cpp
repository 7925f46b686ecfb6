#include "formats/scene_file.h"

#include "formats/built_in_art.h"
#include "formats/linker.h"
#include "formats/mask_list.h"
#include "formats/native/native_file.h"
#include "formats/overwriting.h"
#include "formats/safe_file.h"
#include "formats/scene_limits.h"
#include "formats/syntax/document.h"
#include "formats/syntax/xml.h"
#include "formats/tiled/differences.h"
#include "formats/tiled/json_form.h"
#include "formats/tiled/map.h"
#include "formats/tiled/tilesets.h"
#include "formats/tiled/unread_parts.h"
#include "model/job_scope.h"

namespace terrace {
namespace {

void checkTileCount(const Tileset& tileset, const QString& path)
{
    if (const QString excess = files::excessOfTiles(tileset); !excess.isEmpty())
        throw FileError(path, {}, excess);
}

std::string tiledText(files::Node root, bool asJson, const QString& path, std::vector<FileNote>& notes)
{
    if (asJson)
        return files::writeJson(files::treeToJson(std::move(root))) + '\n';
    files::XmlText xml = files::writeXml(root);
    if (!xml.whole) {
        notes.push_back(
            {path,
             {},
             QCoreApplication::translate("Files", "control characters or names that XML can't hold were left out")});
    }
    return std::move(xml.text);
}

std::string sceneText(const Scene& scene, SceneFormat format, const QString& path, const ArtLibrary& art,
                      std::vector<FileNote>& notes, Progress* progress)
{
    files::inFile(path, [&] { files::checkLimits(scene); });
    if (format == SceneFormat::Terrace)
        return files::writeNativeScene(scene, path, progress);
    for (const Shared<Tileset>& tileset : scene.tilesets)
        checkTileCount(*tileset, path);
    const bool asJson = format == SceneFormat::TiledJson;
    files::Node map = files::inFile(path, [&] { return files::writeTiledMap(scene, asJson, path, art, progress); });
    files::inFile(path, [&] { files::checkObjectPositions(map); });
    return tiledText(std::move(map), asJson, path, notes);
}

LoadedScene readScene(const QString& path, const ArtLibrary& art, Progress* progress)
{
    LoadedScene loaded;
    std::variant<files::Node, files::Json> parsed = files::parseFile(path, progress);
    files::Json* json = std::get_if<files::Json>(&parsed);
    if (json && files::isNativeScene(*json)) {
        loaded.scene = files::readNativeScene(std::move(*json), path, art, loaded.warnings, progress);
        // A sheet can outgrow the limit after the scene was saved, which must not lock the scene's author out.
        for (const Shared<Tileset>& tileset : loaded.scene.tilesets) {
            if (const QString excess = files::excessOfTiles(*tileset); !excess.isEmpty())
                loaded.warnings.push_back({path, {}, excess});
        }
        return loaded;
    }
    loaded.format = json ? SceneFormat::TiledJson : SceneFormat::Tmx;
    files::Node root = json ? files::treeFromJson(std::move(*json)) : std::move(std::get<files::Node>(parsed));
    if (!json && !(root.tag == "map" && root.has("tilewidth")) && files::isMaskList(root)) {
        loaded.format = SceneFormat::MaskList;
        loaded.scene = files::readMaskList(std::move(root), path, art, loaded.warnings);
        return loaded;
    }
    if (root.tag == "tileset")
        files::fail({}, QCoreApplication::translate("Files", "this is a tileset, not a map; add it to a scene"));
    if (root.tag != "map")
        files::fail({}, QCoreApplication::translate("Files", "this is neither a Terrace scene nor a Tiled map"));
    loaded.scene = files::readTiledMap(std::move(root), path, art, loaded.warnings, progress);
    for (const Shared<Tileset>& tileset : loaded.scene.tilesets)
        checkTileCount(*tileset, path);
    return loaded;
}

} // namespace

std::optional<SceneFormat> formatForName(const QString& path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == "terrace")
        return SceneFormat::Terrace;
    if (ending == "tmx")
        return SceneFormat::Tmx;
    return ending == "tmj" || ending == "json" ? std::optional(SceneFormat::TiledJson) : std::nullopt;
}

LoadedScene loadScene(const QString& path, const ArtLibrary& art, Progress* progress)
{
    try {
        LoadedScene loaded = files::inFile(path, [&] { return readScene(path, art, progress); });
        files::warnOfUnreadParts(loaded.scene, path, loaded.warnings);
        report(progress, 1);
        return loaded;
    } catch (const std::bad_alloc&) {
        throw FileError(path, {}, QCoreApplication::translate("Files", "there is not enough memory to open it"));
    }
}

QByteArray encodeScene(const Scene& scene, SceneFormat format, const QString& path, const ArtLibrary& art,
                       Progress* progress)
{
    std::vector<FileNote> notes;
    return QByteArray::fromStdString(sceneText(scene, format, path, art, notes, progress));
}

std::vector<FileNote> saveScene(const Scene& scene, const QString& path, const ArtLibrary& art, Progress* progress)
{
    const std::optional<SceneFormat> format = formatForName(path);
    if (!format) {
        throw FileError(path, {},
                        QCoreApplication::translate("Files", "the name must end in .terrace, .tmx, .tmj or .json"));
    }
    checkReplaceable(path, FileContent::Map, scene);
    std::vector<FileNote> notes;
    const std::string text = sceneText(files::withoutBuiltInFiles(scene, path), *format, path, art, notes, progress);
    checkFileSize(path, std::ssize(text));
    if (*format != SceneFormat::Terrace) {
        for (const QString& cause : files::differencesInTiled(scene, art))
            notes.push_back({path, {}, cause});
    }
    report(progress, 1); // The last chance to cancel.
    writeFile(path, text);
    return notes;
}

Tileset loadTileset(const QString& path, const ArtLibrary& art)
{
    Tileset tileset = files::readTilesetFile(path);
    files::fitToArt(tileset, art);
    checkTileCount(tileset, path);
    return tileset;
}

void saveTileset(const Tileset& tileset)
{
    const QString path = QString::fromStdString(tileset.sourcePath);
    if (tileset.missing)
        throw FileError(path, {}, QCoreApplication::translate("Files", "a tileset that wasn't read can't be saved"));
    const JobScope uncancelled(nullptr); // The scene that counts on it has been written by now.
    checkSameContent(path, FileContent::Tileset);
    checkTileCount(tileset, path);
    files::Node root{"tileset"};
    files::setVersion(root);
    files::writeTileset(root, tileset, files::Paths(path));
    const QString ending = QFileInfo(path).suffix().toLower();
    std::vector<FileNote> notes;
    writeFile(path, tiledText(std::move(root), ending == "tsj" || ending == "json", path, notes));
}

} // namespace terrace
