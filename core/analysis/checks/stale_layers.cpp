#include "analysis/checks/checks.h"
#include "land/follower.h"

namespace terrace {
namespace {

constexpr FixKind deriveAgain{
    .key = "derive-again",
    .name = translatable("ProblemReport", "Derive Again"),
    .describe = [](const Scene&, const Fix&) -> Words {
        return {translatable("ProblemReport", "Work out the derived layers again. Pinned cells stay.")};
    },
    .apply = [](Scene& scene, const Stage& stage, const Fix&) { Follower(stage.art()).refresh(scene); },
    .mendsAll = true,
};

constexpr ProblemKind staleLayer{
    .key = "stale-layer",
    .severity = Severity::Note,
    .heading = translatable("ProblemReport", "Notes: derived layers that are out of date (%1)"),
    .describe = [](const Scene& scene, const Problem& problem) -> Words {
        return {translatable("ProblemReport",
                             "The layer “%1” doesn't follow what is painted; the file was changed elsewhere."),
                layerNamesOf(scene, problem)};
    },
};

} // namespace

void checkDerivedLayers(const Survey& survey, std::vector<Problem>& problems)
{
    const Scene& scene = survey.stage.scene();
    Scene fresh = scene;
    Follower(survey.stage.art()).refresh(fresh);
    for (const Derived& derived : fresh.derived) {
        const auto differs = [&](int id) { return !scene.layer(id) || *scene.layer(id) != *fresh.layer(id); };
        if (std::ranges::any_of(derived.layerIds, differs))
            problems.push_back(
                {.kind = &staleLayer, .fix = {.kind = &deriveAgain, .layerIds = {derived.layerIds.front()}}});
    }
}

} // namespace terrace
