#include "scripts/script_formats.h"

#include "engines/export.h"
#include "engines/export_folder.h"
#include "formats/file_error.h"
#include "forms/messages.h"
#include "forms/recent_files.h"
#include "forms/save_as_dialog.h"
#include "scripting/offered_jobs.h"

#include <QFileDialog>
#include <QMenu>

namespace terrace {
namespace {

QString filterOf(const Offer& format)
{
    return QStringLiteral("%1 (*.%2)").arg(format.text("name"), format.text("extension"));
}

QString folderOf(const Document* document)
{
    return !document || document->path().isEmpty() ? RecentFiles::folder() : QFileInfo(document->path()).path();
}

/// Returns the path, or nothing if the user gave up.
QString writeFormat(ScriptRunner& runner, const Offer& format, const Document& document)
{
    const Tileset* tileset =
        format.kind == Offer::TilesetFormat ? document.scene().tileset(document.selection().tilesetId) : nullptr;
    const QString name =
        tileset ? QString::fromStdString(tileset->name) : QFileInfo(document.title()).completeBaseName();
    const QString ending = '.' + format.text("extension");
    QString path = QFileDialog::getSaveFileName(runner.window(), format.text("name"),
                                                QDir(folderOf(&document)).filePath(name + ending), filterOf(format));
    if (path.isEmpty() || (!QFileInfo(path).fileName().contains('.') && !mayReplace(runner.window(), path += ending)))
        return {};
    SourceFiles(document.scene(), document.path()).checkSpared(path);
    QVariantList arguments{format.id, toScript(snapshotOf(document)), path};
    if (format.kind == Offer::TilesetFormat)
        arguments.insert(2, document.selection().tilesetId);
    if (const QString complaint =
            runner.host().enter(format.kind == Offer::MapFormat ? "writeMap" : "writeTileset", arguments).toString();
        !complaint.isEmpty())
        throw FileError(path, {}, complaint);
    return path;
}

QString writeTarget(ScriptRunner& runner, const Offer& target, const Document& document)
{
    QString path = QFileDialog::getExistingDirectory(runner.window(), target.text("name"), folderOf(&document));
    if (path.isEmpty())
        return {};
    ExportFolder folder(path, document.path());
    for (const QString& warning :
         exportScene(*document.stage(), scriptExporter(runner.host(), target.id, document), folder))
        emit runner.host().said(ScriptHost::Warning, warning);
    folder.review(SourceFiles(document.scene(), document.path()));
    if (!folder.conflicts().isEmpty()
        && !confirm(runner.window(),
                    ScriptRunner::tr("Replace files that Terrace didn't write, or that were changed since?"),
                    folder.conflicts().mid(0, 20).join('\n'), ScriptRunner::tr("Replace")))
        return {};
    folder.commit(Overwriting::Conflicts);
    return path;
}

void exportThrough(ScriptRunner& runner, const Offer& offer, const Document& document,
                   const std::function<void(const QString&)>& report)
{
    QString path;
    const auto write = offer.kind == Offer::Target ? writeTarget : writeFormat;
    if (const std::optional<QString> fault = runner.attempt([&] { path = write(runner, offer, document); }))
        showError(runner.window(), ScriptRunner::tr("The export failed."), *fault);
    else if (!path.isEmpty())
        report(ScriptRunner::tr("Exported to %1").arg(QDir::toNativeSeparators(path)));
}

} // namespace

void offerScriptFormats(ScriptRunner& runner, const Desk& desk, QMenu& exports, QMenu& imports,
                        const std::function<void(const QString&)>& report)
{
    exports.clear();
    imports.clear();
    for (const Offer::Kind kind : {Offer::MapFormat, Offer::Target, Offer::TilesetFormat}) {
        for (const Offer& offer : runner.host().offers(kind)) {
            const QString name = offer.text("name").replace('&', "&&");
            const QString text =
                (kind == Offer::TilesetFormat ? ScriptRunner::tr("Tileset: %1…") : ScriptRunner::tr("%1…")).arg(name);
            if (offer.facts.value("canWrite", true).toBool()) {
                exports
                    .addAction(text, &runner,
                               [&runner, &desk, offer, report] {
                                   if (const Document* document = desk.current())
                                       exportThrough(runner, offer, *document, report);
                               })
                    ->setObjectName("export." + offer.id);
            }
            if (!offer.facts["canRead"].toBool())
                continue;
            imports.addAction(text, &runner, [&runner, &desk, offer] {
                if (const QString path = QFileDialog::getOpenFileName(runner.window(), offer.text("name"),
                                                                      folderOf(desk.current()), filterOf(offer));
                    !path.isEmpty())
                    runner.enter(offer.kind == Offer::MapFormat ? "readMap" : "readTileset", {offer.id, path},
                                 offer.text("name"));
            });
        }
    }
    exports.menuAction()->setVisible(!exports.isEmpty());
    imports.menuAction()->setVisible(!imports.isEmpty());
}

} // namespace terrace
