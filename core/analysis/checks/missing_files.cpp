#include "analysis/checks/checks.h"
#include "analysis/checks/placed_values.h"
#include "analysis/map_index.h"

#include <set>

namespace terrace {
namespace {

/// There is one for each file, at the first value that names it.
constexpr ProblemKind fileIsMissing{
    .key = "missing-file",
    .heading = translatable("ProblemReport", "Missing files (%1)"),
    .describe = [](const Scene&, const Problem& problem) -> Words {
        return {translatable("ProblemReport", "%1 names a file that is missing: %2"),
                {problem.words.front(), verbatim(problem.path)}};
    },
};

} // namespace

void checkMissingFiles(const Survey& survey, std::vector<Problem>& problems)
{
    if (!survey.surroundings)
        return;
    std::set<std::string> seen;
    inspectValues(survey.stage.scene(), [&](const Value& value, const ValuePlace& place) {
        const std::string& path = value.property.value;
        if (value.kind != ValueKind::File || path.empty() || !seen.insert(path).second
            || survey.surroundings->fileExists(path))
            return false;
        Problem& problem = problems.emplace_back(problemWithValue(fileIsMissing, survey.stage, place));
        problem.path = path;
        problem.fix = {.kind = &locateFile, .propId = place.propId, .oldPath = path};
        return true;
    });
}

} // namespace terrace
