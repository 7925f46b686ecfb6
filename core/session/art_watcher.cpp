#include "session/art_watcher.h"

#include "art/missing_art.h"
#include "formats/paths.h"
#include "formats/scene_limits.h"
#include "model/sheet_resize.h"
#include "session/document.h"

#include <QFileInfo>

#include <utility>

namespace terrace {

ArtWatcher::ArtWatcher(Document& document)
    : QObject(&document)
    , m_document(document)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &ArtWatcher::reload);
    m_lookout.setInterval(500);
    connect(&m_lookout, &QTimer::timeout, this, &ArtWatcher::lookForAbsent);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
        m_changed << path;
        m_pause.start();
    });
    connect(&document, &Document::sceneChanged, this, [this](const SceneDiff& changed) {
        if ((changed.tilesets || changed.layers) && !m_document.hasDraft())
            watchPictures();
    });
    watchPictures();
}

void ArtWatcher::watchPictures()
{
    const QStringList listed = m_watcher.files();
    const QSet<QString> watched(listed.begin(), listed.end());
    const QSet<QString> wasAbsent = std::exchange(m_absent, {});
    forEachImage(m_document.scene(), [&](const ImageRef& image) {
        const QString path = QString::fromStdString(image.path);
        if (path.isEmpty() || files::isBuiltIn(image.path) || watched.contains(path))
            return;
        if (wasAbsent.contains(path) || !QFileInfo::exists(path))
            m_absent << path;
        else
            m_watcher.addPath(path);
    });
    if (m_absent.isEmpty())
        m_lookout.stop();
    else if (!m_lookout.isActive())
        m_lookout.start();
}

void ArtWatcher::lookForAbsent()
{
    for (const QString& path : m_absent.values()) {
        // Asking a server that is away would hold up the window.
        if (files::isOnNetwork(path.toStdString()) || !QFileInfo::exists(path))
            continue;
        m_absent.remove(path);
        m_changed << path;
        m_pause.start();
    }
}

void ArtWatcher::reload()
{
    if (m_document.hasDraft())
        return m_pause.start();
    std::vector<std::string> paths;
    for (const QString& path : std::exchange(m_changed, {}))
        paths.push_back(path.toStdString());
    // This also watches again the files that were replaced, not rewritten.
    m_document.reloadArt(paths);

    m_document.edit(tr("Follow resized art"), [&](Scene& scene) {
        const auto newSize = [&](const ImageRef& image) {
            const PicturePtr picture =
                std::ranges::count(paths, image.path) > 0 ? m_document.art()->image(image) : nullptr;
            return picture && picture->size() != image.size ? std::optional(picture->size()) : std::nullopt;
        };
        for (const Shared<Tileset>& tileset : m_document.committed().tilesets) {
            if (const auto size = newSize(tileset->sheet))
                resizeSheet(scene, tileset->id, *size);
            for (const auto& [id, tile] : tileset->tiles) {
                if (const auto size = newSize(tile.image))
                    scene.editTileset(tileset->id)->tiles[id].image.size = *size;
            }
        }
    });
    renewNotes(paths);
}

void ArtWatcher::renewNotes(const std::vector<std::string>& paths)
{
    std::vector<FileNote> notes = m_document.fileNotes();
    for (const std::string& path : paths) {
        const QString file = QString::fromStdString(path);
        std::erase_if(notes, [&](const FileNote& note) { return note.path == file; });
        if (const std::string fault = m_document.art()->fault({.path = path}); !fault.empty())
            notes.push_back({file, {}, QString::fromStdString(fault), FileNote::Kind::MissingPicture});
        for (const Shared<Tileset>& tileset : m_document.scene().tilesets) {
            if (const QString excess = files::excessOfTiles(*tileset); tileset->sheet.path == path && !excess.isEmpty())
                notes.push_back({file, {}, excess});
        }
    }
    if (notes != m_document.fileNotes())
        m_document.setFileNotes(std::move(notes));
}

} // namespace terrace
