#include "session/recovery_keeper.h"

#include "edit/shared_changes.h"
#include "edit/types.h"
#include "session/session.h"

#include <QStandardPaths>

namespace terrace {

RecoveryKeeper::RecoveryKeeper(Session& session, const QString& folder)
    : m_session(session)
    , m_store(folder)
{
    m_writer.setMaxThreadCount(1);
    m_pause.setSingleShot(true);
    m_pause.setInterval(1500);
    connect(&m_pause, &QTimer::timeout, this, &RecoveryKeeper::writeCopies);
    connect(&session, &Session::documentsChanged, this, &RecoveryKeeper::followDocuments);
}

RecoveryKeeper::~RecoveryKeeper()
{
    m_writer.waitForDone();
}

QString RecoveryKeeper::usersFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

std::vector<RecoveryStore::Orphan> RecoveryKeeper::orphans() const
{
    std::vector<RecoveryStore::Orphan> left = m_orphans;
    std::erase_if(left, [](const RecoveryStore::Orphan& orphan) { return !QFile::exists(orphan.file); });
    return left;
}

void RecoveryKeeper::followDocuments()
{
    // It isn't started again by each edit, or steady work would never be kept.
    if (!m_pause.isActive())
        m_pause.start();
    std::erase_if(m_kept, [this](const auto& kept) {
        if (std::ranges::count(m_session.documents(), kept.first) > 0 && kept.first->isModified())
            return false;
        m_writer.start([this, number = kept.second.number] { m_store.remove(number); });
        return true;
    });
}

void RecoveryKeeper::writeCopies()
{
    if (m_writer.activeThreadCount() > 0)
        return m_pause.start();
    for (const Document* document : m_session.documents()) {
        if (document->isModified())
            write(*document);
    }
}

void RecoveryKeeper::write(const Document& document, const std::optional<RecoveryStore::Orphan>& replaced)
{
    Kept& kept = m_kept.try_emplace(&document, Kept{++m_lastNumber}).first->second;
    if (const std::uint64_t serial = document.history().current().serial; std::exchange(kept.serial, serial) == serial)
        return;
    RecoveryCopy copy{document.committed(), document.title(), document.path(), document.stamp()};
    const UnsavedShares unsaved = m_session.sharedFiles().unsavedIn(document);
    copy.renames = unsaved.renames;
    for (const Tileset& tileset : unsaved.tilesets)
        copy.editedTilesets.push_back(tileset.id);
    m_writer.start([this, number = kept.number, copy, art = document.art(), replaced] {
        try {
            m_store.write(number, copy, *art);
            if (replaced)
                RecoveryStore::discard(*replaced);
        } catch (const std::exception& error) {
            emit failed(QString::fromUtf8(error.what()));
        }
    });
}

std::unique_ptr<Document> RecoveryKeeper::recover(const RecoveryStore::Orphan& orphan, const RecoveryCopy& copy,
                                                  const std::shared_ptr<ArtLibrary>& art)
{
    // It begins with the shared files as they are, so that its changes to them count as changes.
    Scene start = copy.scene;
    for (const int id : copy.editedTilesets) {
        Tileset& tileset = *start.editTileset(id);
        try {
            tileset = loadTileset(QString::fromStdString(tileset.sourcePath), *art);
        } catch (const FileError&) {
            tileset = {.sourcePath = tileset.sourcePath};
        }
        tileset.id = id;
    }
    if (const QString project = copy.path.isEmpty() ? QString() : findProject(copy.path); !project.isEmpty()) {
        try {
            start.types = loadTypes(project);
        } catch (const FileError&) {
            // The scene keeps its types to itself.
        }
    }
    auto document = std::make_unique<Document>(start, art, copy.path);
    document->setUntitledName(copy.title);
    document->setStamp(copy.stamp);
    document->markUnsaved();
    m_session.add(*document);
    document->edit(
        tr("Recover"),
        [&](Scene& scene) {
            for (const int id : copy.editedTilesets)
                *scene.editTileset(id) = *copy.scene.tileset(id);
            TypeBook book = *copy.scene.types;
            book.sourcePath = scene.types->sourcePath;
            TypeBook onDisk = *scene.types;
            for (const TypeRename& rename : copy.renames)
                renameInBook(onDisk, rename);
            mergeTypes(book, onDisk);
            applyTypes(scene, std::move(book));
        },
        copy.renames);
    write(*document, orphan);
    return document;
}

} // namespace terrace
