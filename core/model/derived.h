#pragma once

#include "model/cell_map.h"
#include "model/tile_ref.h"

#include <string>
#include <vector>

namespace terrace {

/// What a rule asks of one cell. A test of a cell that is off the map fails, negated or not.
struct CellTest {
    enum class Kind {
        Holds, ///< One of `tiles`, however it is flipped, or a tile of one of `terrains`.
        AnyTile,
        Rises, ///< It is from `lowest` to `highest` pixels higher than the rule's own cell.
    };

    Axial offset{};
    Kind kind = Kind::Holds;
    bool negated = false;
    int layerId = 0;
    std::vector<TileRef> tiles{};
    std::vector<std::string> terrains{}; ///< Names of terrains, or classes of tiles.
    int lowest = 0;
    int highest = 0;

    bool operator==(const CellTest&) const = default;
};

struct RuleOutput {
    Axial offset{};
    std::vector<TileRef> tiles{}; ///< One is drawn by lot, by their frequencies.

    bool operator==(const RuleOutput&) const = default;
};

/// A pattern, and what is put where it is found. Offsets are axial, so it holds on every row.
struct Rule {
    std::string name{};
    bool enabled = true;
    int seed = 0; ///< Its own, so that moving a rule in the list draws no new lots.
    std::vector<CellTest> tests{};
    std::vector<RuleOutput> outputs{};
    /// A terrain by edges, in place of `outputs`. The pattern is then drawn for the first of the `directions`, and
    /// each turn of it that fits marks one edge of the cell.
    std::string edgeTerrain{};
    bool turns = false;
    bool mirrors = false;
    bool turnsArt = false; ///< Pictures turn and mirror with the pattern, where the grid allows that.
    double chance = 1;
    double noiseSize = 0; ///< Cells from one patch to the next; 0 for no patches.
    double noiseCover = 0.5;
    int spacing = 0; ///< Free cells between two of its places.
    double scatter = 0; ///< How far a prop may stand from the middle of its cell, as a share of the way to the edge.

    bool operator==(const Rule&) const = default;
};

/// A bit for each of the `directions`.
using Sides = int;

/// Art that stands along some sides of its cell.
struct WallPiece {
    TileRef tile{};
    Sides sides = 0;

    bool operator==(const WallPiece&) const = default;
};

struct Room {
    TileRef floor{};
    std::vector<WallPiece> walls{}; ///< Straight ones and corners.

    bool operator==(const Room&) const = default;
};

/// A door, a window or any other piece that takes the place of one wall.
struct Opening {
    Cell cell{};
    WallPiece piece{};

    bool operator==(const Opening&) const = default;
};

enum class Derivation { Rules, Fringes, Rooms, Edges };

/// Layers that follow from what is painted. What they hold is stored as on any layer, so nothing that draws or exports
/// a scene need know of this.
struct Derived {
    Derivation kind = Derivation::Rules;
    /// From the bottom up. More are added when a cell needs more tiles.
    std::vector<int> layerIds{};
    int sourceId = 0; ///< The layer whose terrains get fringes, or that holds the floors of rooms.
    int seed = 0;
    Shared<std::vector<Rule>> rules{};
    std::string terrain{}; ///< What runs along the edges.
    Shared<std::vector<Room>> rooms{};
    Shared<std::vector<Opening>> openings{};
    /// Of rooms, the number of each cell's room, from 1. Of edges, the `Sides` among the first half of the directions.
    CellMap<std::int16_t> plan{};
    CellMap<std::int16_t> pinned{}; ///< 1 where the designer's own work stays.
    CellMap<int> props{}; ///< On a layer of props: the one that each cell was given.

    bool operator==(const Derived&) const = default;
};

} // namespace terrace
