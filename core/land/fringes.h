#pragma once

#include "draw/looks.h"
#include "edit/gesture.h"
#include "edit/terrain_sets.h"

namespace terrace {

/// What the layers that a brush adds are called.
struct LandLayerNames {
    std::string fringes{};
    std::string standing{};
};

/// Adds a derived layer for the fringes of this one, unless it has that.
void addFringeLayer(Scene& scene, int layerId, const std::string& name);

/// One drag of the terrain brush with a set of fringes. It gives each cell one of the terrain's whole tiles, and adds a
/// layer for the fringes if there is none. A terrain that stands up, as a forest does, goes on a sorted layer above.
class CellTerrainStroke final : public Gesture {
public:
    /// The set must exist. Terrain 0 erases; begun on land, it brings back the sea, if the set has one.
    CellTerrainStroke(Scene scene, const Looks& looks, int layerId, const TerrainRef& ref, int radius, Cell start,
                      const LandLayerNames& names);

    void moveTo(const Pointer& pointer) override;

private:
    void paint(Cell cell);

    int m_layerId;
    int m_standingId = 0;
    int m_radius;
    Cell m_last;
    std::vector<TileRef> m_tiles;
    bool m_stands = false;
    std::vector<TileRef> m_ground; ///< For under what stands, where the cell has none that can be walked on.
    std::vector<TileRef> m_standing; ///< Of the whole set.
};

/// For a new scene: fills the layer with the set's lowest terrain if that is water, and returns the terrain to paint
/// with first.
TerrainRef beginWithSea(Scene& scene, const Looks& looks, int layerId, TerrainRef set);

} // namespace terrace
