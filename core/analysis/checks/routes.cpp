#include "analysis/checks/checks.h"
#include "model/job_scope.h"
#include "play/actors.h"
#include "play/paths.h"

#include <map>

namespace terrace {
namespace {

// The things of both kinds are the actor, and then what is in its way.

constexpr ProblemKind routeThroughSolid{
    .key = "route-through-solid",
    .heading = translatable("ProblemReport", "Routes through solids (%1)"),
    .describe = [](const Scene& scene, const Problem& problem) -> Words {
        return {translatable("ProblemReport", "The route of %1 leads through %2."), namesOf(scene, problem)};
    },
};

constexpr ProblemKind routeThroughGuess{
    .key = "route-through-guess",
    .severity = Severity::Note,
    .heading = translatable("ProblemReport", "Notes: routes through guessed solids (%1)"),
    .describe = [](const Scene& scene, const Problem& problem) -> Words {
        return {translatable("ProblemReport", "To judge by the art, the route of %1 leads through %2."),
                namesOf(scene, problem)};
    },
};

struct RouteCrossing {
    Footing spot{};
    bool isSure = false;
};

/// For each thing that a route passes through, the first spot in it.
std::map<Thing, RouteCrossing> solidsCrossedBy(const Patrol& patrol, const Walkways& ways)
{
    constexpr int samplesInACell = 16;
    constexpr int mostSamples = 1 << 16;
    std::map<Thing, RouteCrossing> found;
    const std::vector<Footing>& route = patrol.route();
    for (std::size_t i = 1; i < route.size(); ++i) {
        stopIfCancelled();
        const Footing& from = route[i - 1];
        const Footing& to = route[i];
        const int samples =
            std::clamp(ceilToInt(walkingDistance(ways.grid(), from.foot, to.foot) * samplesInACell), 1, mostSamples);
        for (int sample = 0; sample <= samples; ++sample) {
            const double share = static_cast<double>(sample) / samples;
            const Footing spot{from.foot + (to.foot - from.foot) * share, std::max(from.elevation, to.elevation)};
            for (const StandingSolid& solid : ways.solidsAround(spot))
                found.try_emplace(solid.thing, RouteCrossing{spot, solid.certainty != Certainty::Guessed});
        }
    }
    return found;
}

} // namespace

void checkRoutes(const Survey& survey, std::vector<Problem>& problems)
{
    std::vector<Stage::PlacedProp> actors = actorsOf(survey.stage);
    // The first player is steered, and follows no route.
    const auto player = std::ranges::find(actors, ActorRole::Player,
                                          [](const Stage::PlacedProp& actor) { return actor.entry->prop->actor.role; });
    if (player != actors.end())
        actors.erase(player);
    if (actors.empty())
        return;
    const Scene& scene = survey.stage.scene();
    const Walkways ways(scene, standingSolids(survey.stage, survey.area));
    const int height = ceilToInt(scene.depth.walkerHeight);
    for (const Stage::PlacedProp& actor : actors) {
        const Patrol patrol(ways, actor);
        if (!patrol.moves())
            continue;
        for (const auto& [thing, crossing] : solidsCrossedBy(patrol, ways)) {
            const Point foot = rounded(crossing.spot.foot - Vec2(0, crossing.spot.elevation));
            problems.push_back({crossing.isSure ? &routeThroughSolid : &routeThroughGuess,
                                {{actor.layer->layer->id, actor.entry->prop->id}, thing},
                                Rect::at(foot - Point(height / 2, height), Point(height)).grown(1)});
        }
    }
}

} // namespace terrace
