#include "grid/grid.h"

#include <array>

namespace terrace {
namespace {

Vec2 swappedIf(bool swap, Vec2 v)
{
    return swap ? Vec2(v.y, v.x) : v;
}

/// A staggered or hex cell, measured as if its rows were the shifted lines.
struct RowMetrics {
    double width;
    double inset; ///< The height of the cell's pointed end.
    double side;

    double pitch() const { return inset + side; }
};

RowMetrics rowMetrics(const Grid& grid)
{
    const bool rows = grid.shifted == Shifted::Rows;
    const int across = rows ? grid.tileWidth : grid.tileHeight;
    const int along = rows ? grid.tileHeight : grid.tileWidth;
    const int side = grid.isHex() ? std::clamp(grid.hexSide, 0, along) : 0;
    double inset = (along - side) / 2.0;
    if ((grid.isHex() || grid.roundsDown) && along > 1)
        inset = std::floor(inset);
    return {static_cast<double>(grid.roundsDown && across > 1 ? across & ~1 : across), inset,
            static_cast<double>(side)};
}

Cell staggeredCellAt(const Grid& grid, Vec2 pixel)
{
    const bool columns = grid.shifted == Shifted::Columns;
    const RowMetrics cell = rowMetrics(grid);
    const Vec2 p = swappedIf(columns, pixel);
    const double half = cell.width / 2;
    const auto alongRow = [&](int row) { return p.x - (grid.isShifted(row) ? half : 0); };

    int row = floorToInt(p.y / cell.pitch());
    const double fromMiddle = std::abs(alongRow(row) - floorToInt(alongRow(row) / cell.width) * cell.width - half);
    if (p.y - row * cell.pitch() < cell.inset * fromMiddle / half)
        --row;
    const int column = floorToInt(alongRow(row) / cell.width);
    return columns ? Cell{row, column} : Cell{column, row};
}

} // namespace

Axial Grid::toAxial(Cell cell) const
{
    const int even = parity == Parity::Even ? 1 : 0;
    const bool byRows = shifted == Shifted::Rows;
    if (isHex())
        return byRows ? Axial{cell.x - floorDiv(cell.y + even, 2), cell.y}
                      : Axial{cell.x, cell.y - floorDiv(cell.x + even, 2)};
    if (shape != GridShape::Staggered)
        return {cell.x, cell.y};
    if (byRows) {
        const int q = cell.x + floorDiv(cell.y + 1 - even, 2);
        return {q, cell.y - q};
    }
    const int q = cell.y + floorDiv(cell.x + 1 - even, 2);
    return {q, q - cell.x};
}

Cell Grid::toCell(Axial axial) const
{
    const int even = parity == Parity::Even ? 1 : 0;
    const bool byRows = shifted == Shifted::Rows;
    if (isHex()) {
        return byRows ? Cell{axial.q + floorDiv(axial.r + even, 2), axial.r}
                      : Cell{axial.q, axial.r + floorDiv(axial.q + even, 2)};
    }
    if (shape != GridShape::Staggered)
        return {axial.q, axial.r};
    const int line = byRows ? axial.q + axial.r : axial.q - axial.r;
    const int along = axial.q - floorDiv(line + 1 - even, 2);
    return byRows ? Cell{along, line} : Cell{line, along};
}

Vec2 Grid::cellSize() const
{
    if (!isStaggered())
        return {tileWidth, tileHeight};
    const RowMetrics cell = rowMetrics(*this);
    return swappedIf(shifted == Shifted::Columns, {cell.width, cell.pitch() + cell.inset});
}

Vec2 Grid::step() const
{
    if (!isHex())
        return isDiamond() ? cellSize() / 2.0 : cellSize();
    const RowMetrics cell = rowMetrics(*this);
    return swappedIf(shifted == Shifted::Columns, {cell.width, cell.pitch()});
}

Vec2 Grid::cellCentre(Cell cell) const
{
    return Projection(*this).cellCentre(cell);
}

Cell Grid::cellAt(Vec2 pixel) const
{
    if (isStaggered())
        return staggeredCellAt(*this, pixel);
    const Point cell = floored(pixelToGround(pixel));
    return {cell.x, cell.y};
}

std::vector<Vec2> Grid::corners() const
{
    const Vec2 half = cellSize() / 2.0;
    if (isDiamond())
        return {{half.x, 0}, {0, half.y}, {-half.x, 0}, {0, -half.y}};
    if (!isHex())
        return {{half.x, -half.y}, half, {-half.x, half.y}, -half};
    const double side = rowMetrics(*this).side / 2;
    if (shifted == Shifted::Rows)
        return {{half.x, -side}, {half.x, side}, {0, half.y}, {-half.x, side}, {-half.x, -side}, {0, -half.y}};
    return {{half.x, 0}, {side, half.y}, {-side, half.y}, {-half.x, 0}, {-side, -half.y}, {side, -half.y}};
}

std::vector<Vec2> Grid::outline(Cell cell) const
{
    std::vector<Vec2> points = corners();
    const Vec2 centre = cellCentre(cell);
    for (Vec2& point : points)
        point += centre;
    return points;
}

Vec2 Grid::axialToPixel(Vec2 axial) const
{
    if (isHex())
        axial += shifted == Shifted::Rows ? Vec2(axial.y / 2, 0) : Vec2(0, axial.x / 2);
    return groundToPixel(axial + 0.5);
}

Vec2 Grid::pixelToAxial(Vec2 pixel) const
{
    Vec2 axial = pixelToGround(pixel) - 0.5;
    if (isHex())
        axial -= shifted == Shifted::Rows ? Vec2(axial.y / 2, 0) : Vec2(0, axial.x / 2);
    return axial;
}

Vec2 Grid::groundToPixel(Vec2 ground) const
{
    return Projection(*this).groundToPixel(ground);
}

Vec2 Grid::pixelToGround(Vec2 pixel) const
{
    return Projection(*this).pixelToGround(pixel);
}

Vec2 Grid::planeToPixel(Vec2 plane) const
{
    return shape == GridShape::Isometric ? groundToPixel(plane / static_cast<double>(tileHeight)) : plane;
}

Vec2 Grid::pixelToPlane(Vec2 pixel) const
{
    return shape == GridShape::Isometric ? pixelToGround(pixel) * static_cast<double>(tileHeight) : pixel;
}

Rect Grid::pixelsOf(const Rect& block) const
{
    if (block.isEmpty())
        return {};
    // The two outermost lines on each side hold both a shifted and an unshifted cell.
    const Projection projection(*this);
    const Vec2 half = projection.cellSize() / 2.0;
    const int lastX = block.right - 1;
    const int lastY = block.bottom - 1;
    Rect pixels;
    for (const int y : {block.top, std::min(block.top + 1, lastY), std::max(lastY - 1, block.top), lastY}) {
        for (const int x : {block.left, std::min(block.left + 1, lastX), std::max(lastX - 1, block.left), lastX}) {
            const Vec2 centre = projection.cellCentre({x, y});
            pixels = pixels.united(boundsOf(std::array{centre - half, centre + half}));
        }
    }
    return pixels;
}

Rect Grid::cellsUnder(const Rect& pixels) const
{
    if (pixels.isEmpty())
        return {};
    Rect block;
    for (const int y : {pixels.top, pixels.bottom}) {
        for (const int x : {pixels.left, pixels.right})
            block = block.united(rectOf(cellAt(Vec2(x, y))));
    }
    return block.grown(isStaggered() ? 2 : 1);
}

Projection::Projection(const Grid& grid)
    : m_grid(grid)
    , m_size(grid.cellSize())
    , m_step(grid.step())
    , m_pitch(m_step)
    , m_origin(m_size / 2.0)
{
    if (grid.shape == GridShape::Isometric)
        m_origin.x = std::floor(grid.rows * m_step.x);
    if (grid.isStaggered()) {
        const int across = grid.shifted == Shifted::Rows ? 0 : 1;
        m_pitch[across] = m_size[across];
        m_shift[across] = m_size[across] / 2;
    }
    m_first = cellCentre({0, 0});
}

} // namespace terrace
