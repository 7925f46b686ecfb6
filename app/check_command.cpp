#include "command.h"

#include "progress_line.h"
#include "projects/project_check.h"
#include "reports/problem_report.h"
#include "script_commands.h"
#include "scripting/offered_jobs.h"

namespace terrace {
namespace {

ExitStatus checkAllMaps(const CommandLine& line, const ProjectMaps& maps)
{
    const std::vector<MapProblems> found = checkProject(maps, ProgressLine().progress());
    // Maps that share a tileset say the same about it.
    QSet<QString> printed;
    for (const MapProblems& map : found) {
        for (const FileNote& warning : map.warnings) {
            if (!printed.contains(warning.message()))
                printWarning(*printed.insert(warning.message()));
        }
    }
    printResult((line.has("json") ? projectReportJson : projectReportText)(maps, found));
    return std::ranges::any_of(found, [](const MapProblems& map) { return map.faults > 0; }) ? ProblemsFound : Done;
}

} // namespace

ExitStatus runCheck(CommandLine& line)
{
    line.addArgument("IN", CommandLine::tr("A scene, a Tiled map, a project or its folder, or a world."));
    line.addOrderOption();
    line.addOption("json", CommandLine::tr("Prints JSON."));
    CommandScripts::addOption(line);
    line.parse();

    const QString path = line.argument(0);
    if (const auto maps = line.loadMaps(path)) {
        if (line.has("extensions"))
            line.refuse(CommandLine::tr("--extensions is for one map at a time."));
        return checkAllMaps(line, *maps);
    }
    const auto stage = line.loadStage(path);
    std::vector<Problem> problems =
        checkMap(*stage, path, ProjectMaps(projectOf(stage->scene())), ProgressLine().progress());
    if (line.has("extensions")) {
        CommandScripts scripts(line);
        std::ranges::move(runScriptChecks(scripts.host(), scripts.adopt(*stage, path)), std::back_inserter(problems));
    }
    printResult(line.has("json") ? ProblemReport::json(stage->scene(), problems)
                                 : ProblemReport::text(stage->scene(), problems));
    return countFaults(problems) > 0 ? ProblemsFound : Done;
}

} // namespace terrace
