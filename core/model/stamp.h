#pragma once

#include "grid/cell.h"
#include "model/tile_ref.h"

#include <vector>

namespace terrace {

/// What the brush paints: tiles around the cell under the cursor. Offsets are axial, so it never shears.
struct Stamp {
    struct Mark {
        Axial offset{};
        TileRef tile{};
        int layer = 0; ///< How many tile layers above the current one it goes.

        bool operator==(const Mark&) const = default;
    };

    std::vector<Mark> marks{};

    static Stamp of(TileRef tile) { return {{{{}, tile}}}; }
    bool isEmpty() const { return marks.empty(); }
    bool operator==(const Stamp&) const = default;
};

} // namespace terrace
