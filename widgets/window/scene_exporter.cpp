#include "window/scene_exporter.h"

#include "dialogs/background_job.h"
#include "dialogs/export_dialog.h"
#include "dialogs/export_picture_dialog.h"
#include "dialogs/messages.h"
#include "engines/export.h"
#include "paint/render.h"
#include "window/recent_files.h"
#include "window/scene_saver.h"
#include "window/scene_tabs.h"

#include <QDir>

namespace terrace {
namespace {

/// A path beside the scene's file, made of its name and `ending`.
QString besideScene(const Document& document, const QString& ending)
{
    const QString folder = document.path().isEmpty() ? RecentFiles::folder() : QFileInfo(document.path()).path();
    return QDir(folder).filePath(QFileInfo(document.title()).completeBaseName() + ending);
}

bool mayOverwrite(QWidget* parent, const ExportResult& result, const QString& folder)
{
    QStringList present;
    for (const ExportFile& file : result.files) {
        if (QDir(folder).exists(file.name))
            present << file.name;
    }
    return present.isEmpty()
        || confirm(parent, SceneExporter::tr("Replace these files in %1?").arg(QDir::toNativeSeparators(folder)),
                   present.mid(0, 10).join('\n') + (present.size() > 10 ? "\n…" : ""), SceneExporter::tr("&Replace"));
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
        {"file.exportPicture", tr("Export &Picture…"), "image", "", tr("Draw the whole scene into a PNG file."),
         onScene(&SceneExporter::exportPicture), m_tabs.needsScene()},
    };
}

void SceneExporter::askAndExport(Document& document)
{
    ExportDialog dialog(m_lastFolders.value(&document, besideScene(document, "-export")), m_tabs.window());
    if (dialog.exec() == QDialog::Accepted)
        exportTo(document, dialog.folder());
}

void SceneExporter::exportAgain(Document& document)
{
    if (m_lastFolders.contains(&document))
        exportTo(document, m_lastFolders.value(&document));
    else
        askAndExport(document);
}

void SceneExporter::exportTo(Document& document, const QString& folder)
{
    QWidget* window = m_tabs.window();
    const QString doing = tr("Exporting %1…").arg(document.title());
    const QString failure = tr("Exporting %1 failed.").arg(document.title());
    ExportResult result;
    const auto make = [&, stage = document.stage()](Progress& progress) {
        result = exportScene(*stage, ExportTarget::Json, &progress);
    };
    if (!runJob(window, {doing, failure, make}))
        return;
    if (folder != m_lastFolders.value(&document) && !mayOverwrite(window, result, folder))
        return;
    if (!runJob(window, {doing, failure, [&](Progress&) { writeExport(result, folder); }}))
        return;

    std::vector<FileNote> notes = document.fileNotes();
    std::erase_if(notes, [&](const FileNote& note) { return note.path == m_lastFolders.value(&document, folder); });
    for (const QString& warning : result.warnings)
        notes.push_back({.path = folder, .cause = warning});
    document.setFileNotes(std::move(notes));

    if (!m_lastFolders.contains(&document))
        connect(&document, &QObject::destroyed, this, [this, key = &document] { m_lastFolders.remove(key); });
    m_lastFolders[&document] = folder;
    const int warnings = static_cast<int>(result.warnings.size());
    emit reported(
        (warnings > 0 ? tr("Exported to %1 with %n warning(s): see Problems", nullptr, warnings) : tr("Exported to %1"))
            .arg(QDir::toNativeSeparators(folder)));
}

void SceneExporter::exportPicture(const Document& document)
{
    const std::shared_ptr<const Stage> stage = document.stage();
    const Rect whole = renderedRect(*stage, {});
    ExportPictureDialog dialog(besideScene(document, ".png"), {whole.width(), whole.height()}, m_tabs.window());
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
