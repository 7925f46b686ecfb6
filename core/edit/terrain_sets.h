#pragma once

#include "model/scene.h"

namespace terrace {

/// One terrain of one set of one tileset.
struct TerrainRef {
    int tilesetId = 0;
    int set = 0;
    int terrain = 0; ///< As TerrainMarks count them: from 1, and 0 erases.

    bool operator==(const TerrainRef&) const = default;
};

/// Null if the reference leads nowhere.
const TerrainSet* terrainSetOf(const Scene& scene, const TerrainRef& ref);

/// The places in TerrainMarks that a kind of set uses.
std::vector<int> markSlots(TerrainKind kind);
/// Where a slot lies on a cell's outline, from its centre.
Vec2 slotPosition(const Grid& grid, TerrainKind kind, int slot);
/// Hex sets work on hexes, and the others on grids of four sides.
bool suitsGrid(TerrainKind kind, const Grid& grid);

/// The marks of a tile as it lies, flipped or turned. Nothing if it isn't in the set, which is of its own tileset.
std::optional<TerrainMarks> marksOf(TileRef tile, const TerrainSet& set, const Grid& grid);

/// The first terrain of that name in a set by edges that suits the grid; one with no `terrain` if there is none.
TerrainRef edgeTerrainNamed(const Scene& scene, std::string_view name);
/// `wanted`, with a number after it if the set has a terrain of that name.
std::string freeTerrainName(const TerrainSet& set, const std::string& wanted);
/// Keeps the terrains that `order` lists, from 1, in that order, with their marks.
void reorderTerrains(TerrainSet& set, std::span<const int> order);

/// Whether its marks lie on edges alone.
bool isByEdges(TerrainKind kind);
/// The slot on the edge that faces one of the `directions`.
int slotOfSide(TerrainKind kind, int side);
/// The edges that have this mark.
Sides sidesMarked(const TerrainMarks& marks, TerrainKind kind, int terrain);
/// The slot that lies at this place, in half cells along the axes of a grid of four sides; and the other way.
int squareSlotAt(Axial place);
Axial placeOfSquareSlot(int slot);

struct MarkedTile {
    TileRef tile{};
    TerrainMarks marks{};
};

/// The tiles of a set, and after them those that its `reuse` makes for combinations that have none.
std::vector<MarkedTile> tilesOfSet(const TerrainSet& set, int tilesetId, const Grid& grid);

/// The combinations that a brush can ask for, but that no tile has. Only terrains that meet in some tile are combined,
/// two at a time.
std::vector<TerrainMarks> missingCombinations(const TerrainSet& set, const Grid& grid);

/// The terrain that a cell with this tile has, from 1; 0 for none, as for a road or a fringe.
int terrainOfTile(const TerrainSet& set, int tileId);
/// The same among all sets of the tile's tileset; null for none.
const Terrain* terrainOf(const Scene& scene, TileRef tile);

} // namespace terrace
