#include "images/picture_files.h"

#include "art/islands.h"
#include "edit/tilesets.h"
#include "formats/atlas_file.h"
#include "formats/file_error.h"
#include "formats/safe_file.h"
#include "images/art_loader.h"
#include "images/png_writer.h"

#include <QCollator>
#include <QCoreApplication>
#include <QDir>
#include <QDirIterator>
#include <QImageReader>
#include <QRegularExpression>
#include <QTransform>

#include <map>

namespace terrace {
namespace {

/// By the path of their picture.
using AtlasFiles = std::map<QString, AtlasFile>;

QStringList picturesUnder(const QString& folder, Progress* progress)
{
    QStringList paths = picturesInFolder(folder);
    QDirIterator inner(folder, QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDirIterator::Subdirectories);
    while (inner.hasNext() && paths.size() <= mostPictureFiles) {
        report(progress, 0);
        if (const QString path = inner.next(); !path.contains("/__MACOSX"))
            paths << picturesInFolder(path);
    }
    if (paths.isEmpty())
        throw FileError(folder, {}, QCoreApplication::translate("Files", "this folder holds no pictures"));
    return paths;
}

/// Also notes the lists of frames that are among the paths.
QStringList findPictureFiles(const QStringList& paths, AtlasFiles& atlases, Progress* progress)
{
    QStringList files;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        const bool mayBeList = file.isFile() && QStringList{"json", "xml"}.contains(file.suffix().toLower());
        if (const std::optional<AtlasFile> atlas = mayBeList ? loadAtlasFile(path) : std::nullopt) {
            atlases[atlas->picture] = *atlas;
            files << atlas->picture;
        } else {
            files << (file.isDir() ? picturesUnder(path, progress) : QStringList{file.absoluteFilePath()});
        }
        if (files.size() > mostPictureFiles) {
            throw FileError(path, {},
                            QCoreApplication::translate("Files", "more than %1 pictures can't be added at once")
                                .arg(mostPictureFiles));
        }
    }
    files.removeDuplicates();
    QCollator collator;
    collator.setNumericMode(true);
    std::sort(files.begin(), files.end(), collator);
    return files;
}

std::optional<AtlasFile> atlasBeside(const QString& picture)
{
    for (const QString& path : atlasFilesBeside(picture)) {
        try {
            if (std::optional<AtlasFile> atlas = loadAtlasFile(path))
                return atlas;
        } catch (const FileError&) {
            // A broken file of some other kind is no reason to refuse the picture.
            if (const QByteArray bytes = readFile(path); bytes.contains("\"frames\"") || bytes.contains("<SubTexture"))
                throw;
        }
    }
    return std::nullopt;
}

Tile tileOfFrame(const PackedFrame& frame, const ImageRef& image, const Picture& atlas)
{
    Tile tile{.className = frame.name,
              .image = image,
              .part = frame.part,
              .canvasSize = frame.canvasSize,
              .canvasCorner = frame.canvasCorner};
    if (frame.turned) {
        // Tiled and the engines' tile maps know no turned frames, so the tile holds an upright copy.
        const Picture upright = toPicture(toImage(atlas.copy(frame.part)).transformed(QTransform().rotate(-90)));
        tile.image = {.size = upright.size(), .embedded = encodePng(upright).toStdString()};
        tile.part = {};
    }
    return tile;
}

void addFramesOf(Tileset& tileset, const AtlasFile& atlas, const ImageRef& image, const Picture& picture)
{
    for (const PackedFrame& frame : atlas.frames) {
        if (!picture.rect().contains(frame.part)) {
            throw FileError(atlas.path, frame.place,
                            QCoreApplication::translate("Files", "it lies outside the picture, which is %1 × %2")
                                .arg(picture.width())
                                .arg(picture.height()));
        }
        if (!frame.part.isEmpty() && !addPicture(tileset, tileOfFrame(frame, image, picture))) {
            throw FileError(atlas.path, frame.place,
                            QCoreApplication::translate("Files", "a tileset can't hold so many frames"));
        }
    }
}

QString nameOfArt(const QStringList& paths, const QStringList& files)
{
    if (files.size() == 1)
        return QFileInfo(files.front()).completeBaseName();
    const QFileInfo first(paths.front());
    return (first.isDir() ? QDir(first.absoluteFilePath()) : first.absoluteDir()).dirName();
}

} // namespace

QStringList picturesInFolder(const QString& folder)
{
    static const QRegularExpression showpiece("^(preview|sample|screenshot)([^a-z].*)?$",
                                              QRegularExpression::CaseInsensitiveOption);
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns << "*." + format;
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList(patterns, QDir::Files)) {
        if (!file.completeBaseName().contains(showpiece))
            paths << file.absoluteFilePath();
    }
    return paths;
}

QStringList pictureFilesOf(const QStringList& paths, Progress* progress)
{
    AtlasFiles atlases;
    return findPictureFiles(paths, atlases, progress);
}

Tileset tilesetOfPictures(const QStringList& paths, const ArtLibrary& art, Progress* progress)
{
    AtlasFiles atlases;
    const QStringList files = findPictureFiles(paths, atlases, progress);
    Tileset tileset{.name = nameOfArt(paths, files).toStdString(), .placement = Placement::Pivot};
    for (int done = 0; const QString& file : files) {
        report(progress, done++ / static_cast<double>(files.size()));
        ImageRef image{.path = file.toStdString()};
        PicturePtr picture = art.image(image);
        // The library only says that a picture can't be had; the loader says why.
        if (!picture)
            picture = std::make_shared<const Picture>(loadPicture(file));
        image.size = picture->size();
        if (const std::optional<AtlasFile> atlas = atlases.contains(file) ? atlases[file] : atlasBeside(file))
            addFramesOf(tileset, *atlas, image, *picture);
        else
            addPicture(tileset, {.image = image});
    }
    if (tileset.tiles.empty())
        throw FileError(paths.front(), {}, QCoreApplication::translate("Files", "all its frames are empty"));
    return tileset;
}

std::vector<Rect> islandsOf(const ImageRef& image, const ArtLibrary& art, Progress* progress)
{
    const PicturePtr whole = art.image(image);
    return whole ? findIslands(*whole, progress) : std::vector<Rect>();
}

Tileset cutInto(const Tileset& picture, const ImageRef& image, std::span<const Rect> parts)
{
    Tileset cut{.name = picture.name, .placement = picture.placement};
    for (const Rect& part : parts)
        addPicture(cut, {.image = image, .part = part});
    return cut;
}

bool isUncutPicture(const Tileset& tileset)
{
    const Tile& first = tileset.tile(0);
    return tileset.tiles.size() == 1 && !first.image.path.empty() && first.part.isEmpty();
}

} // namespace terrace
