#include "analysis/checks/checks.h"

#include "model/job_scope.h"

namespace terrace {

void checkWrongPairs(const Survey& survey, std::vector<Problem>& problems)
{
    const std::ptrdiff_t first = std::ssize(problems);
    Contest worstGuess;
    std::int64_t guesses = 0;
    for (const Contest& contest : survey.audit.contests) {
        stopIfCancelled();
        // Where the exact order itself has only an id to go by, neither way round is wrong.
        if (contest.seenPixels == 0 || contest.reason == Reason::Tie || !survey.audit.isWrong(contest, survey.settings))
            continue;
        if (!survey.audit.isSure(contest)) {
            // Where guessed solids intersect, there is no telling.
            if (contest.reason != Reason::Painted && contest.intersects)
                continue;
            ++guesses;
            worstGuess = contest.seenPixels > worstGuess.seenPixels ? contest : worstGuess;
            continue;
        }
        problems.push_back(survey.problemOf(ProblemKind::WrongPair, contest));
        problems.back().fix = survey.fixFor(contest);
    }
    std::stable_sort(problems.begin() + first, problems.end(),
                     [](const Problem& a, const Problem& b) { return a.values > b.values; });
    if (worstGuess.seenPixels >= leastNoticedPixels)
        problems.push_back({ProblemKind::GuessedPairs, {}, worstGuess.where, {guesses}, {}, {Fix::Kind::UseExact}});
}

} // namespace terrace
