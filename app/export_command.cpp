#include "command.h"
#include "engines/export_folder.h"
#include "engines/exporters.h"
#include "formats/project_file.h"
#include "model/fields.h"
#include "progress_line.h"
#include "projects/project_export.h"
#include "script_commands.h"
#include "scripting/offered_jobs.h"

namespace terrace {

ExitStatus runExport(CommandLine& line)
{
    QStringList targets;
    for (const Exporter& exporter : exporters())
        targets << exporter.key;
    line.addArgument("IN", CommandLine::tr("A scene, a Tiled map, a project or its folder, or a world."));
    line.addArgument("FOLDER", CommandLine::tr("Where the files go."));
    line.addOption("to", CommandLine::tr("One of: %1.").arg(targets.join(", ")), "TARGET");
    line.addOrderOption();
    for (const ExportOption& option : exportOptions())
        line.addOption(option.flag, QCoreApplication::translate("CommandLine", option.help));
    line.addOption("force", CommandLine::tr("Replace files that Terrace didn't write, or that were changed since."));
    CommandScripts::addOption(line);
    line.parse();
    CommandScripts scripts(line);
    QStringList allTargets = targets;
    for (const Offer& offer : scripts.host().offers(Offer::Target))
        allTargets << offer.id;
    const bool isScripted = line.choice("to", allTargets) >= targets.size();
    Exporter target = isScripted ? Exporter() : exporters().at(line.choice("to", targets));

    for (const ExportOption& option : exportOptions()) {
        QStringList owners = targets;
        owners.removeIf([&](const QString& key) { return !findExporter(key.toStdString())->offers(option.field); });
        if (line.has(option.flag) && !target.offers(option.field))
            line.refuse(CommandLine::tr("--%1 is only for %2.").arg(option.flag, owners.join(", ")));
    }
    const auto takeFlags = [&](ExportSettings& settings) {
        for (const ExportOption& option : target.options) {
            if (line.has(option.flag))
                findField(exportFields(), option.field)->set(settings, true);
        }
    };
    const QString path = line.argument(0);
    const std::unique_ptr<ProjectMaps> maps = line.loadMaps(path);
    const std::unique_ptr<Stage> loaded = maps ? nullptr : line.loadStage(path);
    if (isScripted && maps)
        line.refuse(CommandLine::tr("--extensions is for one map at a time."));
    if (isScripted)
        target = scriptExporter(scripts.host(), line.text("to"), scripts.adopt(*loaded, path));
    ExportFolder folder(line.argument(1),
                        maps && !maps->project().path.empty() ? QString::fromStdString(maps->project().path) : path);
    const auto exportInput = [&]() -> ProjectExport {
        if (maps)
            return exportProject(*maps, target, takeFlags, folder, ProgressLine().progress());
        Scene scene = loaded->scene();
        takeFlags(scene.exporting);
        return {exportScene(Stage(scene, loaded->art(), loaded.get()), target, folder, ProgressLine().progress(),
                            exportPlaceOf(ProjectMaps(projectOf(scene)), path)),
                SourceFiles(scene, path)};
    };
    const auto [warnings, sources] = exportInput();
    for (const QString& warning : warnings)
        printWarning(warning);

    const QString other = folder.replacedSource();
    if (!line.has("force") && !maps && (isProjectName(other) || QFileInfo(other).isDir())) {
        throw CommandExit(Failed,
                          CommandLine::tr("Nothing was exported. %1 holds all the maps of %2. Export that again, or "
                                          "use --force to replace them with this map.")
                              .arg(line.argument(1), QDir::toNativeSeparators(other)));
    }
    folder.review(sources);
    if (!line.has("force") && !folder.conflicts().isEmpty()) {
        throw CommandExit(Failed,
                          CommandLine::tr("Nothing was exported. These files in %1 are not Terrace's, or were changed: "
                                          "%2. Use --force to replace them.")
                              .arg(line.argument(1), (folder.conflicts() + folder.kept()).mid(0, 20).join(", ")));
    }
    folder.commit(line.has("force") ? Overwriting::Everything : Overwriting::Nothing);
    if (!other.isEmpty())
        printWarning(CommandLine::tr("%1 held the export of %2, which this one has replaced; give each map a folder of "
                                     "its own, or export their project")
                         .arg(line.argument(1), QDir::toNativeSeparators(other)));
    for (const QString& name : line.has("force") ? QStringList() : folder.kept())
        printWarning(CommandLine::tr("%1 was changed since the last export, and is kept as it is").arg(name));
    return Done;
}

} // namespace terrace
