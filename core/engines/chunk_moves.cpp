#include "engines/chunk_moves.h"

#include "edit/terrain_sets.h"
#include "grid/lattice.h"
#include "land/deriver.h"

#include <algorithm>

namespace terrace {
namespace {

template <typename Visit>
void forEachTerrain(const Scene& scene, Visit&& visit)
{
    for (const Shared<Tileset>& tileset : scene.tilesets) {
        for (const TerrainSet& set : tileset->terrainSets) {
            for (const Terrain& terrain : set.terrains)
                visit(set, terrain);
        }
    }
}

/// In the bundle, what can't be done costs this.
constexpr double never = -1;

} // namespace

std::optional<Json> chunkNumbers(const std::function<double(int index)>& read, double usual)
{
    std::string text = "[";
    bool any = false;
    for (int index = 0; index < chunkSide * chunkSide; ++index) {
        const double value = read(index);
        any = any || value != usual;
        if (const int whole = floorToInt(value); whole == value)
            files::appendWhole(text, whole);
        else
            text += files::numberText(value);
        text += ',';
    }
    text.back() = ']';
    return any ? std::optional(Json::verbatim(std::move(text))) : std::nullopt;
}

Json terrainsJson(const Scene& scene)
{
    Json list = Json::array();
    forEachTerrain(scene, [&](const TerrainSet& set, const Terrain& terrain) {
        const bool isWay = set.use == TerrainUse::Tiles && isByEdges(set.kind);
        JsonObject json;
        json.set("name", terrain.name)
            .set("set", set.name)
            .set("kind",
                 set.use >= TerrainUse::Lines ? "border"
                     : isWay                  ? "way"
                                              : "cell");
        if (terrain.cost)
            json.set("cost", *terrain.cost);
        list.items.push_back(json.optional("blocked", terrain.blocked)
                                 .optional("height", terrain.height)
                                 .optional("properties", terrain.properties)
                                 .take());
    });
    return list;
}

ChunkMoves::ChunkMoves(const Stage& stage)
    : m_grid(stage.scene().grid)
    , m_moves(stage)
    , m_cells(stage.scene())
{
    forEachTerrain(stage.scene(), [this](const TerrainSet&, const Terrain& terrain) {
        m_numbers.emplace(&terrain, m_numbers.size());
    });
}

void ChunkMoves::addTo(JsonObject& chunk, Cell key)
{
    const Rect own = cellsOfChunk(key);
    const Rect around = own.grown(1);
    std::vector<Moves::Ground> grounds;
    grounds.reserve(around.area());
    forEachCellIn(around, [&](Cell cell) { grounds.push_back(m_moves.groundAt(cell)); });
    const auto at = [&](Cell cell) -> const Moves::Ground& {
        return grounds[static_cast<std::size_t>(cell.y - around.top) * around.width() + cell.x - around.left];
    };
    const auto atIndex = [&](int index) -> const Moves::Ground& {
        return at({own.left + index % chunkSide, own.top + index / chunkSide});
    };

    if (std::optional<Json> terrains = chunkNumbers([&](int index) {
            return atIndex(index).facts.terrain ? m_numbers.at(atIndex(index).facts.terrain) + 1 : 0;
        }))
        chunk.set("terrain", std::move(*terrains));
    if (std::optional<Json> costs = chunkNumbers(
            [&](int index) { return atIndex(index).facts.open ? atIndex(index).cost.value_or(never) : 1; }, 1))
        chunk.set("cost", std::move(*costs));

    const int sides = static_cast<int>(directions(m_grid).size());
    std::map<int, std::array<Sides, std::size_t{chunkSide} * chunkSide>> edges;
    JsonObject exits;
    JsonObject fences;
    std::vector<double> costs(sides);
    std::vector<double> tops(sides);
    forEachCellIn(own, [&](Cell cell) {
        const Moves::Ground& here = at(cell);
        for (const TileLand::Edges& each : here.edges)
            edges[m_numbers.at(each.terrain)].at(indexInChunk(cell)) |= each.sides;
        bool isPlain = true;
        for (int side = 0; side < sides; ++side) {
            const CellSide beyond = facing(m_grid, {cell, side});
            const Moves::Ground& there = at(beyond.cell);
            // A border is drawn in one of its two cells, but belongs to both.
            for (const TileLand::Edges& each : there.edges) {
                if (each.runsAlong && (each.sides >> beyond.side & 1) != 0)
                    edges[m_numbers.at(each.terrain)].at(indexInChunk(cell)) |= 1 << side;
            }
            costs[side] = m_moves.stepCost(here, there, side).value_or(never);
            isPlain = isPlain && costs[side] == (there.facts.open ? there.cost.value_or(never) : never);
            tops[side] = m_cells.hasFences() ? m_cells.fenceOn({cell, side}).value_or(never) : never;
        }
        if (!isPlain)
            exits.set(std::to_string(indexInChunk(cell)), jsonList(costs));
        if (std::ranges::count(tops, never) < sides)
            fences.set(std::to_string(indexInChunk(cell)), jsonList(tops));
    });
    JsonObject masks;
    for (const auto& entry : edges)
        masks.set(std::to_string(entry.first),
                  chunkNumbers([&](int index) { return entry.second.at(index); }).value_or(Json()));
    for (const auto& [name, object] : {std::pair("edges", &masks), {"exits", &exits}, {"fences", &fences}}) {
        if (Json json = object->take(); !json.items.empty())
            chunk.set(name, std::move(json));
    }
}

} // namespace terrace
