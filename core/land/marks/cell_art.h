#pragma once

#include "art/art_library.h"
#include "art/warp.h"
#include "model/scene.h"

namespace terrace {

/// A tile's picture as it lies on its cell.
struct CellArt {
    int tileId = 0;
    PicturePtr picture{};
    Affine toPicture{}; ///< From pixels that are measured from the cell's centre.

    Pixel at(Vec2 fromCentre) const
    {
        const Point pixel = floored(toPicture(fromCentre));
        return picture->at(pixel.x, pixel.y);
    }
};

/// Tiles whose art is missing are left out.
std::vector<CellArt> cellArtOf(const Tileset& tileset, std::span<const int> tileIds, const Grid& grid,
                               const ArtLibrary& art);

/// Places in a cell that is seen from above as a regular square or hexagon, one unit from edge to edge.
class RegularCell {
public:
    explicit RegularCell(const Grid& grid);

    Vec2 slot(TerrainKind kind, int slot) const;
    Vec2 middleOfSide(int side) const;
    /// From the cell's centre.
    Vec2 toPixels(Vec2 place) const { return m_toPixels.linear(place); }
    /// Evenly spread pixels of the cell within `reach` of a place, `fineness` of them to that length, and no further
    /// than `depth` from the outline.
    std::vector<Vec2> pixelsNear(Vec2 place, double reach, int fineness = 8, double depth = 1) const;

private:
    Vec2 fromAxial(Axial axial) const;

    Grid m_grid;
    Affine m_toPixels;
};

/// The mean opacity of those pixels, from 0 to 1.
double coverageOf(const CellArt& art, std::span<const Vec2> pixels);

/// How far up or down from where the tileset puts them the pictures may show their cells: 0 first, and then the lowest
/// and the highest place at which they fill the outline. Tall grass needs the one, and a thick side the other.
std::vector<double> likelyShifts(std::span<const CellArt> tiles, const Grid& grid);

/// The most that can be done to all these pictures without spoiling them or moving them off their cells.
Reuse reuseAllowedBy(std::span<const CellArt> tiles, const Grid& grid);

} // namespace terrace
