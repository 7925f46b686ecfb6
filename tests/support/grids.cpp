#include "support/grids.h"

#include <QTest>

#include <array>

namespace terrace {

char* toString(const Cell& cell)
{
    return qstrdup(qPrintable(QString("cell (%1, %2)").arg(cell.x).arg(cell.y)));
}

char* toString(const Axial& axial)
{
    return qstrdup(qPrintable(QString("q %1, r %2").arg(axial.q).arg(axial.r)));
}

char* toString(const Rect& rect)
{
    return qstrdup(
        qPrintable(QString("(%1, %2) to (%3, %4)").arg(rect.left).arg(rect.top).arg(rect.right).arg(rect.bottom)));
}

char* toString(const TileRef& tile)
{
    const QString text = QString("tile %1 of tileset %2, flags %3").arg(tile.tileId()).arg(tile.tilesetId());
    return qstrdup(qPrintable(text.arg(tile.flags(), 0, 16)));
}

} // namespace terrace

char* glm::toString(const terrace::Point& point)
{
    return toString(terrace::Vec2(point));
}

char* glm::toString(const terrace::Vec2& point)
{
    return qstrdup(qPrintable(QString("(%1, %2)").arg(point.x, 0, 'g', 17).arg(point.y, 0, 'g', 17)));
}

namespace terrace::test {
namespace {

void addShiftedLayouts(std::vector<NamedGrid>& grids, const QString& name, Grid grid)
{
    for (const Shifted shifted : {Shifted::Rows, Shifted::Columns}) {
        for (const Parity parity : {Parity::Odd, Parity::Even}) {
            grid.shifted = shifted;
            grid.parity = parity;
            grids.push_back({name + (parity == Parity::Odd ? ", odd" : ", even")
                                 + (shifted == Shifted::Rows ? " rows" : " columns"),
                             grid});
        }
    }
}

} // namespace

std::vector<NamedGrid> allGrids()
{
    struct Size {
        int width;
        int height;
        int side;
        bool roundsDown;
    };
    constexpr std::array<Size, 4> sizes{
        {{64, 32, 16, false}, {65, 33, 17, false}, {30, 45, 12, false}, {65, 33, 14, true}}};

    std::vector<NamedGrid> grids;
    for (const auto& [width, height, side, roundsDown] : sizes) {
        const QString size = QString("%1 x %2%3").arg(width).arg(height).arg(roundsDown ? " from Tiled" : "");
        Grid grid{.tileWidth = width, .tileHeight = height, .columns = 12, .rows = 9, .roundsDown = roundsDown};
        grids.push_back({"isometric " + size, grid});
        grid.shape = GridShape::Orthogonal;
        grids.push_back({"orthogonal " + size, grid});
        grid.shape = GridShape::Staggered;
        addShiftedLayouts(grids, "staggered " + size, grid);
        grid.shape = GridShape::Hexagonal;
        grid.hexSide = side;
        addShiftedLayouts(grids, "hex " + size, grid);
    }
    return grids;
}

void addGridRows()
{
    QTest::addColumn<Grid>("grid");
    for (const auto& [name, grid] : allGrids())
        QTest::newRow(qPrintable(name)) << grid;
}

Grid hexagonalGrid(Shifted shifted, int width, int height, int side)
{
    return {.shape = GridShape::Hexagonal,
            .tileWidth = width,
            .tileHeight = height,
            .hexSide = side,
            .shifted = shifted,
            .columns = 10,
            .rows = 10};
}

bool isSamePoint(Vec2 a, Vec2 b)
{
    return lengthOf(a - b) < 1e-6;
}

int Dice::between(int low, int high)
{
    return low + static_cast<int>(m_engine() % static_cast<std::uint32_t>(high - low + 1));
}

Cell Dice::cell(int reach)
{
    return {between(-reach, reach), between(-reach, reach)};
}

Vec2 Dice::point(double reach)
{
    const auto signedShare = [this] { return static_cast<double>(m_engine()) / std::mt19937::max() * 2 - 1; };
    return Vec2{signedShare(), signedShare()} * reach;
}

} // namespace terrace::test
