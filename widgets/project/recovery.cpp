#include "project/recovery.h"

#include "canvas/scene_tabs.h"
#include "forms/background_job.h"
#include "forms/messages.h"
#include "forms/notice_bar.h"
#include "images/art_loader.h"

#include <QStandardPaths>

namespace terrace {

Recovery::Recovery(SceneTabs& tabs, NoticeBar& notice, QObject* parent)
    : QObject(parent)
    , m_tabs(tabs)
    , m_notice(notice)
{
    m_writer.setMaxThreadCount(1);
    m_pause.setSingleShot(true);
    m_pause.setInterval(1500);
    connect(&m_pause, &QTimer::timeout, this, &Recovery::writeCopies);
    // It isn't started again by each edit, or steady work would never be kept.
    connect(&tabs, &SceneTabs::sceneStateChanged, this, [this] {
        if (!m_pause.isActive())
            m_pause.start();
        for (const Document* document : m_tabs.documents()) {
            if (!document->isModified())
                forget(document);
        }
    });
    connect(&tabs, &SceneTabs::aboutToRemove, this, &Recovery::forget);
    offerOrphans();
}

Recovery::~Recovery()
{
    m_writer.waitForDone();
}

QString Recovery::folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

void Recovery::handOver(Recovery& next, const std::function<void()>& move)
{
    m_writer.waitForDone();
    std::swap(m_store, next.m_store);
    std::swap(m_kept, next.m_kept);
    std::swap(m_orphans, next.m_orphans);
    next.m_lastNumber = m_lastNumber;
    std::erase_if(next.m_orphans, [](const RecoveryStore::Orphan& orphan) { return !QFile::exists(orphan.file); });
    next.offerOrphans();
    move();
    next.m_pause.start();
}

void Recovery::writeCopies()
{
    if (m_writer.activeThreadCount() > 0)
        return m_pause.start();
    for (const Document* document : m_tabs.documents()) {
        if (!document->isModified())
            continue;
        Kept& kept = m_kept.try_emplace(document, Kept{++m_lastNumber}).first->second;
        if (const std::uint64_t serial = document->history().current().serial;
            std::exchange(kept.serial, serial) == serial)
            continue;
        RecoveryCopy copy{document->committed(), document->title(), document->path(), document->stamp()};
        for (const Shared<Tileset>& tileset : document->editedSharedTilesets())
            copy.editedTilesets.push_back(tileset->id);
        m_writer.start([this, number = kept.number, copy, art = document->art()] {
            try {
                m_store->write(number, copy, *art);
            } catch (const std::exception& error) {
                QMetaObject::invokeMethod(this, [this, cause = QString::fromUtf8(error.what())] {
                    if (!std::exchange(m_hasWarned, true) && m_notice.isHidden())
                        m_notice.offer(tr("No recovery copy can be kept, so save often. %1").arg(cause),
                                       {{"dismiss", tr("OK")}});
                });
            }
        });
    }
}

void Recovery::forget(const Document* document)
{
    if (const auto kept = m_kept.extract(document))
        m_writer.start([this, number = kept.mapped().number] { m_store->remove(number); });
}

void Recovery::offerOrphans()
{
    QStringList titles;
    for (const RecoveryStore::Orphan& orphan : m_orphans)
        titles << tr("%1 (%2)").arg(orphan.title, QLocale().toString(orphan.written, QLocale::ShortFormat));
    const auto recoverAll = [this] {
        for (const RecoveryStore::Orphan& orphan : m_orphans)
            recover(orphan);
    };
    const auto discardAll = [this, titles] {
        if (confirm(m_tabs.window(), tr("Discard this unsaved work for good?"), titles.join('\n'), tr("&Discard")))
            std::ranges::for_each(m_orphans, RecoveryStore::discard);
        else
            m_notice.show();
    };
    if (!m_orphans.empty()) {
        m_notice.offer(tr("Terrace ended with unsaved work in: %1").arg(titles.join(", ")),
                       {{.id = "recover",
                         .text = tr("Recover"),
                         .help = tr("Opens it. No file is changed until you save."),
                         .run = recoverAll},
                        {.id = "discard", .text = tr("Discard…"), .run = discardAll},
                        {.id = "later", .text = tr("Later"), .help = tr("It is offered again at the next start.")}});
    }
}

void Recovery::recover(const RecoveryStore::Orphan& orphan)
{
    const std::shared_ptr<ArtLibrary> art = makeArtLibrary();
    RecoveryCopy copy;
    std::vector<Tileset> onDisk;
    const int number = ++m_lastNumber;
    const auto work = [&](Progress&) {
        copy = RecoveryStore::read(orphan, *art);
        for (const int id : copy.editedTilesets) {
            const std::string& source = copy.scene.tileset(id)->sourcePath;
            try {
                onDisk.push_back(loadTileset(QString::fromStdString(source), *art));
            } catch (const FileError&) {
                onDisk.push_back({.sourcePath = source});
            }
            onDisk.back().id = id;
        }
    };
    if (!runJob(m_tabs.window(),
                {tr("Recovering %1…").arg(orphan.title), tr("%1 can't be recovered.").arg(orphan.title), work}))
        return;
    for (const Document* twin : m_tabs.documents()) {
        if (copy.path.isEmpty() || QFileInfo(twin->path()) != QFileInfo(copy.path))
            continue;
        if (twin->isModified())
            copy.path.clear();
        else
            m_tabs.take(*twin);
    }
    auto document = std::make_unique<Document>(copy.scene, art, copy.path);
    document->setUntitledName(copy.title);
    document->setStamp(copy.stamp);
    document->markUnsaved();
    for (const Tileset& tileset : onDisk)
        document->noteTilesetOnDisk(tileset);
    m_kept[document.get()] = {number, document->history().current().serial};
    // The old copy goes only once there is a new one.
    m_writer.start([this, number, copy, art, orphan] {
        try {
            m_store->write(number, copy, *art);
            RecoveryStore::discard(orphan);
        } catch (const std::exception&) {
            // It stays, and is offered again.
        }
    });
    m_tabs.add(std::move(document));
}

} // namespace terrace
