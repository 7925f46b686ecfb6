#include "command.h"
#include "engines/export_folder.h"
#include "model/fields.h"
#include "progress_line.h"

namespace terrace {

ExitStatus runExport(CommandLine& line)
{
    QStringList targets;
    for (const Choice& choice : findField(exportFields(), "target")->choices)
        targets << choice.key;
    line.addArgument("IN", CommandLine::tr("A scene or a Tiled map."));
    line.addArgument("FOLDER", CommandLine::tr("Where the files go."));
    line.addOption("to", CommandLine::tr("One of: %1.").arg(targets.join(", ")), "TARGET");
    line.addOrderOption();
    line.addOption("chunks", CommandLine::tr("For json: a file for each 32 x 32 cells."));
    line.addOption("z-is-y", CommandLine::tr("For unity: sort by z instead of by sorting order."));
    line.addOption("depth-buffer", CommandLine::tr("For cocos: sort in the depth buffer instead of by tree order."));
    line.addOption("force", CommandLine::tr("Replace files that Terrace didn't write, or that were changed since."));
    line.parse();
    const auto target = static_cast<ExportTarget>(line.choice("to", targets));

    for (const auto& [option, owner] : {std::pair("chunks", "json"), {"z-is-y", "unity"}, {"depth-buffer", "cocos"}}) {
        if (line.has(option) && line.text("to") != owner)
            line.refuse(CommandLine::tr("--%1 is only for %2.").arg(option, owner));
    }

    const std::unique_ptr<Stage> loaded = line.loadStage(line.argument(0));
    Scene scene = loaded->scene();
    scene.exporting.chunks |= line.has("chunks");
    scene.exporting.zIsY |= line.has("z-is-y");
    scene.exporting.depthBuffer |= line.has("depth-buffer");
    const ExportResult result =
        exportScene(Stage(scene, loaded->art(), loaded.get()), target, ProgressLine().progress());
    for (const QString& warning : result.warnings)
        printWarning(warning);

    const ExportFolder folder(line.argument(1), result.files, SourceFiles(scene, line.argument(0)));
    if (!line.has("force") && !folder.conflicts().isEmpty()) {
        throw CommandExit(Failed,
                          CommandLine::tr("Nothing was exported. These files in %1 are not Terrace's, or were changed: "
                                          "%2. Use --force to replace them.")
                              .arg(line.argument(1), (folder.conflicts() + folder.kept()).mid(0, 20).join(", ")));
    }
    folder.write(line.has("force") ? Overwriting::Everything : Overwriting::Nothing);
    for (const QString& name : line.has("force") ? QStringList() : folder.kept())
        printWarning(CommandLine::tr("%1 was changed since the last export, and is kept as it is").arg(name));
    return Done;
}

} // namespace terrace
