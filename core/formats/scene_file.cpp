#include "formats/scene_file.h"

#include "formats/built_in_art.h"
#include "formats/linker.h"
#include "formats/overwriting.h"
#include "formats/project/scene_types.h"
#include "formats/safe_file.h"
#include "formats/scene_limits.h"
#include "formats/tiled/tiled_formats.h"
#include "formats/tiled/tilesets.h"
#include "formats/tiled/unread_parts.h"
#include "land/follower.h"
#include "model/inherited.h"
#include "model/job_scope.h"

namespace terrace {
namespace {

std::string sceneText(const Scene& scene, const SceneFormat& format, const FileJob& job)
{
    return files::inFile(job.path, [&] {
        files::checkLimits(scene);
        return format.write(files::withStoredTypes(scene, job.path), job);
    });
}

LoadedScene readScene(const QString& path, const ArtLibrary& art, Progress* progress)
{
    OpenedFile file(path, progress);
    const auto& formats = sceneFormats();
    const auto format = std::find_if(formats.rbegin(), formats.rend(),
                                     [&](const SceneFormat& each) { return each.read && each.recognises(file); });
    if (format == formats.rend())
        files::fail({}, QCoreApplication::translate("Files", "this is neither a Terrace scene nor a Tiled map"));
    LoadedScene loaded{.format = &*format};
    loaded.scene = format->read(file, {path, art, loaded.warnings, progress});
    return loaded;
}

} // namespace

LoadedScene loadScene(const QString& path, const ArtLibrary& art, Progress* progress, const Shared<TypeBook>* types)
{
    try {
        LoadedScene loaded = files::inFile(path, [&] { return readScene(path, art, progress); });
        forgetLostLayers(loaded.scene);
        files::linkTypes(loaded.scene, path, types, art, loaded.warnings);
        files::warnOfUnreadParts(loaded.scene, path, loaded.warnings);
        report(progress, 1);
        return loaded;
    } catch (const std::bad_alloc&) {
        throw FileError(path, {}, QCoreApplication::translate("Files", "there is not enough memory to open it"));
    }
}

QByteArray encodeScene(const Scene& scene, const SceneFormat& format, const QString& path, const ArtLibrary& art,
                       Progress* progress)
{
    std::vector<FileNote> notes;
    return QByteArray::fromStdString(sceneText(scene, format, {path, art, notes, progress}));
}

std::vector<FileNote> saveScene(const Scene& scene, const QString& path, const ArtLibrary& art, Progress* progress)
{
    const SceneFormat* format = formatForName(path);
    if (!format) {
        throw FileError(path, {},
                        QCoreApplication::translate("Files", "the name must end in %1").arg(writableSceneEndings()));
    }
    checkReplaceable(path, FileContent::Map, scene);
    std::vector<FileNote> notes;
    const std::string text = sceneText(files::withoutBuiltInFiles(scene, path), *format, {path, art, notes, progress});
    checkFileSize(path, std::ssize(text));
    for (const QString& cause : format->differences ? format->differences(scene, art) : QStringList())
        notes.push_back({path, {}, cause});
    report(progress, 1); // The last chance to cancel.
    writeFile(path, text);
    return notes;
}

Tileset loadTileset(const QString& path, const ArtLibrary& art)
{
    Tileset tileset = files::readTilesetFile(path);
    files::fitToArt(tileset, art);
    files::checkTileCount(tileset, path);
    return tileset;
}

void saveTileset(const Tileset& tileset)
{
    const QString path = QString::fromStdString(tileset.sourcePath);
    if (tileset.missing)
        throw FileError(path, {}, QCoreApplication::translate("Files", "a tileset that wasn't read can't be saved"));
    const JobScope uncancelled(nullptr); // The scene that counts on it has been written by now.
    checkSameContent(path, FileContent::Tileset);
    files::checkTileCount(tileset, path);
    const TilesetFormat* format = tilesetFormatForName(path);
    writeFile(path, (format ? *format : tilesetFormats().front()).write(withoutInherited(tileset)));
}

} // namespace terrace
