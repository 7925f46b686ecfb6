#include "edit/heights.h"

#include "grid/lattice.h"
#include "model/limits.h"

namespace terrace {

HeightStroke::HeightStroke(const Scene& scene, HeightMode mode, int amount, int radius, Cell start)
    : Gesture(scene)
    , m_before(scene.heights)
    , m_mode(mode)
    , m_amount(amount)
    , m_radius(radius)
    , m_start(start)
    , m_last(start)
{
}

int HeightStroke::heightFor(Cell cell) const
{
    switch (m_mode) {
    case HeightMode::Raise:
        return m_before.at(cell) + m_amount;
    case HeightMode::Lower:
        return m_before.at(cell) - m_amount;
    case HeightMode::Flatten:
        return m_before.at(m_start);
    case HeightMode::Obstacle:
        return m_amount;
    case HeightMode::Smooth:
        break;
    }
    double sum = m_before.at(cell);
    int count = 1;
    for (const Cell other : neighbours(m_draft.grid, cell)) {
        sum += m_before.at(other);
        count += m_draft.grid.contains(other) ? 1 : 0;
    }
    return roundToInt(sum / count);
}

void HeightStroke::moveTo(const Pointer& pointer)
{
    HeightMap& heights = m_mode == HeightMode::Obstacle ? m_draft.obstacles : m_draft.heights;
    for (const Cell centre : shapeCells(m_draft.grid, CellShape::Line, m_last, pointer.cell)) {
        for (const Cell cell : cellsAround(m_draft.grid, centre, m_radius)) {
            if (isPaintable(m_draft.grid, cell))
                heights.set(cell, static_cast<std::int16_t>(std::clamp(heightFor(cell), 0, limits::cellHeight)));
        }
    }
    m_last = pointer.cell;
}

} // namespace terrace
