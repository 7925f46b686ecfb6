#include "land/deriver.h"

#include "edit/layers.h"

namespace terrace {

DerivedBlock::DerivedBlock(const Rect& cells)
    : m_cells(cells)
    , m_causes(cells.area(), -1)
{
}

void DerivedBlock::stack(Cell cell, TileRef tile, int cause)
{
    int level = 0;
    while (at(cell, level))
        ++level;
    if (level == depth())
        m_levels.emplace_back(m_cells.area());
    m_levels[level][indexOf(cell)] = tile;
    m_causes[indexOf(cell)] = cause;
}

void DerivedBlock::clear(Cell cell)
{
    for (std::vector<TileRef>& level : m_levels)
        level[indexOf(cell)] = {};
}

int addDerivedLayer(Scene& scene, Derived derived, LayerKind kind, LayerRole role, std::string name, int aboveLayerId)
{
    const Derived* below = scene.derivedOf(aboveLayerId);
    const int id = addLayer(scene, kind, std::move(name), below ? below->layerIds.back() : aboveLayerId);
    scene.editLayer(id)->role = role;
    derived.layerIds = {id};
    scene.derived.push_back(std::move(derived));
    return id;
}

} // namespace terrace
