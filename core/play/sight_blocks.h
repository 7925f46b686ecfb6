#pragma once

#include "play/cell_facts.h"
#include "play/standing_solids.h"

#include <map>

namespace terrace {

/// What solids add to the heights of cells, for sight. A cell is as high as what bars the way across it, so a wall
/// counts, and a doorway, an arch, a post or a roof doesn't. It works a chunk out when that is first asked about.
/// The stage must outlive it. Not for two threads at once.
class SightBlocks {
public:
    explicit SightBlocks(const Stage& stage)
        : m_stage(stage)
    {
    }

    /// `facts` are those of the cell without solids.
    CellFacts addedTo(CellFacts facts, Cell cell);

private:
    struct Chunk {
        std::vector<StandingSolid> solids{};
        RectIndex index{};
    };

    const Chunk& chunkAt(Cell key);

    const Stage& m_stage;
    std::map<Cell, Chunk> m_chunks;
};

} // namespace terrace
