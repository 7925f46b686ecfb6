#include "export/scene_exporter.h"

#include "canvas/scene_tabs.h"
#include "engines/exporters.h"
#include "export/export_dialog.h"
#include "export/export_picture_dialog.h"
#include "export/project_export_choice.h"
#include "forms/background_job.h"
#include "forms/form.h"
#include "forms/messages.h"
#include "forms/recent_files.h"
#include "images/render.h"
#include "session/session.h"

#include <QDir>
#include <QPointer>

namespace terrace {
namespace {

/// A path beside the scene's file, made of its name and `ending`.
QString besideScene(const Document& document, const QString& ending)
{
    const QString folder = document.path().isEmpty() ? RecentFiles::folder() : QFileInfo(document.path()).path();
    return QDir(folder).filePath(QFileInfo(document.title()).completeBaseName() + ending);
}

bool knowsHowToExport(const Scene& scene)
{
    return !scene.exportFolder.empty() && findExporter(scene.exporting.target);
}

} // namespace

SceneExporter::SceneExporter(SceneTabs& tabs, QObject* parent)
    : QObject(parent)
    , m_tabs(tabs)
{
}

ActionRows SceneExporter::actions()
{
    const auto onScene = [this](auto member) {
        return [this, member] {
            finishTyping();
            (this->*member)(*m_tabs.currentDocument());
        };
    };
    return {
        {"file.export", tr("&Export…"), "export", "Ctrl+Shift+E", tr("Write the scene and its art for a game."),
         onScene(&SceneExporter::askAndExport), m_tabs.needsScene()},
        {"file.exportAgain", tr("Export A&gain"), nullptr, "Ctrl+E", tr("Export to the same folder as last time."),
         onScene(&SceneExporter::exportAgain), m_tabs.needsScene()},
        {"file.exportProject", tr("Export Projec&t…"), nullptr, "",
         tr("Write every map of the project, each into a folder of its own."),
         onScene(&SceneExporter::askAndExportProject),
         [this] { return m_tabs.session().project() ? m_tabs.needsScene()() : tr("No project is open."); }},
        {"file.exportPicture", tr("Export &Picture…"), "image", "", tr("Draw the whole scene into a PNG file."),
         onScene(&SceneExporter::exportPicture), m_tabs.needsScene()},
    };
}

void SceneExporter::askAndExport(Document& document)
{
    const QString known = QString::fromStdString(document.scene().exportFolder);
    ExportDialog dialog(document.stage(), known.isEmpty() ? besideScene(document, "-export") : known, m_tabs.window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    document.edit(tr("Change export settings"), [&](Scene& scene) {
        scene.exporting = dialog.settings();
        scene.exportFolder = dialog.folder().toStdString();
    });
    write(document);
}

void SceneExporter::exportAgain(Document& document)
{
    if (knowsHowToExport(document.scene()))
        write(document);
    else if (!writeProject(document, false))
        askAndExport(document);
}

void SceneExporter::followSave(Document& document)
{
    if (document.scene().exporting.onSave && knowsHowToExport(document.scene()))
        write(document);
    const OpenProject* project = m_tabs.session().project();
    if (project && project->files().maps.contains(document.path()) && lastExportOf(project->path()).settings.onSave)
        writeProject(document, true);
}

void SceneExporter::write(Document& document)
{
    const auto make = [stage = document.stage(), path = document.path(),
                       maps = m_tabs.session().maps()](ExportSink& sink, Progress& progress) {
        const Scene& scene = stage->scene();
        return ProjectExport{
            exportScene(*stage, *findExporter(scene.exporting.target), sink, &progress, exportPlaceOf(*maps, path)),
            SourceFiles(scene, path)};
    };
    enqueue(document,
            {.title = document.title(),
             .folder = QString::fromStdString(document.scene().exportFolder),
             .source = document.path(),
             .make = make,
             .map = &document});
}

void SceneExporter::askAndExportProject(Document& document)
{
    const OpenProject& project = *m_tabs.session().project();
    const QString path = project.path();
    const ProjectExportChoice last = lastExportOf(path);
    Scene shown = document.scene();
    shown.exporting = last.folder.isEmpty() ? shown.exporting : last.settings;
    ExportDialog dialog(std::make_shared<const Stage>(shown, document.art(), document.stage().get()),
                        last.folder.isEmpty() ? project.folder() + "-export" : last.folder, m_tabs.window());
    dialog.setWindowTitle(tr("Export Project"));
    if (dialog.exec() != QDialog::Accepted)
        return;
    rememberExportOf(path, {dialog.folder(), dialog.settings()});
    writeProject(document, false);
}

bool SceneExporter::writeProject(Document& document, bool onlyThis)
{
    const OpenProject* project = m_tabs.session().project();
    const ProjectExportChoice last = project ? lastExportOf(project->path()) : ProjectExportChoice();
    if (last.folder.isEmpty() || !findExporter(last.settings.target))
        return false;
    const auto make = [chosen = last.settings, maps = m_tabs.session().maps(),
                       only = onlyThis ? document.path() : QString()](ExportSink& sink, Progress& progress) {
        return exportProject(
            *maps, *findExporter(chosen.target), [&](ExportSettings& settings) { settings = chosen; }, sink, &progress,
            only);
    };
    enqueue(document,
            {onlyThis ? document.title() : project->name(),
             last.folder,
             project->path(),
             onlyThis ? ExportFolder::Extent::Part : ExportFolder::Extent::Whole,
             make,
             {},
             onlyThis ? &document : nullptr});
    return true;
}

void SceneExporter::enqueue(Document& document, ExportRequest request)
{
    request.done = [this, folder = request.folder, open = QPointer(&document)](const QStringList& warnings) {
        if (open) {
            std::vector<FileNote> notes = open->fileNotes();
            std::erase_if(notes, [](const FileNote& note) { return QFileInfo(note.path).isDir(); });
            for (const QString& warning : warnings)
                notes.push_back({.path = folder, .cause = warning});
            open->setFileNotes(std::move(notes));
        }
        const int count = static_cast<int>(warnings.size());
        emit reported(
            (count > 0 ? tr("Exported to %1 with %n warning(s): see Problems", nullptr, count) : tr("Exported to %1"))
                .arg(QDir::toNativeSeparators(folder)));
    };
    m_queue->add(std::move(request));
}

void SceneExporter::exportPicture(const Document& document)
{
    const std::shared_ptr<const Stage> stage = document.stage();
    const Rect whole = renderedRect(*stage, {});
    // A map is often named after its sheet or its painted background.
    const SourceFiles sources(stage->scene());
    const QString suggestion =
        besideScene(document, sources.contains(besideScene(document, ".png")) ? "-picture.png" : ".png");
    ExportPictureDialog dialog(suggestion, {whole.width(), whole.height()}, sources, m_tabs.window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.path();
    const RenderOptions options{.scale = dialog.scale()};
    const Job job{tr("Drawing %1…").arg(document.title()), tr("The picture was not exported."),
                  [&](Progress& progress) { renderToPng(*stage, path, options, &progress); }};
    if (runJob(m_tabs.window(), job))
        emit reported(tr("Exported to %1").arg(QDir::toNativeSeparators(path)));
}

} // namespace terrace
