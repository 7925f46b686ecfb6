#include "project/disk_watcher.h"

#include "canvas/scene_tabs.h"
#include "formats/file_stamp.h"
#include "formats/scene_file.h"
#include "forms/background_job.h"
#include "forms/messages.h"
#include "forms/notice_bar.h"
#include "session/session.h"

#include <QApplication>
#include <QTimer>

namespace terrace {

DiskWatcher::DiskWatcher(SceneTabs& tabs, NoticeBar& notice, QObject* parent)
    : QObject(parent)
    , m_tabs(tabs)
    , m_notice(notice)
{
    // Asking is cheap, and unlike a watch it also works on network drives.
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &DiskWatcher::look);
    timer->start(1000);
    connect(&tabs, &SceneTabs::currentSceneChanged, this, &DiskWatcher::look);
}

void DiskWatcher::look()
{
    // Our own save may be under way behind a dialog.
    if (QApplication::activeModalWidget())
        return;
    for (Document* each : m_tabs.documents()) {
        // Once its file is gone, the open scene is all that is left of it.
        if (!each->stamp().isEmpty() && stampOf(each->path()).isEmpty()) {
            each->setStamp({});
            each->markUnsaved();
        }
    }
    const Document* document = m_tabs.currentDocument();
    if (!document || !document->isFileChanged()) {
        m_told = {};
        return m_notice.hide();
    }
    if (const std::pair now(document->path(), stampOf(document->path())); std::exchange(m_told, now) == now)
        return;
    m_notice.offer(
        tr("Another program has changed %1.").arg(document->title()),
        {{.id = "reload",
          .text = tr("Reload"),
          .help = tr("Undo brings your version back."),
          .run = [this] { reload(*m_tabs.currentDocument()); }},
         {.id = "ignore", .text = tr("Ignore"), .help = tr("Saving will ask before it replaces the file.")}});
}

void DiskWatcher::reload(Document& document)
{
    if (document.isModified()
        && !confirm(m_tabs.window(), tr("Reload %1, though it has unsaved changes?").arg(document.title()),
                    tr("Undo brings your version back."), tr("Reload")))
        return;
    const QString path = document.path();
    const QString stamp = stampOf(path);
    LoadedScene loaded;
    const auto work = [&, art = document.art()](Progress& progress) { loaded = loadScene(path, *art, &progress); };
    if (!runJob(m_tabs.window(),
                {tr("Opening %1…").arg(document.title()), tr("%1 can't be opened.").arg(document.title()), work}))
        return;
    m_tabs.session().sharedFiles().lookAtDisk();
    document.edit(tr("Reload"), [&](Scene& scene) { scene = loaded.scene; });
    m_tabs.session().joinProjectAt(document, path);
    document.setStamp(stamp);
    document.markSaved(path, document.history().current());
    document.setFileNotes(loaded.warnings);
}

} // namespace terrace
