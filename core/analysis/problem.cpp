#include "analysis/problem.h"

#include "analysis/checks/checks.h"
#include "analysis/suggestions.h"
#include "draw/framing.h"
#include "model/job_scope.h"

namespace terrace {
namespace {

void shortenLongLists(std::vector<Problem>& problems)
{
    std::vector<Problem> listed;
    int ofItsKind = 0;
    for (Problem& problem : problems) {
        ofItsKind = !listed.empty() && listed.back().kind == problem.kind ? ofItsKind + 1 : 1;
        if (ofItsKind <= mostListedOfAKind)
            listed.push_back(std::move(problem));
        else
            ++listed.back().omitted;
    }
    problems = std::move(listed);
}

} // namespace

Fix Problem::fixForAll() const
{
    return kind->fixForAll ? Fix{kind->fixForAll} : fix && fix.kind->mendsAll ? fix : Fix();
}

std::vector<Problem> findProblems(const Stage& stage, Progress* progress, const Surroundings* surroundings)
{
    const JobScope scope(progress ? progress : JobScope::current());
    const Survey survey(stage, artFrame(stage), progress, surroundings);
    std::vector<Problem> problems;
    for (Check* check : checks()) {
        report(progress, 1);
        check(survey, problems);
    }
    std::erase_if(problems, [&](const Problem& problem) { return isDismissed(stage.scene(), problem); });
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) { return problem.kind->severity; });
    shortenLongLists(problems);
    return problems;
}

int countFaults(const std::vector<Problem>& problems)
{
    int count = 0;
    for (const Problem& problem : problems)
        count += problem.isFault() ? 1 + problem.omitted : 0;
    return count;
}

void applyFix(Scene& scene, const Stage& stage, const Fix& fix)
{
    if (fix && fix.kind->apply)
        fix.kind->apply(scene, stage, fix);
}

} // namespace terrace
