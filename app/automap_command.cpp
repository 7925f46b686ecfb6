#include "command.h"
#include "formats/rules_file.h"
#include "formats/scene_file.h"
#include "land/follower.h"

#include <limits>

namespace terrace {

ExitStatus runAutomap(CommandLine& line)
{
    line.addArgument("IN", CommandLine::tr("A scene or a Tiled map."));
    line.addArgument("OUT", CommandLine::tr("The file to write: .terrace, .tmx, .tmj or .json."));
    line.addOption("rules", CommandLine::tr("A rules.txt or a rule map; the default is the one that Tiled would find."),
                   "FILE");
    line.addOption("seed", CommandLine::tr("The same seed gives the same map."), "N");
    line.parse();
    if (!formatForName(line.argument(1)))
        line.refuse(CommandLine::tr("The name of the output must end in %1.").arg(writableSceneEndings()));
    const int seed =
        line.has("seed") ? line.whole("seed", std::numeric_limits<int>::min(), std::numeric_limits<int>::max()) : 0;

    const QString map = line.argument(0);
    const std::unique_ptr<Stage> stage = line.loadStage(map);
    const QString path = line.has("rules") ? line.text("rules") : findRulesFile(map);
    if (path.isEmpty())
        throw FileError(map, {}, CommandLine::tr("there is no rules.txt beside it; name one with --rules"));
    const LoadedRules rules = loadRules(path, map, *stage->art());
    for (const FileNote& warning : rules.warnings)
        printWarning(warning.message());

    Scene scene = stage->scene();
    applyRules(scene, rules, {.seed = static_cast<std::uint32_t>(seed)}, *stage->art(), map);
    Follower(stage->art()).follow(scene, stage->scene());
    for (const FileNote& warning : saveScene(scene, line.argument(1), *stage->art()))
        printWarning(warning.message());
    return Done;
}

} // namespace terrace
