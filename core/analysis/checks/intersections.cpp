#include "analysis/checks/checks.h"

namespace terrace {
namespace {

constexpr ProblemKind solidsIntersect{
    .key = "solids-intersect",
    .severity = Severity::Note,
    .heading = translatable("ProblemReport", "Notes: solids that intersect (%1)"),
    .describe = [](const Scene& scene, const Problem& problem) -> Words {
        return {translatable("ProblemReport", "The solids of %1 and %2 intersect."), namesOf(scene, problem)};
    },
};

} // namespace

void checkIntersections(const Survey& survey, std::vector<Problem>& problems)
{
    for (const OverlappingPair& pair : survey.audit.pairs) {
        if (pair.seenPixels > 0 && survey.audit.isSure(pair) && pair.intersects)
            problems.push_back(survey.problemOf(solidsIntersect, pair));
    }
}

} // namespace terrace
