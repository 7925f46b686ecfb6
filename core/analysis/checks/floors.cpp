#include "analysis/checks/checks.h"

#include <map>

namespace terrace {
namespace {

constexpr ProblemKind floorsOverlap{
    .key = "floors-overlap",
    .heading = translatable("ProblemReport", "Floors that overlap (%1)"),
    .describe = [](const Scene&, const Problem& problem) -> Words {
        return {translatable("ProblemReport", "The depths of floors %1 and %2 overlap."), valuesOf(problem)};
    },
};

constexpr FixKind raiseFloorWeight{
    .key = "floor-weight",
    .name = translatable("ProblemReport", "Raise Floor Weight"),
    .describe = [](const Scene&, const Fix& fix) -> Words {
        return {translatable("ProblemReport", "Set the floor weight to %1."), {numeral(std::llround(fix.value))}};
    },
    .apply = [](Scene& scene, const Stage&, const Fix& fix) { scene.depth.floorWeight = fix.value; },
    .mendsAll = true,
};

/// An offset is a deliberate exception, and raising the floor weight would only undo it.
double depthOnFloor(const Survey& survey, int index)
{
    return survey.depth(index) - survey.audit.drawables[index].offset;
}

struct FloorEnds {
    int farthest = 0; ///< In Audit::drawables.
    int nearest = 0;
};

/// Layers with a weight of their own are left out: the floor weight doesn't place them.
std::map<int, FloorEnds> endsOfFloors(const Survey& survey)
{
    std::map<int, FloorEnds> floors;
    for (int i = 0; i < std::ssize(survey.audit.things); ++i) {
        const StagedLayer* layer = survey.stage.layer(survey.audit.things[i].layerId);
        if (!layer || depthKey(layer->state.weight) != depthKey(layer->state.floor * survey.settings.floorWeight))
            continue;
        FloorEnds& ends = floors.try_emplace(layer->state.floor, FloorEnds{i, i}).first->second;
        if (depthOnFloor(survey, i) < depthOnFloor(survey, ends.farthest))
            ends.farthest = i;
        if (depthOnFloor(survey, i) > depthOnFloor(survey, ends.nearest))
            ends.nearest = i;
    }
    return floors;
}

} // namespace

void checkFloors(const Survey& survey, std::vector<Problem>& problems)
{
    if (survey.settings.order != Order::Formula)
        return;
    const std::map<int, FloorEnds> floors = endsOfFloors(survey);
    const std::size_t first = problems.size();
    double weight = 0;
    for (auto lower = floors.begin(); lower != floors.end(); ++lower) {
        const auto upper = std::next(lower);
        if (upper == floors.end())
            break;
        const int below = lower->second.nearest;
        const int above = upper->second.farthest;
        const double overlap = depthOnFloor(survey, below) - depthOnFloor(survey, above);
        if (depthKey(overlap) < 0)
            continue;
        const double touching = survey.settings.floorWeight + overlap / (upper->first - lower->first);
        weight = std::max(weight, std::floor(touching + 1e-4) + 1);
        problems.push_back({&floorsOverlap,
                            {survey.audit.things[above], survey.audit.things[below]},
                            survey.audit.drawables[above].picture,
                            {lower->first, upper->first}});
    }
    for (Problem& problem : std::span(problems).subspan(first))
        problem.fix = {.kind = &raiseFloorWeight, .value = weight};
}

} // namespace terrace
