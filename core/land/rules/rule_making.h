#pragma once

#include "draw/stage.h"
#include "edit/cell_sets.h"

namespace terrace {

/// Adds a layer of tiles or of props that has no rules yet, and returns its id.
int addRuleLayer(Scene& scene, LayerKind kind, std::string name, int aboveLayerId);

/// A seed that none of the rules has.
int freeRuleSeed(std::span<const Rule> rules);

/// A decorated spot, taken as an example.
struct RuleExample {
    Rule rule{};
    int layerId = 0; ///< The one that holds the decoration.
};

CellSet cellsUnderProps(const Stage& stage, std::span<const int> propIds);

/// The topmost plain layer that has something on these cells is the decoration, and the tile layers below it are the
/// pattern. Nothing if only one layer has anything there, or if the cells lie too far apart.
std::optional<RuleExample> ruleFromExample(const Stage& stage, const CellSet& cells);

/// Puts the rule first on the layer of rules above the decoration, which is added under `layerName` if there is none.
/// Returns that layer's id.
int addExampleRule(Scene& scene, RuleExample example, std::string layerName);

/// Makes the rules and the layers along edges follow terrains that were renamed.
void followTerrainNames(Scene& scene, const std::map<std::string, std::string>& newNames);

} // namespace terrace
