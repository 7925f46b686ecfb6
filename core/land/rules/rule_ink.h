#pragma once

#include "model/scene.h"

namespace terrace {

/// What a click in a rule's pattern does to one of its cells.
struct RuleInk {
    enum class Mode { Is, IsNot, Put };
    enum class Kind { AnyTile, Higher, Lower, Terrain, Tile };

    Mode mode = Mode::Is;
    Kind kind = Kind::AnyTile;
    int layerId = 0; ///< That a test reads.
    std::string terrain{};
    std::vector<TileRef> tiles{};
};

/// Whether it does anything: only tiles and terrains can be put.
bool canUse(const RuleInk& ink);

/// Adds the ink to what the cell has, or takes it away if it is there. Putting a terrain by edges makes the rule one
/// that marks edges.
void toggleInk(Rule& rule, Axial offset, const RuleInk& ink, const Scene& scene);
/// Removes all that the rule says of a cell.
void clearRuleCell(Rule& rule, Axial offset);

/// The tiles that are all of a terrain, or that have this class. Of a terrain by edges, its pictures.
std::vector<TileRef> tilesOfTerrain(const Scene& scene, const std::string& name);
/// The names that a test can ask for, in order.
std::vector<std::string> terrainNamesOf(const Scene& scene);

} // namespace terrace
