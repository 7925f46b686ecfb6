#include "analysis/checks/checks.h"
#include "analysis/checks/order_fixes.h"

#include "model/job_scope.h"

namespace terrace {
namespace {

constexpr ProblemKind wrongPair{
    .key = "wrong-pair",
    .heading = translatable("ProblemReport", "Pairs in the wrong order (%1)"),
    .describe = [](const Scene& scene, const Problem& problem) -> Words {
        return {translatablePlural("ProblemReport", "Wrong order: %1 should be in front of %2 (%n pixel(s))."),
                namesOf(scene, problem), problem.values.front()};
    },
    .fixForAll = &useExactOrder,
};

constexpr ProblemKind guessedPairs{
    .key = "guessed-pairs",
    .severity = Severity::Suggestion,
    .describe = [](const Scene&, const Problem& problem) -> Words {
        return {translatablePlural("ProblemReport", "To judge by the art, the exact order would mend %n pair(s)."),
                {},
                problem.values.front()};
    },
    .dismissalKey = "exact",
};

} // namespace

void checkWrongPairs(const Survey& survey, std::vector<Problem>& problems)
{
    const std::ptrdiff_t first = std::ssize(problems);
    OverlappingPair worstGuess;
    std::int64_t guesses = 0;
    for (const OverlappingPair& pair : survey.audit.pairs) {
        stopIfCancelled();
        // Where the exact order itself has only an id to go by, neither way round is wrong.
        if (pair.seenPixels == 0 || pair.reason == Reason::Tie || !survey.audit.isWrong(pair, survey.settings))
            continue;
        if (!survey.audit.isSure(pair)) {
            // Where guessed solids intersect, there is no telling.
            if (pair.reason != Reason::Painted && pair.intersects)
                continue;
            ++guesses;
            worstGuess = pair.seenPixels > worstGuess.seenPixels ? pair : worstGuess;
            continue;
        }
        problems.push_back(survey.problemOf(wrongPair, pair));
        problems.back().fix = fixForPair(survey, pair);
    }
    std::stable_sort(problems.begin() + first, problems.end(),
                     [](const Problem& a, const Problem& b) { return a.values > b.values; });
    if (worstGuess.seenPixels >= leastNoticedPixels)
        problems.push_back({&guessedPairs, {}, worstGuess.where, {guesses}, {}, {&useExactOrder}});
}

} // namespace terrace
