#pragma once

#include "edit/terrain_sets.h"
#include "support/sketch.h"

namespace terrace::test {

/// A cell that shows its marks, with some grain. By edges, each way leads to the middle over ground of `colours[0]`.
Picture markedPicture(const Grid& grid, TerrainKind kind, const TerrainMarks& marks, std::span<const Pixel> colours);

/// Every combination of the terrains from `lowest` to `highest` on a kind's slots.
std::vector<TerrainMarks> allCombinations(TerrainKind kind, int lowest, int highest);

/// A sketch with terrains. Its first set has sea, sand and grass, the last two with a fringe for each side, and grass
/// for each two sides in a row too. Its second has roads, and its third streams and hedges along edges.
struct LandSketch : Sketch {
    static constexpr TerrainRef sea{tilesetId, 0, 1};
    static constexpr TerrainRef sand{tilesetId, 0, 2};
    static constexpr TerrainRef grass{tilesetId, 0, 3};
    static constexpr TerrainRef road{tilesetId, 1, 1};
    static constexpr TerrainRef stream{tilesetId, 2, 1};
    static constexpr TerrainRef hedge{tilesetId, 2, 2};

    explicit LandSketch(const Grid& grid);

    Terrain& terrain(const TerrainRef& ref)
    {
        return scene.editTileset(tilesetId)->terrainSets[ref.set].terrains[ref.terrain - 1];
    }
    TileRef tileOf(const TerrainRef& ref) { return TileRef::of(tilesetId, terrain(ref).wholeTileIds.front()); }
    void fill(const TerrainRef& ref);
    /// These work out the derived layers too.
    void drawRoad(Cell from, Cell to);
    void drawEdge(const TerrainRef& ref, Cell cell, int side);
    /// Random land, heights, roads, streams and hedges, with costs.
    void scramble(std::uint32_t seed);
};

} // namespace terrace::test
