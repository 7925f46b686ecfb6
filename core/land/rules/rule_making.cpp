#include "land/rules/rule_making.h"

#include "edit/stamps.h"
#include "edit/terrain_sets.h"
#include "land/deriver.h"
#include "model/limits.h"

#include <algorithm>

namespace terrace {
namespace {

/// The sprites and tiles of a layer on those cells, as outputs around `middle`.
std::vector<RuleOutput> decorationOn(const Stage& stage, const StagedLayer& staged, const CellSet& cells, Cell middle)
{
    const Grid& grid = stage.scene().grid;
    std::map<Cell, std::vector<TileRef>> found;
    cells.forEach([&](Cell cell, bool) {
        if (const TileRef tile = staged.layer->tiles.at(cell))
            found[cell].push_back(tile);
    });
    const Rect area =
        grid.pixelsOf(cells.bounds()).grown(stage.highestGround()).translated(rounded(staged.state.offset));
    for (const Stage::PlacedProp& placed :
         staged.props ? stage.propsIn(staged, area) : std::vector<Stage::PlacedProp>()) {
        if (const Cell cell = grid.cellAt(placed.foot()); placed.entry->prop->tile && cells.at(cell))
            found[cell].push_back(placed.entry->prop->tile);
    }
    std::vector<RuleOutput> outputs;
    for (auto& [cell, tiles] : found)
        outputs.push_back({grid.toAxial(cell) - grid.toAxial(middle), std::move(tiles)});
    return outputs;
}

/// By its terrain where it has one, so that the rule holds for that terrain's other tiles too.
CellTest testFor(const Scene& scene, int layerId, Axial offset, TileRef tile)
{
    CellTest test{.offset = offset, .layerId = layerId};
    const Terrain* terrain = terrainOf(scene, tile);
    if (const std::string& name = terrain ? terrain->name : scene.tile(tile).className; !name.empty())
        test.terrains = {name};
    else
        test.tiles = {tile.plain()};
    return test;
}

} // namespace

int addRuleLayer(Scene& scene, LayerKind kind, std::string name, int aboveLayerId)
{
    const Layer* below = scene.layer(aboveLayerId);
    const LayerRole role = kind == LayerKind::Props ? LayerRole::Sorted : below ? below->role : LayerRole::Ground;
    return addDerivedLayer(scene, {.seed = static_cast<int>(scene.derived.size())}, kind, role, std::move(name),
                           aboveLayerId);
}

int freeRuleSeed(std::span<const Rule> rules)
{
    int seed = 0;
    while (std::ranges::count(rules, seed, &Rule::seed) > 0)
        ++seed;
    return seed;
}

CellSet cellsUnderProps(const Stage& stage, std::span<const int> propIds)
{
    CellSet cells;
    for (const int id : propIds) {
        if (const Stage::PlacedProp placed = stage.prop(id))
            cells.set(stage.scene().grid.cellAt(placed.foot()), true);
    }
    return cells;
}

std::optional<RuleExample> ruleFromExample(const Stage& stage, const CellSet& cells)
{
    const Scene& scene = stage.scene();
    if (cells.isEmpty() || std::max(cells.bounds().width(), cells.bounds().height()) > 4 * limits::ruleReach)
        return std::nullopt;
    const Cell middle = middleOf(scene.grid, cells);
    const auto offsetOf = [&](Cell cell) { return scene.grid.toAxial(cell) - scene.grid.toAxial(middle); };
    if (std::ranges::any_of(cellsOf(cells), [&](Cell cell) {
            return std::max(std::abs(offsetOf(cell).q), std::abs(offsetOf(cell).r)) > limits::ruleReach;
        }))
        return std::nullopt;
    RuleExample example;
    for (auto staged = stage.layers().rbegin(); staged != stage.layers().rend(); ++staged) {
        const int id = staged->layer->id;
        if (scene.derivedOf(id) || !staged->state.visible)
            continue;
        if (example.rule.outputs.empty()) {
            example = {{.outputs = decorationOn(stage, *staged, cells, middle)}, id};
            continue;
        }
        for (const Cell cell : cellsOf(cells)) {
            if (const TileRef tile = staged->layer->tiles.at(cell))
                example.rule.tests.push_back(testFor(scene, id, offsetOf(cell), tile));
        }
    }
    if (example.rule.tests.empty())
        return std::nullopt;
    example.rule.name = scene.tile(example.rule.outputs.front().tiles.front()).name();
    // A decoration of one cell looks right in any turn of its surroundings, and one of several may not.
    example.rule.turns = example.rule.mirrors = example.rule.outputs.size() == 1;
    return example;
}

int addExampleRule(Scene& scene, RuleExample example, std::string layerName)
{
    const Layer decoration = *scene.layer(example.layerId);
    const auto next = std::ranges::find(scene.layers, decoration.id, &Layer::id) + 1;
    const bool serves = next != scene.layers.end() && next->kind == decoration.kind && scene.derivedOf(next->id)
        && scene.derivedOf(next->id)->kind == Derivation::Rules;
    const int layerId = serves ? next->id : addRuleLayer(scene, decoration.kind, std::move(layerName), decoration.id);
    std::vector<Rule>& rules = scene.editDerivedOf(layerId)->rules.edit();
    example.rule.seed = freeRuleSeed(rules);
    rules.insert(rules.begin(), std::move(example.rule));
    return layerId;
}

void followTerrainNames(Scene& scene, const std::map<std::string, std::string>& newNames)
{
    // Another tileset may still have a terrain of the old name.
    std::vector<std::string> kept = terrainNamesOf(scene);
    for (const auto& entry : newNames)
        std::erase(kept, entry.second);
    const auto rename = [&](std::string& name) {
        name = newNames.contains(name) && std::ranges::count(kept, name) == 0 ? newNames.at(name) : name;
    };
    for (Derived& derived : scene.derived) {
        rename(derived.terrain);
        for (Rule& rule : derived.rules.edit()) {
            rename(rule.edgeTerrain);
            for (CellTest& test : rule.tests)
                std::ranges::for_each(test.terrains, rename);
        }
    }
}

} // namespace terrace
