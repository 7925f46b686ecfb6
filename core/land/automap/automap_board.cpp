#include "land/automap/automap_board.h"

#include "edit/cell_sets.h"
#include "land/deriver.h"

#include <algorithm>
#include <utility>

namespace terrace {

AutomapBoard::AutomapBoard(const Scene& scene, const RuleMap& rules, const Rect& area)
    : m_grid(scene.grid)
    , m_border(rules.border)
    , m_folds(m_border >= RuleMap::Border::Overflows && !m_grid.endless)
    , m_area(m_folds ? m_grid.cells() : area)
{
    for (const std::string& name : rules.tileLayers) {
        const Layer* layer = scene.layer(layerNamed(scene, LayerKind::Tiles, name));
        const TileMap tiles = layer ? layer->tiles : TileMap();
        TileMap::Reader reader(tiles);
        std::vector<TileRef>& cells = m_layers.emplace_back();
        std::set<TileRef>& held = m_held.emplace_back(std::set{TileRef()});
        cells.reserve(m_area.area());
        forEachCellIn(m_area, [&, last = TileRef()](Cell cell) mutable {
            if (const TileRef tile = cells.emplace_back(reader.at(cell)); tile && std::exchange(last, tile) != tile)
                held.insert(tile.plain());
        });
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
        m_held[layer].insert(tile.plain());
}

void AutomapBoard::store(int layer, TileMap& tiles) const
{
    const TileMap before = tiles;
    TileMap::Reader reader(before);
    forEachCellIn(m_area, [&](Cell cell) {
        if (const TileRef tile = m_layers[layer][indexOf(cell)]; tile != reader.at(cell))
            tiles.set(cell, tile);
    });
}

int layerNamed(const Scene& scene, LayerKind kind, const std::string& name)
{
    const auto found = std::ranges::find_if(
        scene.layers, [&](const Layer& layer) { return layer.kind == kind && layer.name == name; });
    return found != scene.layers.end() ? found->id : 0;
}

} // namespace terrace
