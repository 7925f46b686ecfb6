#pragma once

#include "land/automap/rule_map.h"

#include <set>

namespace terrace {

/// The tile layers that one rule map works on, copied out of a scene for quick reading.
class AutomapBoard {
public:
    /// Only the cells of `area` can be read or written.
    AutomapBoard(const Scene& scene, const RuleMap& rules, const Rect& area);

    TileRef at(int layer, Cell cell) const { return m_layers[layer][indexOf(m_folds ? folded(cell) : cell)]; }
    /// Cells off the map are dropped, unless the border wraps.
    void set(int layer, Cell cell, TileRef tile);
    /// Whether the layer holds the tile, in any flip, or has ever done so.
    bool mayHold(int layer, TileRef tile) const { return m_held[layer].contains(tile.plain()); }
    /// Copies one layer back.
    void store(int layer, TileMap& tiles) const;

private:
    std::size_t indexOf(Cell cell) const
    {
        return static_cast<std::size_t>(cell.y - m_area.top) * m_area.width() + cell.x - m_area.left;
    }
    Cell folded(Cell cell) const;

    Grid m_grid;
    RuleMap::Border m_border;
    bool m_folds;
    Rect m_area;
    std::vector<std::vector<TileRef>> m_layers;
    std::vector<std::set<TileRef>> m_held;
};

/// The lowest of that name and kind; 0 for none.
int layerNamed(const Scene& scene, LayerKind kind, const std::string& name);

} // namespace terrace
