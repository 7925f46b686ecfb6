#include "project/scene_saver.h"

#include "canvas/scene_tabs.h"
#include "formats/file_stamp.h"
#include "formats/scene_file.h"
#include "forms/background_job.h"
#include "forms/form.h"
#include "forms/messages.h"
#include "forms/recent_files.h"
#include "forms/save_as_dialog.h"

#include <QDir>

namespace terrace {
namespace {

/// Whether another tab or program has written the file since this document read it.
bool wasChangedByOthers(const Document& document, const Tileset& tileset)
{
    try {
        Tileset now = loadTileset(QString::fromStdString(tileset.sourcePath), *document.art());
        now.id = tileset.id;
        return now != *document.tilesetOnDisk(tileset);
    } catch (const FileError&) {
        return QFileInfo::exists(QString::fromStdString(tileset.sourcePath));
    }
}

} // namespace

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
    bool replacesOthersWork = false;
    const auto mayReplaceChanged = [&](const QString& file) {
        replacesOthersWork = true;
        return confirm(m_tabs.window(), tr("%1 has changed since this scene read it.").arg(file),
                       tr("Saving replaces those changes with the ones made here, and keeps them in %1.bak.").arg(file),
                       tr("Replace"));
    };
    if (path == document.path() && document.isFileChanged() && !mayReplaceChanged(name))
        return false;
    const std::vector<Shared<Tileset>> tilesets = document.editedSharedTilesets();
    for (const Shared<Tileset>& tileset : tilesets) {
        const QString file = QFileInfo(QString::fromStdString(tileset->sourcePath)).fileName();
        if (wasChangedByOthers(document, *tileset) && !mayReplaceChanged(file))
            return false;
    }
    std::vector<FileNote> notes;
    QString stamp;
    const auto work = [&, art = document.art()](Progress& progress) {
        bool kept =
            writeWithBackup(path, replacesOthersWork, [&] { notes = saveScene(step.scene, path, *art, &progress); });
        stamp = stampOf(path);
        for (const Shared<Tileset>& tileset : tilesets)
            kept = writeWithBackup(QString::fromStdString(tileset->sourcePath), replacesOthersWork,
                                   [&] { saveTileset(*tileset); })
                && kept;
        if (!kept)
            notes.push_back({path, {}, tr("the previous version could not be kept")});
    };
    const bool succeeded =
        runJob(m_tabs.window(), {tr("Saving %1…").arg(name), tr("Saving %1 failed.").arg(name), work});
    if (succeeded || (path == document.path() && !stamp.isEmpty()))
        document.setStamp(stamp);
    if (!succeeded)
        return false;

    // Saving doesn't bring back what was missing when the scene was opened.
    std::ranges::copy_if(document.fileNotes(), std::back_inserter(notes), [&, fresh = notes](const FileNote& note) {
        return note.kind != FileNote::Kind::Other && std::ranges::find(fresh, note) == fresh.end();
    });
    document.setFileNotes(std::move(notes));
    for (const Shared<Tileset>& tileset : tilesets)
        document.noteTilesetOnDisk(*tileset);
    document.markSaved(path, step);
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
