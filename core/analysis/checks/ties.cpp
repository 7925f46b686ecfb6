#include "analysis/checks/checks.h"

namespace terrace {

static bool isTie(const Survey& survey, const Contest& contest)
{
    const Audit& audit = survey.audit;
    // Two tiles of a layer go by their cells, which no edit reshuffles.
    if (audit.things[contest.front].propId == 0 && audit.things[contest.behind].propId == 0)
        return false;
    if (survey.settings.order == Order::Exact)
        return contest.reason == Reason::Tie && !contest.intersects;
    const bool listedAsWrong = contest.reason != Reason::Tie && audit.isWrong(contest, survey.settings);
    return !listedAsWrong && depthKey(survey.depth(contest.front)) == depthKey(survey.depth(contest.behind))
        && audit.drawables[contest.front].layerRank == audit.drawables[contest.behind].layerRank;
}

void checkTies(const Survey& survey, std::vector<Problem>& problems)
{
    if (survey.settings.order == Order::Tiled)
        return;
    for (const Contest& contest : survey.audit.contests) {
        if (contest.seenPixels == 0 || !isTie(survey, contest))
            continue;
        problems.push_back(survey.problemOf(ProblemKind::Tie, contest));
        problems.back().fix = survey.fixFor(contest);
    }
}

} // namespace terrace
