#pragma once

#include "grid/grid.h"
#include "model/sorting.h"
#include "model/tile_ref.h"

#include <deque>
#include <vector>

namespace terrace {

/// A rectangle of an atlas page.
struct AtlasFrame {
    int page = 0;
    Rect rect{};

    bool operator==(const AtlasFrame&) const = default;
};

struct BundleSprite {
    AtlasFrame frame{};
    Point at{0, 0};
    double opacity = 1;
    Thing thing{};
    TileRef tile{};
    int animation = -1; ///< In Bundle::animations; `frame` is then its first.
    bool translucent = false;
    // These are for pieces.
    double depth = 0;
    int order = 0;
    int regionId = 0;
    int groupId = 0; ///< The outermost.
    int cover = -1; ///< In Bundle::covers.

    Rect rect() const { return Rect::at(at, frame.rect.size()); }
};

/// The ground or the overlays, in drawing order. There may be tens of millions, so each is only a cell and a kind.
class FlatSprites {
public:
    /// The sprites of one layer.
    struct Run {
        int layerId = 0;
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    struct Entry {
        Cell cell{};
        int kind = 0;
    };

    explicit FlatSprites(const Grid& grid)
        : m_projection(grid)
    {
    }

    /// A kind is a sprite whose `at` counts from `originOf` its cell.
    std::vector<BundleSprite> kinds;
    std::deque<Entry> entries;

    Point originOf(Cell cell) const { return floored(m_projection.cellCentre(cell)); }
    std::size_t size() const { return entries.size(); }
    BundleSprite operator[](std::size_t index) const;
    std::vector<Run> runs() const;

private:
    Projection m_projection;
};

} // namespace terrace
