#include "analysis/checks/checks.h"
#include "model/job_scope.h"
#include "play/actors.h"
#include "play/paths.h"

#include <map>

namespace terrace {
namespace {

struct Trespass {
    Footing spot{};
    bool isSure = false;
};

/// For each thing that a route passes through, the first spot in it.
std::map<Thing, Trespass> trespassesOf(const Patrol& patrol, const Walkways& ways)
{
    constexpr int samplesInACell = 16;
    constexpr int mostSamples = 1 << 16;
    std::map<Thing, Trespass> found;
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
                found.try_emplace(solid.thing, Trespass{spot, solid.certainty != Certainty::Guessed});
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
        for (const auto& [thing, trespass] : trespassesOf(patrol, ways)) {
            const Point foot = rounded(trespass.spot.foot - Vec2(0, trespass.spot.elevation));
            problems.push_back({trespass.isSure ? ProblemKind::RouteThroughSolid : ProblemKind::RouteThroughGuess,
                                {{actor.layer->layer->id, actor.entry->prop->id}, thing},
                                Rect::at(foot - Point(height / 2, height), Point(height)).grown(1)});
        }
    }
}

} // namespace terrace
