#include "command.h"

#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "progress_line.h"
#include "script_commands.h"

namespace terrace {

ExitStatus runConvert(CommandLine& line)
{
    line.addArgument("IN", CommandLine::tr("A scene or a Tiled map."));
    line.addArgument("OUT", CommandLine::tr("The file to write: .terrace, .tmx, .tmj or .json."));
    line.addOption("format", CommandLine::tr("Writes through a format that a script registered."), "NAME");
    CommandScripts::addOption(line);
    line.parse();
    if (line.has("format") || line.has("extensions"))
        return convertByScript(line);
    if (!formatForName(line.argument(1)))
        line.refuse(CommandLine::tr("The name of the output must end in %1.").arg(writableSceneEndings()));

    const auto art = makeArtLibrary();
    const LoadedScene loaded = loadScene(line.argument(0), *art, ProgressLine().progress());
    for (const FileNote& warning : loaded.warnings)
        printWarning(warning.message());
    for (const FileNote& warning : saveScene(loaded.scene, line.argument(1), *art))
        printWarning(warning.message());
    return Done;
}

} // namespace terrace
