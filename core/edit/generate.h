#pragma once

#include "draw/looks.h"
#include "edit/terrain.h"
#include "model/progress.h"

namespace terrace {

enum class Land { Deep, Sea, Beach, Plains, Forest, Hills, Mountain, Snow };
constexpr int landCount = 8;

struct LandRecipe {
    int seed = 1;
    double featureSize = 12; ///< Cells from one hill to the next, roughly.
    double water = 0.35; ///< From 0, dry, to 1, drowned.
    bool island = false; ///< The land sinks towards the map's edge.
    Rect block{}; ///< The cells to fill; empty for the map's columns and rows. Blocks that are filled apart join.
};

/// What each kind of land is painted with.
struct LandPalette {
    /// Used where they all belong to one set by corners, which gives transitions; else the tiles are.
    std::array<TerrainRef, landCount> terrains{};
    std::array<std::vector<TileRef>, landCount> tiles{};
    std::vector<TileRef> trees{}; ///< Props for the forests of a set by corners.
    TerrainRef coast{}; ///< A set by edges, laid on the water along the shore.
};

/// Takes the scene's tiles and terrains that are called after the lands, such as "sea", "sand" or "grass":
/// tiles by their class, or else by a word in the name of their file.
LandPalette paletteByNames(const Scene& scene);

/// Fills a tile layer from Perlin noise for height and moisture. A coast and trees go
/// on new layers above it. The same recipe gives the same map.
void generateLand(Scene& scene, int layerId, const LandRecipe& recipe, const LandPalette& palette, const Looks& looks,
                  const std::string& coastLayerName, const std::string& treeLayerName, Progress* progress = nullptr);

/// The kind of land that a recipe puts on a cell.
Land landAt(const Grid& grid, const LandRecipe& recipe, Cell cell);

} // namespace terrace
