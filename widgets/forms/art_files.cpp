#include "forms/art_files.h"

#include "art/missing_art.h"
#include "edit/tilesets.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QImageReader>
#include <QMessageBox>

namespace terrace {
namespace {

struct ArtFiles {
    Q_DECLARE_TR_FUNCTIONS(terrace::ArtFiles)
};

QString askForArtFile(const Document& document, QWidget* parent, const QString& title, const QString& filter)
{
    return QFileDialog::getOpenFileName(parent, title, QFileInfo(document.path()).path(),
                                        filter + ";;" + ArtFiles::tr("All files (*)"));
}

QString pictureFileFilter()
{
    return ArtFiles::tr("Pictures (%1)").arg("*." + QImageReader::supportedImageFormats().join(" *."));
}

void tellArtError(const FileError& error, QWidget* parent)
{
    QMessageBox box(QMessageBox::Warning, ArtFiles::tr("The file can't be used"), error.message(), QMessageBox::Ok,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

void takeTileset(Document& document, const std::string& from, const QString& to)
{
    const ArtLibrary& art = *document.art();
    const Tileset chosen = loadTileset(to, art);
    document.edit(ArtFiles::tr("Locate tileset"), [&](Scene& scene) {
        for (const Shared<Tileset>& old : document.committed().tilesets) {
            if (!old->missing)
                continue;
            try {
                const auto along = QString::fromStdString(movedAlong(old->sourcePath, from, to.toStdString()));
                replaceTileset(scene, old->id, old->sourcePath == from ? chosen : loadTileset(along, art));
            } catch (const FileError&) {
                continue; // It isn't there, so it stays missing.
            }
        }
    });
}

void takePicture(Document& document, const std::string& from, const QString& to)
{
    loadPicture(to);
    // The files may have been put back where they were, and the library remembers them as missing.
    std::vector<std::string> stale{to.toStdString()};
    std::ranges::copy(missingArt(document.scene(), *document.art()), std::back_inserter(stale));
    document.reloadArt(stale);
    document.edit(ArtFiles::tr("Locate picture"),
                  [&](Scene& scene) { relocatePicture(scene, *document.art(), from, to.toStdString()); });
}

} // namespace

std::optional<ImageRef> askForPicture(const Document& document, QWidget* parent)
{
    const QString path = askForArtFile(document, parent, ArtFiles::tr("Choose a Picture"), pictureFileFilter());
    if (path.isEmpty())
        return std::nullopt;
    try {
        return ImageRef{.path = path.toStdString(), .size = loadPicture(path).size()};
    } catch (const FileError& error) {
        tellArtError(error, parent);
        return std::nullopt;
    }
}

std::optional<FileNote> missingFileOf(const Tileset& tileset, const ArtLibrary& art)
{
    const auto note = [](const std::string& path, FileNote::Kind kind) {
        return FileNote{.path = QString::fromStdString(path), .kind = kind};
    };
    if (tileset.missing)
        return note(tileset.sourcePath, FileNote::Kind::MissingTileset);
    if (!tileset.sheet.path.empty() && !art.image(tileset.sheet))
        return note(tileset.sheet.path, FileNote::Kind::MissingPicture);
    for (const auto& [id, tile] : tileset.tiles) {
        // Looking for the file spares decoding every picture.
        if (!tile.image.path.empty() && !QFileInfo::exists(QString::fromStdString(tile.image.path)))
            return note(tile.image.path, FileNote::Kind::MissingPicture);
    }
    return std::nullopt;
}

bool isMissing(const Document& document, const FileNote& note)
{
    const std::string path = note.path.toStdString();
    if (note.kind == FileNote::Kind::MissingTileset) {
        return std::ranges::any_of(document.scene().tilesets, [&](const Shared<Tileset>& tileset) {
            return tileset->missing && tileset->sourcePath == path;
        });
    }
    bool lacked = false;
    forEachImage(document.scene(), [&](const ImageRef& picture) {
        lacked = lacked || (picture.path == path && !document.art()->image(picture));
    });
    return lacked;
}

void locate(Document& document, const FileNote& note, QWidget* parent)
{
    const bool isTileset = note.kind == FileNote::Kind::MissingTileset;
    const QString found = askForArtFile(
        document, parent, ArtFiles::tr("Locate %1").arg(QFileInfo(note.path).fileName()),
        isTileset ? ArtFiles::tr("Tilesets (%1)").arg(tilesetPatterns() + " *.xml") : pictureFileFilter());
    if (found.isEmpty())
        return;
    try {
        (isTileset ? takeTileset : takePicture)(document, note.path.toStdString(), found);
    } catch (const FileError& error) {
        tellArtError(error, parent);
    }
}

} // namespace terrace
