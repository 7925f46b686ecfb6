#include "analysis/checks/survey.h"

namespace terrace {

Survey::Survey(const Stage& surveyed, const Rect& frame, Progress* progress, const Surroundings* around)
    : stage(surveyed)
    , settings(surveyed.scene().depth)
    , area(frame)
    , audit(terrace::audit(surveyed, frame, progress))
    , surroundings(around)
    , m_pairsOf(audit.drawables.size())
{
    for (int i = 0; i < std::ssize(audit.pairs); ++i) {
        m_pairsOf[audit.pairs[i].behind].push_back(i);
        m_pairsOf[audit.pairs[i].front].push_back(i);
    }
}

double Survey::depth(int drawable) const
{
    const Drawable& each = audit.drawables[drawable];
    return settings.order == Order::Exact ? formulaDepth(each, settings) : depthOf(each, settings);
}

Problem Survey::problemOf(const ProblemKind& kind, const OverlappingPair& pair) const
{
    return {&kind, {audit.things[pair.front], audit.things[pair.behind]}, pair.where, {pair.seenPixels}};
}

std::vector<Words> namesOf(const Scene& scene, const Problem& problem)
{
    std::vector<Words> names;
    for (const Thing& thing : problem.things)
        names.push_back(nameOf(scene, thing));
    return names;
}

std::vector<Words> valuesOf(const Problem& problem)
{
    std::vector<Words> values;
    std::ranges::transform(problem.values, std::back_inserter(values), numeral);
    return values;
}

std::vector<Words> layerNamesOf(const Scene& scene, const Problem& problem)
{
    std::vector<Words> names;
    for (const int id : problem.fix.layerIds)
        names.push_back(verbatim(scene.layer(id)->name));
    return names;
}

} // namespace terrace
