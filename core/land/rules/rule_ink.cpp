#include "land/rules/rule_ink.h"

#include "edit/terrain_sets.h"
#include "model/limits.h"

#include <algorithm>

namespace terrace {
namespace {

template <typename T>
void toggleAll(std::vector<T>& list, const std::vector<T>& items)
{
    const auto isListed = [&](const T& item) { return std::ranges::count(list, item) > 0; };
    if (std::ranges::all_of(items, isListed))
        std::erase_if(list, [&](const T& item) { return std::ranges::count(items, item) > 0; });
    else
        std::ranges::copy_if(items, std::back_inserter(list), std::not_fn(isListed));
}

void toggleOutput(Rule& rule, Axial offset, const RuleInk& ink, const Scene& scene)
{
    if (ink.kind == RuleInk::Kind::Terrain && edgeTerrainNamed(scene, ink.terrain).terrain != 0
        && std::ranges::none_of(tilesOfTerrain(scene, ink.terrain),
                                [&](TileRef tile) { return terrainOf(scene, tile); })) {
        rule.edgeTerrain = rule.edgeTerrain == ink.terrain ? std::string() : ink.terrain;
        rule.outputs.clear();
        return;
    }
    rule.edgeTerrain.clear();
    const auto known = std::ranges::find(rule.outputs, offset, &RuleOutput::offset);
    toggleAll((known != rule.outputs.end() ? *known : rule.outputs.emplace_back(RuleOutput{offset})).tiles,
              ink.kind == RuleInk::Kind::Terrain ? tilesOfTerrain(scene, ink.terrain) : ink.tiles);
    std::erase_if(rule.outputs, [](const RuleOutput& output) { return output.tiles.empty(); });
}

} // namespace

bool canUse(const RuleInk& ink)
{
    return ink.kind == RuleInk::Kind::Tile ? !ink.tiles.empty()
                                           : ink.mode != RuleInk::Mode::Put || ink.kind == RuleInk::Kind::Terrain;
}

void toggleInk(Rule& rule, Axial offset, const RuleInk& ink, const Scene& scene)
{
    using enum RuleInk::Kind;
    if (!canUse(ink))
        return;
    if (ink.mode == RuleInk::Mode::Put)
        return toggleOutput(rule, offset, ink, scene);
    CellTest test{.offset = offset,
                  .kind = ink.kind == AnyTile ? CellTest::Kind::AnyTile : CellTest::Kind::Holds,
                  .negated = ink.mode == RuleInk::Mode::IsNot,
                  .layerId = ink.layerId};
    if (ink.kind == Higher || ink.kind == Lower)
        test = {.offset = offset,
                .kind = CellTest::Kind::Rises,
                .negated = test.negated,
                .lowest = ink.kind == Higher ? 1 : -limits::cellHeight,
                .highest = ink.kind == Higher ? limits::cellHeight : -1};
    if (test.kind != CellTest::Kind::Holds)
        return toggleAll(rule.tests, {test});
    const auto known = std::ranges::find_if(rule.tests, [&](const CellTest& each) {
        return each.offset == offset && each.kind == test.kind && each.negated == test.negated
            && each.layerId == test.layerId;
    });
    CellTest& own = known != rule.tests.end() ? *known : rule.tests.emplace_back(test);
    ink.kind == Terrain ? toggleAll(own.terrains, {ink.terrain}) : toggleAll(own.tiles, ink.tiles);
    std::erase_if(rule.tests, [](const CellTest& each) {
        return each.kind == CellTest::Kind::Holds && each.tiles.empty() && each.terrains.empty();
    });
}

void clearRuleCell(Rule& rule, Axial offset)
{
    std::erase_if(rule.tests, [&](const CellTest& test) { return test.offset == offset; });
    std::erase_if(rule.outputs, [&](const RuleOutput& output) { return output.offset == offset; });
    if (offset == Axial())
        rule.edgeTerrain.clear();
}

std::vector<TileRef> tilesOfTerrain(const Scene& scene, const std::string& name)
{
    std::vector<TileRef> whole;
    std::vector<TileRef> partly;
    for (const Shared<Tileset>& tileset : scene.tilesets) {
        for (const TerrainSet& set : tileset->terrainSets) {
            const auto terrain = std::ranges::find(set.terrains, name, &Terrain::name);
            if (terrain == set.terrains.end())
                continue;
            for (const int id : terrain->wholeTileIds)
                whole.push_back(TileRef::of(tileset->id, id));
            for (const auto& [id, marks] : set.marks) {
                const auto count = std::ranges::count(marks, terrain - set.terrains.begin() + 1);
                if (count > 0)
                    (count == std::ssize(markSlots(set.kind)) && terrainOfTile(set, id) != 0 ? whole : partly)
                        .push_back(TileRef::of(tileset->id, id));
            }
        }
        for (const auto& [id, tile] : whole.empty() && partly.empty() ? tileset->tiles : std::map<int, Tile>()) {
            if (tile.className == name)
                whole.push_back(TileRef::of(tileset->id, id));
        }
    }
    return whole.empty() ? partly : whole;
}

std::vector<std::string> terrainNamesOf(const Scene& scene)
{
    std::vector<std::string> names;
    for (const Shared<Tileset>& tileset : scene.tilesets) {
        for (const TerrainSet& set : tileset->terrainSets) {
            for (const Terrain& terrain : set.terrains) {
                if (std::ranges::count(names, terrain.name) == 0)
                    names.push_back(terrain.name);
            }
        }
    }
    return names;
}

} // namespace terrace
