#include "analysis/checks/checks.h"
#include "edit/cell_sets.h"
#include "grid/lattice.h"
#include "land/deriver.h"
#include "model/job_scope.h"
#include "model/limits.h"
#include "play/actors.h"
#include "play/moves.h"

#include <algorithm>

namespace terrace {
namespace {

constexpr ProblemKind cutOffLand{
    .key = "cut-off-land",
    .severity = Severity::Note,
    .heading = translatable("ProblemReport", "Notes: land that can't be reached (%1)"),
    .describe = [](const Scene&, const Problem& problem) -> Words {
        return {translatablePlural("ProblemReport", "%n cell(s) at %1, %2 can't be reached from the player's start."),
                {numeral(problem.values[1]), numeral(problem.values[2])},
                problem.values.front()};
    },
};

constexpr ProblemKind cutOffThing{
    .key = "cut-off-thing",
    .severity = Severity::Note,
    .heading = translatable("ProblemReport", "Notes: things that can't be reached (%1)"),
    .describe = [](const Scene& scene, const Problem& problem) -> Words {
        return {translatable("ProblemReport", "%1 can't be reached from the player's start."), namesOf(scene, problem)};
    },
};

/// Adds the cells that can be reached from one to `seen`, and returns how many they are.
std::int64_t flood(Moves& moves, const Grid& grid, const Rect& within, Cell start, CellSet& seen)
{
    std::int64_t count = 0;
    seen.set(start, true);
    for (std::vector<Cell> waiting{start}; !waiting.empty(); ++count) {
        stopIfCancelled();
        const Cell cell = waiting.back();
        waiting.pop_back();
        const Moves::Ground here = moves.groundAt(cell);
        for (int side = 0; side < std::ssize(directions(grid)); ++side) {
            if (const Cell next = grid.moved(cell, directions(grid)[side]);
                within.contains(next.x, next.y) && !seen.at(next) && moves.stepCost(here, moves.groundAt(next), side))
                seen.set(waiting.emplace_back(next), true);
        }
    }
    return count;
}

} // namespace

void checkReach(const Survey& survey, std::vector<Problem>& problems)
{
    const Scene& scene = survey.stage.scene();
    const Grid& grid = scene.grid;
    const std::vector<Stage::PlacedProp> actors = actorsOf(survey.stage);
    const auto player = std::ranges::find(actors, ActorRole::Player,
                                          [](const Stage::PlacedProp& actor) { return actor.entry->prop->actor.role; });
    const Rect within = scene.usedCells();
    if (player == actors.end() || within.area() > limits::mapCells)
        return;
    Moves moves(survey.stage);
    CellSet reached;
    flood(moves, grid, within, grid.cellAt(player->foot()), reached);

    CellSet seen = reached;
    forEachCellIn(within, [&](Cell cell) {
        if (!seen.at(cell) && moves.groundAt(cell).cost)
            problems.push_back({.kind = &cutOffLand,
                                .place = grid.pixelsOf(rectOf(cell).grown(1)),
                                .values = {flood(moves, grid, within, cell, seen), cell.x, cell.y}});
    });
    // What stands on a closed cell, as a ship does, is reached from beside it. What has no name or class is scenery.
    for (const StagedLayer& staged : survey.stage.layers()) {
        for (const Stage::PlacedProp& placed : staged.props&& staged.state.visible&& staged.state.lift() == 0
                 ? survey.stage.propsIn(staged, survey.area)
                 : std::vector<Stage::PlacedProp>()) {
            const Prop& prop = *placed.entry->prop;
            const Cell cell = grid.cellAt(placed.foot());
            const bool matters = (!prop.name.empty() || !prop.className.empty() || !prop.actor.character.empty())
                && (prop.tile || prop.shape == PropShape::Point) && prop.elevation == 0;
            if (matters && !reached.at(cell)
                && (seen.at(cell)
                    || std::ranges::none_of(neighbours(grid, cell), [&](Cell next) { return reached.at(next); })))
                problems.push_back({&cutOffThing, {{staged.layer->id, prop.id}}, placed.bounds().grown(8)});
        }
    }
}

} // namespace terrace
