#pragma once

#include "art/picture.h"

/// Reading shapes off a picture. Lengths are in the grid's steps, so that on diamonds the point (x, y, z) is seen
/// `x - y` across and `x + y - z` down from the picture's corner: x and y are cells, and z is half tile heights.
namespace terrace::shapes {

/// The substance of a picture, in at most some hundred columns and rows.
class Silhouette {
public:
    struct Column {
        double across = 0;
        double top = 0;
        double bottom = 0;

        double length() const { return bottom - top; }
        bool isEmpty() const { return bottom <= top; }
        /// The point of the ground that is seen at its lower end.
        Vec2 ground() const { return Vec2(bottom + across, bottom - across) / 2.0; }
    };

    Silhouette(const Picture& picture, Vec2 step);

    /// From the first that holds anything to the last.
    const std::vector<Column>& columns() const { return m_columns; }
    int count() const { return static_cast<int>(m_columns.size()); }
    const Column& operator[](int index) const { return m_columns[index]; }
    /// The index of the column at a place, which may lie outside.
    int indexAt(double across) const { return floorToInt((across - left()) / m_grain.x); }
    double left() const { return m_columns.front().across - m_grain.x / 2; }
    double right() const { return m_columns.back().across + m_grain.x / 2; }
    double top() const { return m_top; }
    /// The width of a column and the height of a row.
    Vec2 grain() const { return m_grain; }
    /// How much of a column above `down` is substance.
    double filledAbove(int index, double down) const;
    /// The sum of that over whole columns.
    double filled() const { return m_filled; }

private:
    std::vector<Column> m_columns;
    std::vector<std::vector<int>> m_rowsFilled; ///< For each column, running sums from the top.
    Vec2 m_grain{1, 1};
    double m_top = 0;
    double m_filled = 0;
};

} // namespace terrace::shapes
