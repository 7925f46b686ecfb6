#pragma once

#include "engines/json_values.h"
#include "play/moves.h"

namespace terrace {

/// The numbers of a chunk's cells, row by row; nothing if all are `usual`.
std::optional<Json> chunkNumbers(const std::function<double(int index)>& read, double usual = 0);

/// The bundle's `terrains`: those of every set, in the order that `ChunkMoves` counts them.
Json terrainsJson(const Scene& scene);

/// Spells what a strategy game needs of a chunk's cells. The stage must outlive it.
class ChunkMoves {
public:
    explicit ChunkMoves(const Stage& stage);

    /// Adds `terrain`, `cost`, `edges`, `exits` and `fences`, where they have anything to say.
    void addTo(JsonObject& chunk, Cell key);

private:
    const Grid& m_grid;
    Moves m_moves;
    CellReader m_cells;
    std::map<const Terrain*, int> m_numbers; ///< Places in `terrains`.
};

} // namespace terrace
