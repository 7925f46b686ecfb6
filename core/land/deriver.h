#pragma once

#include "model/scene.h"

#include <memory>

namespace terrace {

/// What a block of cells should hold: a stack of tiles for each.
class DerivedBlock {
public:
    explicit DerivedBlock(const Rect& cells = {});

    const Rect& cells() const { return m_cells; }
    int depth() const { return static_cast<int>(m_levels.size()); }
    TileRef at(Cell cell, int level) const { return level < depth() ? m_levels[level][indexOf(cell)] : TileRef(); }
    /// The index of the rule that filled a cell; -1 for none.
    int causeOf(Cell cell) const { return m_causes[indexOf(cell)]; }

    /// On top of what the cell has.
    void stack(Cell cell, TileRef tile, int cause = -1);
    void clear(Cell cell);

private:
    std::size_t indexOf(Cell cell) const
    {
        return static_cast<std::size_t>(cell.y - m_cells.top) * m_cells.width() + cell.x - m_cells.left;
    }

    Rect m_cells;
    std::vector<std::vector<TileRef>> m_levels;
    std::vector<int> m_causes;
};

/// Works out one kind of derived layer. It serves for as long as the grid, the tilesets and the layer's settings stay
/// the same, and is safe to use from any thread. A cell depends only on the cells around it, never on what it held.
class Deriver {
public:
    virtual ~Deriver() = default;

    /// The tile layers that it reads.
    virtual std::vector<int> sourceIds() const { return {}; }
    virtual bool readsHeights() const { return false; }
    /// How many columns or rows away a change can matter.
    virtual int reach() const { return 2; }
    virtual DerivedBlock derive(const Scene& scene, const Derived& derived, const Rect& cells) const = 0;
};

std::unique_ptr<Deriver> ruleDeriver(const Scene& scene, const Derived& derived);
std::unique_ptr<Deriver> fringeDeriver(const Scene& scene, const Derived& derived);
std::unique_ptr<Deriver> roomDeriver(const Derived& derived);
std::unique_ptr<Deriver> edgeDeriver(const Scene& scene, const Derived& derived);

/// Calls `visit` on each cell, in reading order.
template <typename Visit>
void forEachCellIn(const Rect& cells, Visit&& visit)
{
    for (int y = cells.top; y < cells.bottom; ++y) {
        for (int x = cells.left; x < cells.right; ++x)
            visit(Cell{x, y});
    }
}

/// Calls `visit(key, part)` on each chunk that has a part of `area`.
template <typename Visit>
void forEachChunkIn(const Rect& area, Visit&& visit)
{
    const Cell first = chunkOf({area.left, area.top});
    const Cell last = chunkOf({area.right - 1, area.bottom - 1});
    forEachCellIn(area.isEmpty() ? Rect() : Rect{first.x, first.y, last.x + 1, last.y + 1},
                  [&](Cell key) { visit(key, cellsOfChunk(key).intersected(area)); });
}

/// Adds an empty derived layer above another, and returns its id.
int addDerivedLayer(Scene& scene, Derived derived, LayerKind kind, LayerRole role, std::string name, int aboveLayerId);

} // namespace terrace
