#pragma once

#include "grid/grid.h"
#include "model/tile_ref.h"

#include <QString>

#include <random>

namespace terrace {

// QCOMPARE finds these beside their types, and prints them when it fails.
char* toString(const Cell& cell);
char* toString(const Axial& axial);
char* toString(const Rect& rect);
char* toString(const TileRef& tile);

} // namespace terrace

namespace glm {

char* toString(const terrace::Point& point);
char* toString(const terrace::Vec2& point);

} // namespace glm

namespace terrace::test {

struct NamedGrid {
    QString name;
    Grid grid;
};

/// Every shape in every layout, in even and odd sizes, rounded as Tiled does and not.
std::vector<NamedGrid> allGrids();

/// For a `_data` function: adds the column `Grid grid`, and a row for each of `allGrids`.
void addGridRows();

/// 10 x 10 hexes with the odd lines shifted: pointy for `Shifted::Rows`, else flat.
Grid hexagonalGrid(Shifted shifted = Shifted::Rows, int width = 64, int height = 64, int side = 32);

/// Whether two points differ only by rounding.
bool isSamePoint(Vec2 a, Vec2 b);

/// Random values that are the same on every run and with every standard library.
class Dice {
public:
    explicit Dice(std::uint32_t seed)
        : m_engine(seed)
    {
    }

    /// Both ends are included.
    int between(int low, int high);
    /// Within `reach` of the origin on both axes.
    Cell cell(int reach);
    Vec2 point(double reach);

private:
    std::mt19937 m_engine;
};

} // namespace terrace::test
