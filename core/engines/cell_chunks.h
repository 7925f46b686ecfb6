#pragma once

#include "engines/chunk_moves.h"
#include "engines/export_place.h"
#include "engines/json_values.h"
#include "play/sight_blocks.h"

#include <set>
#include <unordered_map>

namespace terrace {

/// The chunks that the bundle's `cells` lists.
std::set<Cell> chunksInUse(const Scene& scene);

/// Spells the cells of a scene, a chunk at a time. The stage and the place must outlive it.
class CellChunks {
public:
    CellChunks(const Stage& stage, const ExportPlace& place);

    Json chunkJson(Cell key);
    /// The tiles that the chunks have named so far.
    const Json& tiles() const { return m_tiles; }

private:
    int numberOf(TileRef tile);

    const Stage& m_stage;
    const ExportPlace& m_place;
    CellReader m_reader;
    ChunkMoves m_moves;
    Json m_tiles = Json::array();
    std::unordered_map<std::uint32_t, int> m_numbers{{0, 0}};
};

} // namespace terrace
