#pragma once

#include "grid/cell.h"

#include <vector>

namespace terrace {

enum class GridShape { Isometric, Staggered, Hexagonal, Orthogonal };

/// Which lines of a staggered or hex grid are shifted. Pointy hexes shift rows; flat ones, columns.
enum class Shifted { Rows, Columns };
enum class Parity { Odd, Even };

/// The cells of a map and where they lie. Three spaces meet here:
/// - scene pixels, from the top-left of the map's rectangle, y down;
/// - the ground, in cells: x runs down-right and y down-left on diamonds, else right and down;
/// - the plane, where props are stored as in Tiled: scene pixels, but on isometric maps the ground in
///   units of the tile height.
struct Grid {
    GridShape shape = GridShape::Isometric;
    int tileWidth = 64;
    int tileHeight = 32;
    int hexSide = 0;
    Shifted shifted = Shifted::Rows;
    Parity parity = Parity::Odd;
    int columns = 32;
    int rows = 32;
    bool endless = false;
    /// Tiled rounds odd sizes down on staggered and hex maps. Set on its maps, so that they look the same.
    bool roundsDown = false;

    bool operator==(const Grid&) const = default;

    bool isHex() const { return shape == GridShape::Hexagonal; }
    bool isDiamond() const { return shape == GridShape::Isometric || shape == GridShape::Staggered; }
    bool isStaggered() const { return shape == GridShape::Staggered || isHex(); }
    /// Whether row or column `line` of a staggered or hex grid is a shifted one.
    bool isShifted(int line) const { return ((line & 1) != 0) == (parity == Parity::Odd); }

    Rect cells() const { return {0, 0, columns, rows}; }
    bool contains(Cell cell) const { return endless || cells().contains(cell.x, cell.y); }

    Axial toAxial(Cell cell) const;
    Cell toCell(Axial axial) const;
    Cell moved(Cell cell, Axial by) const { return toCell(toAxial(cell) + by); }

    /// The box around one cell, in pixels, after rounding.
    Vec2 cellSize() const;
    /// Pixels from one column and from one row to the next, as the contract of `calibrate` counts them.
    Vec2 step() const;

    Vec2 cellCentre(Cell cell) const;
    /// The cell whose outline holds the pixel, at ground level.
    Cell cellAt(Vec2 pixel) const;
    /// Corners relative to a cell's centre, clockwise. Edge i, from corner i to the next, faces direction i.
    std::vector<Vec2> corners() const;
    std::vector<Vec2> outline(Cell cell) const;

    /// Axial coordinates with fractions; whole values are the centres of cells.
    Vec2 axialToPixel(Vec2 axial) const;
    Vec2 pixelToAxial(Vec2 pixel) const;
    Vec2 groundToPixel(Vec2 ground) const;
    Vec2 pixelToGround(Vec2 pixel) const;
    Vec2 planeToPixel(Vec2 plane) const;
    Vec2 pixelToPlane(Vec2 pixel) const;

    /// The pixels that a block of cells covers.
    Rect pixelsOf(const Rect& block) const;
    /// A block that holds every cell whose box touches `pixels`; not clipped to the map.
    Rect cellsUnder(const Rect& pixels) const;
};

/// Cell centres and ground positions with the grid's sizes worked out once, for loops over many cells.
class Projection {
public:
    explicit Projection(const Grid& grid);

    Vec2 cellCentre(Cell cell) const
    {
        if (m_grid.shape == GridShape::Isometric)
            return m_origin + Vec2(cell.x - cell.y, cell.x + cell.y) * m_step;
        Vec2 centre = m_origin + Vec2(cell.x, cell.y) * m_pitch;
        if (m_grid.isStaggered() && m_grid.isShifted(m_grid.shifted == Shifted::Rows ? cell.y : cell.x))
            centre += m_shift;
        return centre;
    }

    Vec2 groundToPixel(Vec2 ground) const
    {
        const Vec2 g = ground - 0.5;
        return m_first + (m_grid.isDiamond() ? Vec2(g.x - g.y, g.x + g.y) : g) * m_step;
    }

    Vec2 pixelToGround(Vec2 pixel) const
    {
        const Vec2 p = (pixel - m_first) / m_step;
        return (m_grid.isDiamond() ? Vec2(p.y + p.x, p.y - p.x) / 2.0 : p) + 0.5;
    }

    /// The width and height on screen of the outline of a footprint, which is in cells.
    Vec2 outlineSize(Vec2 footprint) const
    {
        return m_grid.isDiamond() ? m_step * (footprint.x + footprint.y) : m_step * footprint;
    }

    const Grid& grid() const { return m_grid; }
    Vec2 step() const { return m_step; }
    Vec2 cellSize() const { return m_size; }
    /// Pixels from a cell to the next in its row, and to the next row, on all but isometric grids.
    Vec2 pitch() const { return m_pitch; }

private:
    Grid m_grid;
    Vec2 m_size;
    Vec2 m_step;
    Vec2 m_pitch;
    Vec2 m_shift{0, 0};
    Vec2 m_origin;
    Vec2 m_first; ///< The centre of cell (0, 0).
};

} // namespace terrace
