#include "command.h"

#include "progress_line.h"
#include "reports/problem_report.h"

namespace terrace {

ExitStatus runCheck(CommandLine& line)
{
    line.addArgument("IN", CommandLine::tr("A scene or a Tiled map."));
    line.addOrderOption();
    line.addOption("json", CommandLine::tr("Prints JSON."));
    line.parse();

    const auto stage = line.loadStage(line.argument(0));
    const std::vector<Problem> problems = findProblems(*stage, ProgressLine().progress());
    printResult((line.has("json") ? ProblemReport::json : ProblemReport::text)(stage->scene(), problems));
    return std::ranges::any_of(problems, &Problem::isFault) ? ProblemsFound : Done;
}

} // namespace terrace
