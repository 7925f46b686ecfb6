#pragma once

#include "edit/terrain_sets.h"

namespace terrace {

/// Pictures that lie along some sides of a cell, and the fewest of them that make up any choice of sides. On grids of
/// four sides, bits 4 to 7 stand for the corner after each side.
class SideArt {
public:
    explicit SideArt(std::span<const WallPiece> pieces = {});
    /// The pictures of a set that have this terrain, and no other.
    SideArt(const Scene& scene, const TerrainRef& terrain);

    /// Whether some picture is drawn for this side alone.
    bool has(int side) const { return m_pictures.contains(1 << side); }
    /// Sides that no picture can show are left bare. `place` draws the lots among pictures of the same sides.
    std::vector<TileRef> picturesFor(Sides sides, const Scene& scene, Axial place) const;

private:
    void planStacks();

    std::map<Sides, std::vector<TileRef>> m_pictures;
    std::array<std::vector<Sides>, 256> m_stacks;
};

/// One side of one cell.
struct CellSide {
    Cell cell{};
    int side = 0;

    bool operator==(const CellSide&) const = default;
};

/// The same edge, as the neighbour has it.
CellSide facing(const Grid& grid, CellSide edge);

} // namespace terrace
