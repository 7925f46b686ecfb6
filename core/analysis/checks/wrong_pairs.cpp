#include "analysis/checks/checks.h"

namespace terrace {

void checkWrongPairs(const Survey& survey, std::vector<Problem>& problems)
{
    const std::ptrdiff_t first = std::ssize(problems);
    for (const Contest& contest : survey.audit.contests) {
        // Where the exact order itself has only an id to go by, neither way round is wrong.
        if (contest.seenPixels == 0 || contest.reason == Reason::Tie || !survey.audit.isWrong(contest, survey.settings))
            continue;
        problems.push_back(survey.problemOf(ProblemKind::WrongPair, contest));
        problems.back().fix = survey.fixFor(contest);
    }
    std::stable_sort(problems.begin() + first, problems.end(),
                     [](const Problem& a, const Problem& b) { return a.values > b.values; });
}

} // namespace terrace
