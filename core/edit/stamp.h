#pragma once

#include "model/scene.h"

namespace terrace {

/// What the brush paints: tiles around the cell under the cursor. Offsets are axial, so it never shears.
struct Stamp {
    struct Mark {
        Axial offset;
        TileRef tile;

        bool operator==(const Mark&) const = default;
    };

    std::vector<Mark> marks{};

    static Stamp of(TileRef tile) { return {{{{}, tile}}}; }
    bool isEmpty() const { return marks.empty(); }
    bool operator==(const Stamp&) const = default;
};

} // namespace terrace
