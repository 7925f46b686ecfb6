#include "land/side_art.h"

#include "edit/painting.h"
#include "grid/lattice.h"

#include <bit>

namespace terrace {

SideArt::SideArt(std::span<const WallPiece> pieces)
{
    for (const WallPiece& piece : pieces)
        m_pictures[piece.sides].push_back(piece.tile);
    planStacks();
}

SideArt::SideArt(const Scene& scene, const TerrainRef& terrain)
{
    const TerrainSet* set = terrain.terrain > 0 ? terrainSetOf(scene, terrain) : nullptr;
    for (const MarkedTile& each : set ? tilesOfSet(*set, terrain.tilesetId, scene.grid) : std::vector<MarkedTile>()) {
        Sides sides = sidesMarked(each.marks, set->kind, terrain.terrain);
        for (int side = 0; (sides & 15) == 0 && set->kind == TerrainKind::Mixed && side < 4; ++side)
            sides |= each.marks.at(slotOfSide(set->kind, side) + 1) == terrain.terrain ? 16 << side : 0;
        if (std::ranges::all_of(each.marks, [&](int mark) { return mark == 0 || mark == terrain.terrain; }))
            m_pictures[sides].push_back(each.tile);
    }
    planStacks();
}

void SideArt::planStacks()
{
    m_pictures.erase(0);
    const auto merit = [](const std::vector<Sides>& stack) {
        int shown = 0;
        for (const Sides sides : stack)
            shown += std::popcount(static_cast<unsigned>(sides));
        return std::pair(shown, -std::ssize(stack));
    };
    for (Sides wanted = 1; wanted < std::ssize(m_stacks); ++wanted) {
        for (const auto& entry : m_pictures) {
            if ((entry.first & ~wanted) != 0)
                continue;
            std::vector<Sides> stack = m_stacks.at(wanted & ~entry.first);
            stack.push_back(entry.first);
            if (merit(stack) > merit(m_stacks.at(wanted)))
                m_stacks.at(wanted) = std::move(stack);
        }
    }
}

std::vector<TileRef> SideArt::picturesFor(Sides sides, const Scene& scene, Axial place) const
{
    std::vector<TileRef> tiles;
    for (const Sides each : m_stacks.at(sides)) {
        const std::vector<TileRef>& choice = m_pictures.at(each);
        tiles.push_back(choice.size() == 1 ? choice.front() : weightedTile(scene, choice, chanceAt(place, each)));
    }
    return tiles;
}

CellSide facing(const Grid& grid, CellSide edge)
{
    const std::span<const Axial> around = directions(grid);
    const int count = static_cast<int>(around.size());
    return {grid.moved(edge.cell, around[edge.side]), (edge.side + count / 2) % count};
}

} // namespace terrace
