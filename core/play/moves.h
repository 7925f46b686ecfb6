#pragma once

#include "draw/stage.h"
#include "land/rooms/piece_shape.h"
#include "play/cell_facts.h"

namespace terrace {

/// Moves from cell to cell on the ground storey, as in a strategy game. The stage must outlive it. Not for two threads
/// at once.
class Moves {
public:
    /// What a move must know of one cell.
    struct Ground {
        CellFacts facts{};
        std::optional<double> cost{}; ///< Of entering it; nothing if it is closed, or filled by a block.
        std::vector<TileLand::Edges> edges{};
        Sides walls = 0; ///< With no doorway.
        Sides uphill = 0;
    };

    struct Reached {
        double cost = 0;
        Cell from{}; ///< The cell before it on the cheapest way; of the start, itself.
    };
    using Range = std::unordered_map<Cell, Reached, CellHash>;

    explicit Moves(const Stage& stage);

    Ground groundAt(Cell cell);
    /// The cost of a step across one side of a cell; nothing if it can't be made. A road that joins both cells
    /// gives its own cost, and bridges any border.
    std::optional<double> stepCost(const Ground& from, const Ground& to, int side) const;

    /// The cells that can be reached for at most `budget`, the start included. The search ends early at `goal`, and
    /// after `mostCells`.
    Range rangeFrom(Cell start, double budget, std::optional<Cell> goal = {}, std::size_t mostCells = 1 << 18);
    /// From the start to the goal, both included; empty if the range lacks the goal.
    static std::vector<Cell> pathIn(const Range& range, Cell goal);

private:
    void addBridges(const StagedLayer& staged);

    const Stage& m_stage;
    CellReader m_cells;
    CellMap<bool> m_bridged; ///< Under a walkable prop that stands on the ground.
    std::vector<TileMap::Reader> m_standing;
    std::unordered_map<std::uint32_t, PieceShape> m_shapes;
};

} // namespace terrace
