#include "analysis/checks/checks.h"

namespace terrace {

void checkIntersections(const Survey& survey, std::vector<Problem>& problems)
{
    for (const Contest& contest : survey.audit.contests) {
        if (contest.seenPixels > 0 && survey.audit.isSure(contest) && contest.intersects)
            problems.push_back(survey.problemOf(ProblemKind::SolidsIntersect, contest));
    }
}

} // namespace terrace
