#include "analysis/checks/checks.h"
#include "edit/terrain.h"

namespace terrace {
namespace {

constexpr ProblemKind missingTransition{
    .key = "missing-transition",
    .severity = Severity::Note,
    .heading = translatable("ProblemReport", "Notes: missing terrain transitions (%1)"),
    .describe = [](const Scene& scene, const Problem& problem) -> Words {
        return {translatable("ProblemReport", "A transition is missing: %1 doesn't join its neighbour."),
                namesOf(scene, problem)};
    },
};

} // namespace

void checkTransitions(const Survey& survey, std::vector<Problem>& problems)
{
    constexpr std::size_t mostInALayer = 1000;
    const Scene& scene = survey.stage.scene();
    for (const StagedLayer& staged : survey.stage.layers()) {
        for (const Cell cell : brokenJoins(scene, *staged.layer, staged.state.visible ? mostInALayer : 0)) {
            problems.push_back({&missingTransition,
                                {{staged.layer->id, 0, cell}},
                                scene.grid.pixelsOf(rectOf(cell)).translated(rounded(staged.state.offset))});
        }
    }
}

} // namespace terrace
