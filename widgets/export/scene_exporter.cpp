#include "export/scene_exporter.h"

#include "canvas/scene_tabs.h"
#include "engines/export_folder.h"
#include "engines/exporters.h"
#include "export/export_dialog.h"
#include "export/export_picture_dialog.h"
#include "forms/background_job.h"
#include "forms/form.h"
#include "forms/messages.h"
#include "forms/recent_files.h"
#include "images/render.h"
#include "session/session.h"

#include <QDir>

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

bool mayOverwrite(QWidget* parent, const QStringList& conflicts, const QString& folder)
{
    return conflicts.isEmpty()
        || confirm(parent, SceneExporter::tr("Replace these files in %1?").arg(QDir::toNativeSeparators(folder)),
                   SceneExporter::tr("Terrace didn't write them, or they were changed since:") + '\n'
                       + conflicts.mid(0, 10).join('\n') + (conflicts.size() > 10 ? "\n…" : ""),
                   SceneExporter::tr("&Replace"));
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
         tr("Write every map of the project, each into a folder of its own."), onScene(&SceneExporter::exportAllMaps),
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
    knowsHowToExport(document.scene()) ? write(document) : askAndExport(document);
}

void SceneExporter::followSave(Document& document)
{
    if (document.scene().exporting.onSave && knowsHowToExport(document.scene()))
        write(document);
}

void SceneExporter::write(Document& document)
{
    deliver(document, document.title(), QString::fromStdString(document.scene().exportFolder),
            [stage = document.stage(), path = document.path(), maps = m_tabs.session().maps()](Progress& progress) {
                const Scene& scene = stage->scene();
                return ProjectExport{
                    exportScene(*stage, *findExporter(scene.exporting.target), &progress, exportPlaceOf(*maps, path)),
                    SourceFiles(scene, path)};
            });
}

void SceneExporter::exportAllMaps(Document& document)
{
    const OpenProject& project = *m_tabs.session().project();
    const QString name = project.name();
    ExportDialog dialog(document.stage(), project.folder() + "-export", m_tabs.window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    deliver(document, name, dialog.folder(),
            [chosen = dialog.settings(), maps = m_tabs.session().maps()](Progress& progress) {
                return exportProject(
                    *maps, *findExporter(chosen.target), [&](ExportSettings& settings) { settings = chosen; },
                    &progress);
            });
}

void SceneExporter::deliver(Document& document, const QString& what, const QString& path,
                            const std::function<ProjectExport(Progress&)>& make)
{
    QWidget* window = m_tabs.window();
    const QString doing = tr("Exporting %1…").arg(what);
    const QString failure = tr("Exporting %1 failed.").arg(what);
    ExportResult result;
    std::optional<ExportFolder> folder;
    const auto prepare = [&](Progress& progress) {
        ProjectExport made = make(progress);
        result = std::move(made.result);
        folder.emplace(path, result.files, made.sources);
    };
    if (!runJob(window, {doing, failure, prepare}) || !mayOverwrite(window, folder->conflicts(), path)
        || !runJob(window, {doing, failure, [&](Progress&) { folder->write(Overwriting::Conflicts); }}))
        return;

    for (const QString& name : folder->kept())
        result.warnings << tr("%1 was changed since the last export, and is kept as it is").arg(name);
    std::vector<FileNote> notes = document.fileNotes();
    std::erase_if(notes, [](const FileNote& note) { return QFileInfo(note.path).isDir(); });
    for (const QString& warning : result.warnings)
        notes.push_back({.path = path, .cause = warning});
    document.setFileNotes(std::move(notes));
    const int warnings = static_cast<int>(result.warnings.size());
    emit reported(
        (warnings > 0 ? tr("Exported to %1 with %n warning(s): see Problems", nullptr, warnings) : tr("Exported to %1"))
            .arg(QDir::toNativeSeparators(path)));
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
