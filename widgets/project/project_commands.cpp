#include "project/project_commands.h"

#include "canvas/scene_tabs.h"
#include "edit/shared_changes.h"
#include "formats/safe_file.h"
#include "formats/scene_file.h"
#include "forms/background_job.h"
#include "forms/form.h"
#include "forms/messages.h"
#include "forms/recent_files.h"
#include "images/art_loader.h"
#include "project/new_project_dialog.h"
#include "project/new_scene_dialog.h"
#include "project/scene_saver.h"
#include "session/link_targets.h"
#include "session/new_map.h"
#include "session/session.h"

#include <QDir>
#include <QInputDialog>
#include <QStandardPaths>

namespace terrace {

ProjectCommands::ProjectCommands(SceneTabs& tabs, SceneSaver& saver, RecentFiles& recent, QObject* parent)
    : QObject(parent)
    , m_tabs(tabs)
    , m_saver(saver)
    , m_recent(recent)
{
}

ActionRows ProjectCommands::newActions()
{
    return {{"project.new", tr("New Pro&ject…"), nullptr, "",
             tr("Begin a folder of maps that share tilesets and types."), [this] { askForProject(); }},
            {"project.newMap", tr("New &Map in Project…"), "add", "Ctrl+Alt+N",
             tr("Add a map to the project, with the tilesets of this one."), [this] { askForMap(); }}};
}

ActionRow ProjectCommands::closeAction()
{
    return {"project.close",
            tr("C&lose Project"),
            nullptr,
            "",
            tr("Close the project and its maps."),
            [this] { closeProject(); },
            [this] { return m_tabs.session().project() ? QString() : tr("No project is open."); }};
}

bool ProjectCommands::askForProject()
{
    Document* current = m_tabs.currentDocument();
    const bool hasHome = current && !current->path().isEmpty() && findProject(current->path()).isEmpty();
    NewProjectDialog dialog(
        hasHome ? QFileInfo(current->path()).absolutePath()
                : QDir(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)).filePath(tr("my-game")),
        m_tabs.window());
    if (dialog.exec() != QDialog::Accepted)
        return false;
    try {
        m_tabs.session().createProject(dialog.path());
    } catch (const FileError& error) {
        showError(m_tabs.window(), tr("The project was not made."), error.message());
        return false;
    }
    m_recent.add(dialog.path());
    // It is to be the project's first map.
    if (current && current->path().isEmpty())
        m_saver.saveAs(*current);
    return true;
}

void ProjectCommands::askForMap()
{
    finishTyping();
    Session& session = m_tabs.session();
    if (!session.project() && !askForProject())
        return;
    const std::vector<std::string>& folders = session.project()->project().folders;
    const QString folder = folders.empty() ? session.project()->folder() : QString::fromStdString(folders.front());
    Document* model = m_tabs.currentDocument();
    NewSceneDialog dialog(model ? std::optional(model->scene().grid) : std::nullopt, m_tabs.window());
    dialog.askForFile(folder, model && !model->scene().tilesets.empty() ? mapTitle(*model) : QString());
    if (dialog.exec() != QDialog::Accepted)
        return;
    try {
        makeFolder(QFileInfo(dialog.path()).path());
        const bool wasSaved = model && !model->path().isEmpty() && !model->isModified();
        Scene scene = dialog.sharesTilesets() ? mapLike(*model, dialog.grid(), folder) : dialog.scene();
        // Until its file names the shared tilesets too, it has copies of its own.
        if (wasSaved && model->isModified())
            m_saver.save(*model);
        auto made = std::make_unique<Document>(std::move(scene), makeArtLibrary());
        if (dialog.sharesTilesets())
            made->selectTiles(model->selection().tilesetId, model->selection().tileIds);
        made->selectLayer(made->scene().layers.front().id);
        made->setUntitledName(QFileInfo(dialog.path()).completeBaseName());
        Document& document = *made;
        m_tabs.add(std::move(made));
        m_saver.saveTo(document, dialog.path());
        emit mapMade();
    } catch (const FileError& error) {
        showError(m_tabs.window(), tr("The map was not made."), error.message());
    }
}

void ProjectCommands::askToMove(const QString& path)
{
    finishTyping();
    Session& session = m_tabs.session();
    const QString name = session.project()->nameOf(path);
    QString typed = QInputDialog::getText(m_tabs.window(), tr("Rename or Move"),
                                          tr("Its new path in the project. Whatever refers to it is mended."),
                                          QLineEdit::Normal, name)
                        .trimmed();
    if (typed.isEmpty() || typed == name)
        return;
    typed = QDir::fromNativeSeparators(typed);
    const QFileInfo old(path);
    QString target = QDir::cleanPath(QDir(session.project()->folder()).filePath(typed));
    if (typed.endsWith('/'))
        target += '/' + old.fileName();
    else if (QFileInfo(target).suffix().isEmpty())
        target += '.' + old.suffix();
    const std::vector<FileNote> skipped = session.moveFile(path, target, [&](std::function<void(Progress&)> work) {
        return runJob(m_tabs.window(),
                      {tr("Moving %1…").arg(name), tr("%1 was not moved.").arg(name), std::move(work)});
    });
    if (!QFileInfo::exists(path) && RecentFiles::paths().contains(path)) {
        m_recent.remove(path);
        m_recent.add(target);
    }
    QStringList faults;
    std::ranges::transform(skipped, std::back_inserter(faults), &FileNote::message);
    if (!faults.isEmpty())
        showError(m_tabs.window(), tr("The file was moved, but some of the others need a look."),
                  faults.mid(0, 10).join('\n'));
}

void ProjectCommands::closeProject()
{
    Session& session = m_tabs.session();
    const QStringList maps = session.project()->files().maps;
    for (Document* document : m_tabs.documents()) {
        if (maps.contains(document->path()) && !m_saver.close(*document))
            return;
    }
    session.closeProject();
}

} // namespace terrace
