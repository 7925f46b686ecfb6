#include "engines/cell_chunks.h"

#include "engines/typed_json.h"
#include "model/job_scope.h"

namespace terrace {
namespace {

Json tileJson(const Scene& scene, TileRef ref, const ExportPlace& place)
{
    const Tile& tile = scene.tile(ref);
    const Tileset* tileset = scene.tileset(ref.tilesetId());
    const Values values = valuesOf(scene, tile);
    JsonObject json;
    json.set("tileset", tileset ? tileset->name : "")
        .set("id", ref.tileId())
        .optional("name", tile.name())
        .optional("class", tile.className)
        .optional("properties", toProperties(values));
    addFields(json, values, place);
    return json.take();
}

} // namespace

std::set<Cell> chunksInUse(const Scene& scene)
{
    std::set<Cell> keys;
    const auto addKeys = [&](const auto& cells) {
        std::ranges::copy(cells.chunkKeys(), std::inserter(keys, keys.end()));
    };
    for (const Layer& layer : scene.layers)
        addKeys(layer.tiles);
    const Cell last = chunkOf({scene.grid.columns - 1, scene.grid.rows - 1});
    for (int y = keys.empty() ? 0 : last.y + 1; y <= last.y; ++y) {
        for (int x = 0; x <= last.x; ++x)
            keys.insert({x, y});
    }
    addKeys(scene.heights);
    addKeys(scene.obstacles);
    return keys;
}

CellChunks::CellChunks(const Stage& stage, const ExportPlace& place)
    : m_stage(stage)
    , m_place(place)
    , m_reader(stage.scene())
    , m_moves(stage)
{
}

int CellChunks::numberOf(TileRef tile)
{
    const auto [entry, isNew] = m_numbers.try_emplace(tile.plain().bits, static_cast<int>(m_numbers.size()));
    if (isNew)
        m_tiles.items.push_back(tileJson(m_stage.scene(), tile, m_place));
    return entry->second;
}

Json CellChunks::chunkJson(Cell key)
{
    stopIfCancelled();
    const Scene& scene = m_stage.scene();
    SightBlocks blocks(m_stage);
    std::vector<CellFacts> facts(std::size_t{chunkSide} * chunkSide);
    for (int index = 0; index < std::ssize(facts); ++index) {
        const Cell cell{key.x * chunkSide + index % chunkSide, key.y * chunkSide + index / chunkSide};
        facts[index] = scene.sight.solidsBlock ? blocks.addedTo(m_reader.at(cell), cell) : m_reader.at(cell);
    }
    JsonObject chunk;
    chunk.set("chunk", Point(key.x, key.y));
    const auto add = [](JsonObject& to, const std::string& name, auto read) {
        if (std::optional<Json> values = chunkNumbers(read))
            to.set(name, std::move(*values));
    };
    add(chunk, "open", [&](int index) { return facts[index].open ? 1 : 0; });
    add(chunk, "floor", [&](int index) { return facts[index].floor; });
    add(chunk, "ground", [&](int index) { return facts[index].ground; });
    add(chunk, "top", [&](int index) { return facts[index].top; });
    m_moves.addTo(chunk, key);
    JsonObject layers;
    for (const Layer& layer : scene.layers) {
        if (const TileMap::Chunk* tiles = layer.tiles.chunk(key))
            add(layers, std::to_string(layer.id), [&](int index) { return numberOf((*tiles)[index]); });
    }
    return chunk.set("tiles", layers.take()).take();
}

} // namespace terrace
