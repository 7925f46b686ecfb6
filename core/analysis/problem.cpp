#include "analysis/problem.h"

#include "analysis/checks/checks.h"
#include "analysis/orders.h"
#include "analysis/suggestions.h"
#include "draw/framing.h"
#include "draw/groups.h"
#include "model/job_scope.h"

#include <set>

namespace terrace {
namespace {

void addDepthOffset(Scene& scene, const Stage& stage, int propId, double amount)
{
    const int groupId = stage.groups().rootOf(propId);
    if (scene.group(groupId))
        std::ranges::find(scene.groups.edit(), groupId, &SortingGroup::id)->depthOffset += amount;
    else if (Prop* prop = scene.editProp(propId))
        prop->depthOffset += amount;
}

void sortBySolids(Scene& scene, const Stage& stage, std::span<const int> layerIds)
{
    scene.depth.order = Order::Exact;
    for (const int id : layerIds) {
        Layer& layer = *scene.editLayer(id);
        // A floor that becomes blocks can still be walked on.
        std::set<TileRef> floor;
        if (layer.thickness > 0)
            layer.tiles.forEach([&](Cell, TileRef tile) { floor.insert(tile.plain()); });
        for (const TileRef tile : floor) {
            if (stage.looks().ofCell(tile, tile.tileId(), {}).form.kind == TileForm::Kind::Block)
                scene.editTileset(tile.tilesetId())->tiles[tile.tileId()].walkable = true;
        }
        freeFromPicture(layer);
    }
}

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

std::vector<Problem> findProblems(const Stage& stage, Progress* progress)
{
    const JobScope scope(progress ? progress : JobScope::current());
    const Survey survey(stage, artFrame(stage), progress);
    std::vector<Problem> problems;
    for (const auto check :
         {checkMissingArt, checkFloors, checkOrders, checkTranslucentArt, checkWrongPairs, checkTies, checkRoutes,
          checkIntersections, checkTransitions, checkBlockingLayers, checkInterleavedLayers}) {
        report(progress, 1);
        check(survey, problems);
    }
    std::erase_if(problems, [&](const Problem& problem) { return isDismissed(stage.scene(), problem); });
    std::ranges::stable_sort(problems, {}, &Problem::kind);
    shortenLongLists(problems);
    return problems;
}

void applyFix(Scene& scene, const Stage& stage, const Fix& fix)
{
    switch (fix.kind) {
    case Fix::Kind::DepthOffset:
        addDepthOffset(scene, stage, fix.propId, fix.value);
        break;
    case Fix::Kind::UseExact:
        scene.depth.order = Order::Exact;
        break;
    case Fix::Kind::FloorWeight:
        scene.depth.floorWeight = fix.value;
        break;
    case Fix::Kind::FitOrders:
        fitOrders(scene, stage);
        break;
    case Fix::Kind::BlockWalkers:
        for (const int id : fix.layerIds)
            scene.editLayer(id)->blocksWalkers = true;
        break;
    case Fix::Kind::SortBySolids:
        sortBySolids(scene, stage, fix.layerIds);
        break;
    case Fix::Kind::None:
    case Fix::Kind::LocatePicture:
    case Fix::Kind::LocateTileset:
        break;
    }
}

} // namespace terrace
