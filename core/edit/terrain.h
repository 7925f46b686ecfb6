#pragma once

#include "edit/cell_sets.h"
#include "edit/gesture.h"
#include "edit/terrain_sets.h"

namespace terrace {

/// Up to `most` cells of a layer whose marks disagree with those of a neighbour from the same set: where a
/// transition is missing.
std::vector<Cell> brokenJoins(const Scene& scene, const Layer& layer, std::size_t most);

/// Marks the corners and edges of a layer's cells, and gives each cell the tile that has those marks.
class TerrainPainter {
public:
    /// The set must exist and suit the grid.
    TerrainPainter(const Scene& scene, int layerId, const TerrainRef& ref);

    /// All round the cell, and so its neighbours too.
    void markCell(Cell cell, int terrain);
    /// The edge between two neighbours.
    void markEdge(Cell from, Cell to, int terrain);
    /// One mark, and the same place as each cell that shares it has it.
    void markSlot(Cell cell, int slot, int terrain);

    /// Sets the tiles of the cells that were marked since the last call. Where no tile has the marks, the nearest
    /// stands in.
    void apply(Scene& scene);
    /// The cells that have such a stand-in.
    std::vector<Cell> missing() const { return cellsOf(m_missing); }

private:
    TerrainMarks& marksAt(Cell cell);

    Grid m_grid;
    int m_layerId;
    TileMap m_before;
    int m_tilesetId;
    TerrainSet m_set;
    std::vector<MarkedTile> m_offered;
    std::map<Cell, TerrainMarks> m_wanted;
    CellSet m_dirty;
    CellSet m_missing;
};

/// One drag of the terrain brush. With a set of edges and no radius it draws a way from cell to cell; otherwise it
/// covers whole cells.
class TerrainStroke final : public Gesture {
public:
    TerrainStroke(const Scene& scene, int layerId, const TerrainRef& ref, int radius, const Pointer& start);

    void moveTo(const Pointer& pointer) override;
    std::vector<Cell> missing() const { return m_painter.missing(); }

private:
    void drawWay(const Pointer& pointer);

    Scene m_start;
    TerrainRef m_ref;
    int m_radius;
    Cell m_last;
    bool m_hasLeftStart = false;
    bool m_showsClick = false;
    TerrainPainter m_painter;
};

} // namespace terrace
