#include "land/tile_land.h"

#include "edit/terrain_sets.h"

namespace terrace {

TileLand landOfTile(const Scene& scene, TileRef tile)
{
    TileLand land{terrainOf(scene, tile)};
    const Tileset* tileset = scene.tileset(tile.tilesetId());
    for (const TerrainSet& set : tileset ? std::span(tileset->terrainSets) : std::span<const TerrainSet>()) {
        const bool runsAlong = set.use == TerrainUse::Lines || set.use == TerrainUse::Banks;
        const bool counts =
            (runsAlong || (set.use == TerrainUse::Tiles && isByEdges(set.kind))) && suitsGrid(set.kind, scene.grid);
        const std::optional<TerrainMarks> marks = counts ? marksOf(tile, set, scene.grid) : std::nullopt;
        for (int terrain = 1; marks && terrain <= std::ssize(set.terrains); ++terrain) {
            if (const Sides sides = sidesMarked(*marks, set.kind, terrain))
                land.edges.push_back({&set.terrains[terrain - 1], sides, runsAlong});
        }
    }
    return land;
}

} // namespace terrace
