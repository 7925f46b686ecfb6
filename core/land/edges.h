#pragma once

#include "edit/gesture.h"
#include "land/side_art.h"

namespace terrace {

/// The edge that is nearest to a pixel of the ground.
CellSide nearestEdge(const Grid& grid, Vec2 pixel);
/// Its two corners, in scene pixels.
std::pair<Vec2, Vec2> endsOf(const Grid& grid, CellSide edge);

/// The layer that holds what runs along edges in this terrain; 0 for none.
int edgeLayerOf(const Scene& scene, const std::string& terrain);

/// One drag of the terrain brush with a terrain that runs along edges. A click marks the nearest edge, and a drag goes
/// from corner to corner. The terrain gets a derived layer of its own, above `layerId`.
class EdgeStroke final : public Gesture {
public:
    /// The terrain must exist. Pointers have pixels of the ground.
    EdgeStroke(Scene scene, int layerId, const TerrainRef& ref, bool erases, Vec2 start);

    void moveTo(const Pointer& pointer) override;

private:
    void mark(CellSide edge);

    int m_layerId = 0;
    bool m_erases;
    Vec2 m_corner;
    CellMap<std::int16_t> m_beforeClick;
    bool m_hasLeftStart = false;
};

} // namespace terrace
