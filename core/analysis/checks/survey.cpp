#include "analysis/checks/survey.h"

namespace terrace {

Survey::Survey(const Stage& surveyed, const Rect& frame, Progress* progress)
    : stage(surveyed)
    , settings(surveyed.scene().depth)
    , area(frame)
    , audit(terrace::audit(surveyed, frame, progress))
    , m_contestsOf(audit.drawables.size())
{
    for (int i = 0; i < std::ssize(audit.contests); ++i) {
        m_contestsOf[audit.contests[i].behind].push_back(i);
        m_contestsOf[audit.contests[i].front].push_back(i);
    }
}

double Survey::depth(int drawable) const
{
    const Drawable& each = audit.drawables[drawable];
    return settings.order == Order::Exact ? formulaDepth(each, settings) : depthOf(each, settings);
}

Problem Survey::problemOf(ProblemKind kind, const Contest& contest) const
{
    return {kind, {audit.things[contest.front], audit.things[contest.behind]}, contest.where, {contest.seenPixels}};
}

Fix Survey::fixFor(const Contest& contest) const
{
    if (settings.order != Order::Tiled) {
        if (const auto forward = offsetPast(contest.front, contest.behind, 1))
            return *forward;
        if (const auto back = offsetPast(contest.behind, contest.front, -1))
            return *back;
    }
    return {settings.order == Order::Exact ? Fix::Kind::None : Fix::Kind::UseExact};
}

std::optional<Fix> Survey::offsetPast(int drawable, int rival, int direction) const
{
    constexpr double leastMargin = 0.001;
    const int propId = audit.things[drawable].propId;
    if (propId == 0)
        return std::nullopt;
    const bool exact = settings.order == Order::Exact;
    const auto distanceTo = [&](int other) { return (depth(other) - depth(drawable)) * direction; };
    const double needed = distanceTo(rival);
    double margin = exact || settings.order == Order::Formula ? 0.1 : 1;
    for (const int index : m_contestsOf[drawable]) {
        const Contest& contest = audit.contests[index];
        const int ahead = direction > 0 ? contest.front : contest.behind;
        // Under `Exact` an offset only reaches the pairs that the formula decides.
        const bool atRisk = exact ? contest.reason == Reason::Formula : !audit.isWrong(contest, settings);
        if (ahead != drawable && atRisk)
            margin = std::min(margin, (distanceTo(ahead) - needed) / 2);
    }
    return margin < leastMargin ? std::nullopt
                                : std::optional(Fix{Fix::Kind::DepthOffset, propId, (needed + margin) * direction});
}

} // namespace terrace
