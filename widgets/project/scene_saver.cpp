#include "project/scene_saver.h"

#include "canvas/scene_tabs.h"
#include "formats/scene_file.h"
#include "forms/background_job.h"
#include "forms/form.h"
#include "forms/messages.h"
#include "forms/recent_files.h"
#include "forms/save_as_dialog.h"
#include "session/saving.h"
#include "session/session.h"

#include <QDir>

namespace terrace {

SceneSaver::SceneSaver(SceneTabs& tabs, RecentFiles& recent, QObject* parent)
    : QObject(parent)
    , m_tabs(tabs)
    , m_recent(recent)
{
    connect(&tabs, &SceneTabs::closeRequested, this, [this](Document* document) { close(*document); });
}

ActionRows SceneSaver::saveActions()
{
    return {
        {"file.save", tr("&Save"), "save", "Ctrl+S", tr("Save the scene, and the tileset files that you changed."),
         [this] { save(*m_tabs.currentDocument()); }, m_tabs.needsScene()},
        {"file.saveAs", tr("Save &As…"), nullptr, "Ctrl+Shift+S", tr("Save as a Terrace scene or a Tiled map."),
         [this] { saveAs(*m_tabs.currentDocument()); }, m_tabs.needsScene()},
        {"file.saveAll", tr("Save A&ll"), nullptr, "Ctrl+Alt+S", tr("Save every open scene that has changed."),
         [this] { saveAll(); }, m_tabs.needsScene()},
    };
}

ActionRows SceneSaver::closeActions()
{
    return {
        {"file.close", tr("&Close"), "close", "Ctrl+W", tr("Close the current scene."),
         [this] { close(*m_tabs.currentDocument()); }, m_tabs.needsScene()},
        {"file.quit", tr("&Quit"), nullptr, "Ctrl+Q", {}, [this] { m_tabs.window()->close(); }},
    };
}

bool SceneSaver::save(Document& document)
{
    return formatForName(document.path()) ? saveTo(document, document.path()) : saveAs(document);
}

bool SceneSaver::saveAll()
{
    return std::ranges::all_of(m_tabs.documents(),
                               [this](Document* document) { return !document->isModified() || save(*document); });
}

bool SceneSaver::saveAs(Document& document)
{
    const OpenProject* project = m_tabs.session().project();
    const QString suggestion = document.path().isEmpty()
        ? QDir(project ? project->folder() : RecentFiles::folder()).filePath(document.title())
        : document.path();
    const QString path = askForScenePath(m_tabs.window(), suggestion);
    if (path.isEmpty())
        return false;
    if (const Document* other = m_tabs.session().documentAt(path); other && other != &document) {
        showError(m_tabs.window(), tr("%1 is open in another tab.").arg(QFileInfo(path).fileName()),
                  tr("Close that tab first, or choose another name."));
        return false;
    }
    return saveTo(document, path);
}

bool SceneSaver::saveTo(Document& document, const QString& path)
{
    finishTyping();
    m_tabs.session().joinProjectAt(document, path);
    emit aboutToSave(document);
    Saving saving(document, path);
    for (const QString& conflict : saving.conflicts()) {
        const QString file = QFileInfo(conflict).fileName();
        if (!confirm(m_tabs.window(), tr("%1 has changed since this scene read it.").arg(file),
                     tr("Saving replaces those changes with the ones made here, and keeps them in %1.bak.").arg(file),
                     tr("Replace")))
            return false;
    }
    const QString name = QFileInfo(path).fileName();
    const auto work = [&](Progress& progress) { saving.write(progress); };
    const bool succeeded =
        runJob(m_tabs.window(), {tr("Saving %1…").arg(name), tr("Saving %1 failed.").arg(name), work});
    saving.finish();
    if (!succeeded)
        return false;
    m_recent.add(path);
    emit reported(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    emit saved(document);
    return true;
}

bool SceneSaver::close(Document& document)
{
    if (!mayClose(document))
        return false;
    m_tabs.take(document);
    return true;
}

bool SceneSaver::mayCloseAll()
{
    return std::ranges::all_of(m_tabs.documents(), [this](Document* document) { return mayClose(*document); });
}

bool SceneSaver::mayClose(Document& document)
{
    finishTyping();
    if (!document.isModified())
        return true;
    m_tabs.makeCurrent(document);
    const UnsavedWork answer = askAboutUnsavedWork(m_tabs.window(), document.title());
    return answer == UnsavedWork::Save ? save(document) : answer == UnsavedWork::Discard;
}

} // namespace terrace
