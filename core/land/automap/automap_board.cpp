#include "land/automap/automap_board.h"

#include "edit/cell_sets.h"
#include "land/deriver.h"
#include "model/progress.h"

#include <algorithm>
#include <utility>

namespace terrace {

AutomapBoard::AutomapBoard(const Scene& scene, const RuleMap& rules, const Rect& area)
    : m_grid(scene.grid)
    , m_border(rules.border)
    , m_folds(m_border >= RuleMap::Border::Overflows && !m_grid.endless)
    , m_area(m_folds ? m_grid.cells() : area)
{
    m_layers.resize(rules.tileLayers.size());
    m_held.resize(m_layers.size());
    parallelFor(static_cast<int>(m_layers.size()), [&](int index) {
        std::vector<TileRef>& cells = m_layers[index];
        cells.resize(m_area.area());
        m_held[index][hashOf({})] = static_cast<std::uint32_t>(cells.size());
        const Layer* layer = scene.layer(layerNamed(scene, LayerKind::Tiles, rules.tileLayers[index]));
        forEachChunkIn(layer ? m_area : Rect(), [&](Cell key, const Rect& part) {
            const TileMap::Chunk* chunk = layer->tiles.chunk(key);
            for (int y = part.top; chunk && y < part.bottom; ++y) {
                const std::span row = std::span(*chunk).subspan(indexInChunk({part.left, y}), part.width());
                std::ranges::copy(row, &cells[indexOf({part.left, y})]);
                for (const TileRef tile : row) {
                    if (tile)
                        ++m_held[index][hashOf(tile)];
                }
            }
        });
    });
}

void AutomapBoard::markMatches(int layer, Cell first, const RuleMap::Match& match, std::span<std::uint8_t> marks) const
{
    const int count = static_cast<int>(marks.size());
    const bool isInside = first.y >= m_area.top && first.y < m_area.bottom;
    const int begin = isInside ? std::clamp(m_area.left - first.x, 0, count) : count;
    const int end = std::clamp(m_area.right - first.x, begin, count);
    std::ranges::fill(marks.first(begin), 1);
    std::ranges::fill(marks.subspan(end), 1);
    const TileRef* row = begin < end ? &m_layers[layer][indexOf({first.x + begin, first.y})] : nullptr;
    const std::uint32_t heeded = ~match.ignoredFlags;
    const std::uint32_t wanted = match.tile.bits & heeded;
    for (int x = begin; x < end; ++x) {
        if ((row[x - begin].bits & heeded) == wanted)
            marks[x] = 1;
    }
}

Cell AutomapBoard::folded(Cell cell) const
{
    if (m_border == RuleMap::Border::Wraps)
        return {floorMod(cell.x, m_grid.columns), floorMod(cell.y, m_grid.rows)};
    return {std::clamp(cell.x, 0, m_grid.columns - 1), std::clamp(cell.y, 0, m_grid.rows - 1)};
}

void AutomapBoard::set(int layer, Cell cell, TileRef tile)
{
    cell = m_folds && m_border == RuleMap::Border::Wraps ? folded(cell) : cell;
    if (isPaintable(m_grid, cell) && std::exchange(m_layers[layer][indexOf(cell)], tile) != tile)
        ++m_held[layer][hashOf(tile)];
}

void AutomapBoard::store(int layer, TileMap& tiles) const
{
    forEachChunkIn(m_area, [&](Cell key, const Rect& part) {
        const TileMap::Chunk was = tiles.chunk(key) ? *tiles.chunk(key) : TileMap::Chunk();
        TileMap::Chunk now = was;
        for (int y = part.top; y < part.bottom; ++y)
            std::copy_n(&m_layers[layer][indexOf({part.left, y})], part.width(), &now[indexInChunk({part.left, y})]);
        if (now != was)
            tiles.editChunk(key) = now;
    });
}

int layerNamed(const Scene& scene, LayerKind kind, const std::string& name)
{
    const auto found = std::ranges::find_if(
        scene.layers, [&](const Layer& layer) { return layer.kind == kind && layer.name == name; });
    return found != scene.layers.end() ? found->id : 0;
}

} // namespace terrace
