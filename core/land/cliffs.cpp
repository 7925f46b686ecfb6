#include "land/cliffs.h"

#include "art/name_words.h"
#include "edit/terrain_sets.h"
#include "grid/lattice.h"
#include "land/deriver.h"
#include "land/piece_names.h"
#include "land/rooms/piece_shape.h"
#include "model/limits.h"

#include <algorithm>

namespace terrace {
namespace {

const std::string cliffsKey = "cliffs";

bool namesCliff(std::string_view name)
{
    return hasAnyWord(wordsOfName(name), {"cliff", "cliffs", "ledge"});
}

bool namesSlope(std::string_view name)
{
    return hasAnyWord(wordsOfName(name), {"slope", "slopes", "ramp"});
}

CellTest riseTowards(Axial offset, double lowest, double highest)
{
    const auto whole = [](double pixels) {
        return std::clamp(roundToInt(pixels), -limits::cellHeight, limits::cellHeight);
    };
    return {.offset = offset, .kind = CellTest::Kind::Rises, .lowest = whole(lowest), .highest = whole(highest)};
}

/// A slope and a fringe lie on the lower cell, and a cliff's own tiles on the higher.
std::optional<Rule> ruleOfTerrain(const Terrain& terrain, const TerrainSet& set, const Scene& scene)
{
    const bool isSlope = namesSlope(terrain.name);
    if ((!isSlope && !namesCliff(terrain.name)) || edgeTerrainNamed(scene, terrain.name).terrain == 0)
        return std::nullopt;
    const Axial first = directions(scene.grid).front();
    const CellTest test = isSlope      ? riseTowards(first, 1, scene.walk.stepHeight)
        : set.use == TerrainUse::Tiles ? riseTowards(first, -limits::cellHeight, -1)
                                       : riseTowards(first, 1, limits::cellHeight);
    return Rule{.name = terrain.name, .tests = {test}, .edgeTerrain = terrain.name};
}

/// A piece stands on the lower cell, against a step of about its own height.
std::optional<Rule> ruleOfPiece(TileRef tile, const Scene& scene, const Looks& looks)
{
    const std::string name = scene.tile(tile).name();
    if (!namesSlope(name) && !namesCliff(name))
        return std::nullopt;
    const PieceShape shape = shapeOfPiece(looks, tile, scene.grid, scene.walk.stepHeight);
    const Sides sides = namesSlope(name) ? shape.uphill : shape.walls;
    Rule rule{.name = name, .outputs = {{{}, {tile}}}};
    for (int side = 0; side < std::ssize(directions(scene.grid)); ++side) {
        if ((sides >> side & 1) != 0)
            rule.tests.push_back(riseTowards(directions(scene.grid)[side], shape.height * 0.7,
                                             namesSlope(name) ? shape.height * 1.3 : limits::cellHeight));
    }
    return sides != 0 ? std::optional(rule) : std::nullopt;
}

} // namespace

std::vector<Rule> cliffRules(const Scene& scene, const Looks& looks)
{
    std::vector<Rule> rules;
    const auto add = [&](std::optional<Rule> rule) {
        if (rule)
            rules.push_back(std::move(*rule));
    };
    for (const Shared<Tileset>& tileset : scene.tilesets) {
        for (const TerrainSet& set : tileset->terrainSets) {
            for (const Terrain& terrain : set.terrains)
                add(ruleOfTerrain(terrain, set, scene));
        }
        for (const auto& entry : tileset->tiles)
            add(ruleOfPiece(TileRef::of(tileset->id, entry.first), scene, looks));
    }
    // Corners before straight pieces, and slopes before cliffs.
    std::ranges::stable_sort(rules, std::greater(),
                             [](const Rule& rule) { return std::pair(rule.tests.size(), namesSlope(rule.name)); });
    for (int seed = 0; Rule & rule : rules)
        rule.seed = seed++;
    return rules;
}

int addCliffLayer(Scene& scene, const Looks& looks, std::string name, int aboveLayerId)
{
    std::vector<Rule> rules = cliffRules(scene, looks);
    if (rules.empty())
        return 0;
    if (!hasHadCliffs(scene))
        scene.dismissed.push_back(cliffsKey);
    const bool hasPieces = std::ranges::any_of(rules, [](const Rule& rule) { return rule.edgeTerrain.empty(); });
    return addDerivedLayer(scene, {.rules = std::move(rules)}, LayerKind::Tiles,
                           hasPieces ? LayerRole::Sorted : LayerRole::Ground, std::move(name), aboveLayerId);
}

bool hasHadCliffs(const Scene& scene)
{
    return std::ranges::count(scene.dismissed, cliffsKey) > 0;
}

} // namespace terrace
