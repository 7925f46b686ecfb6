#pragma once

#include "land/automap/rule_map.h"

#include <span>

namespace terrace {

/// The tile layers that one rule map works on, copied out of a scene for quick reading.
class AutomapBoard {
public:
    /// Only the cells of `area` can be read or written.
    AutomapBoard(const Scene& scene, const RuleMap& rules, const Rect& area);

    TileRef at(int layer, Cell cell) const { return m_layers[layer][indexOf(m_folds ? folded(cell) : cell)]; }
    /// Cells off the map are dropped, unless the border wraps.
    void set(int layer, Cell cell, TileRef tile);
    /// At least as many cells as have ever held the tile, in any flip.
    std::int64_t countOf(int layer, TileRef tile) const { return m_held[layer][hashOf(tile)]; }
    /// Of the cells of a row from `first` on, marks those that match, and those that it would take longer to tell.
    void markMatches(int layer, Cell first, const RuleMap::Match& match, std::span<std::uint8_t> marks) const;
    std::int64_t cellCount() const { return m_area.area(); }
    /// Copies one layer back.
    void store(int layer, TileMap& tiles) const;

private:
    std::size_t indexOf(Cell cell) const
    {
        return static_cast<std::size_t>(cell.y - m_area.top) * m_area.width() + cell.x - m_area.left;
    }
    static std::size_t hashOf(TileRef tile) { return tile.plain().bits * 2654435761U >> 20; }
    Cell folded(Cell cell) const;

    Grid m_grid;
    RuleMap::Border m_border;
    bool m_folds;
    Rect m_area;
    std::vector<std::vector<TileRef>> m_layers;
    std::vector<std::array<std::uint32_t, 1 << 12>> m_held;
};

/// The lowest of that name and kind; 0 for none.
int layerNamed(const Scene& scene, LayerKind kind, const std::string& name);

} // namespace terrace
