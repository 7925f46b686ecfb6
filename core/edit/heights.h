#pragma once

#include "edit/cell_sets.h"
#include "edit/gesture.h"

namespace terrace {

enum class HeightMode { Raise, Lower, Flatten, Smooth, Obstacle };

/// One drag of the height brush. Each cell changes once in a stroke. `amount` is the step in pixels, or the height
/// of an obstacle; flattening goes to the height of the first cell.
class HeightStroke final : public Gesture {
public:
    HeightStroke(const Scene& scene, HeightMode mode, int amount, int radius, Cell start);

    void moveTo(const Pointer& pointer) override;

private:
    int heightFor(Cell cell) const;

    HeightMap m_before;
    HeightMode m_mode;
    int m_amount;
    int m_radius;
    Cell m_start;
    Cell m_last;
};

} // namespace terrace
