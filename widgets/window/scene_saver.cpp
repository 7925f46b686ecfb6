#include "window/scene_saver.h"

#include "dialogs/background_job.h"
#include "dialogs/messages.h"
#include "dialogs/save_as_dialog.h"
#include "formats/scene_file.h"
#include "window/recent_files.h"
#include "window/scene_tabs.h"

#include <QApplication>
#include <QDir>

namespace terrace {
namespace {

const Tileset* tilesetFromFile(const Scene& scene, const Tileset& like)
{
    const Tileset* found = scene.tileset(like.id);
    return found && found->sourcePath == like.sourcePath ? found : nullptr;
}

/// The tilesets that live in files of their own, and differ from what was last read from or written to them.
std::vector<Shared<Tileset>> editedSharedTilesets(const Document& document)
{
    std::vector<Shared<Tileset>> edited;
    for (const Shared<Tileset>& tileset : document.committed().tilesets) {
        if (tileset->sourcePath.empty() || tileset->missing)
            continue;
        const Tileset* onDisk = tilesetFromFile(document.saved(), *tileset);
        // One that was added since the last save is compared with how it came in.
        for (auto step = document.history().steps().begin(); !onDisk; ++step)
            onDisk = tilesetFromFile(step->scene, *tileset);
        if (*onDisk != *tileset)
            edited.push_back(tileset);
    }
    return edited;
}

} // namespace

void finishTyping()
{
    QWidget* focused = QApplication::focusWidget();
    if (!focused || !focused->testAttribute(Qt::WA_InputMethodEnabled))
        return;
    focused->clearFocus();
}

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
    return formatForName(document.path()) ? write(document, document.path()) : saveAs(document);
}

bool SceneSaver::saveAs(Document& document)
{
    const QString suggestion =
        document.path().isEmpty() ? QDir(RecentFiles::folder()).filePath(document.title()) : document.path();
    const QString path = askForScenePath(m_tabs.window(), suggestion);
    if (path.isEmpty())
        return false;
    const QFileInfo file(path);
    for (const Document* other : m_tabs.documents()) {
        if (other != &document && file.exists() && QFileInfo(other->path()) == file) {
            showError(m_tabs.window(), tr("%1 is open in another tab.").arg(file.fileName()),
                      tr("Close that tab first, or choose another name."));
            return false;
        }
    }
    return write(document, path);
}

bool SceneSaver::write(Document& document, const QString& path)
{
    finishTyping();
    const History::Step step = document.history().current();
    const QString name = QFileInfo(path).fileName();
    std::vector<FileNote> notes;
    const auto work = [&, tilesets = editedSharedTilesets(document), art = document.art()](Progress& progress) {
        notes = saveScene(step.scene, path, *art, &progress);
        for (const Shared<Tileset>& tileset : tilesets)
            saveTileset(*tileset);
    };
    if (!runJob(m_tabs.window(), {tr("Saving %1…").arg(name), tr("Saving %1 failed.").arg(name), work}))
        return false;

    // Saving doesn't bring back what was missing when the scene was opened.
    std::ranges::copy_if(document.fileNotes(), std::back_inserter(notes), [&, fresh = notes](const FileNote& note) {
        return note.kind != FileNote::Kind::Other && std::ranges::find(fresh, note) == fresh.end();
    });
    document.setFileNotes(std::move(notes));
    document.markSaved(path, step);
    m_recent.add(path);
    emit reported(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    return true;
}

bool SceneSaver::close(Document& document)
{
    if (!mayClose(document))
        return false;
    m_tabs.remove(document);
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
