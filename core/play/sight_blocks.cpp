#include "play/sight_blocks.h"

namespace terrace {
namespace {

/// The solids near one cell, and how high they pile up along lines through it.
struct CellPile {
    std::vector<const StandingSolid*> solids; ///< By rising bottom.
    Vec2 middle;
    double floor;
    double widestGap; ///< Pixels between two solids that are still one pile.

    template <typename Counts>
    double heightOf(Counts counts) const
    {
        double height = floor;
        for (const StandingSolid* each : solids) {
            if (each->solid.bottom <= height + widestGap && counts(*each))
                height = std::max(height, each->solid.topAt(middle));
        }
        return height;
    }

    /// Along an axis between two offsets from the middle, and `aside` from it. What barely reaches in is left out.
    double heightAlong(int axis, double from, double to, double aside) const
    {
        return heightOf([&](const StandingSolid& each) {
            const Vec2 low = each.solid.low() - middle;
            const Vec2 high = each.solid.high() - middle;
            const double inside = std::min(high[axis], to) - std::max(low[axis], from);
            return low[1 - axis] <= aside && aside <= high[1 - axis]
                && inside >= std::min(each.solid.footprint[axis] / 2, 0.25) - 1e-6;
        });
    }

    /// The height below which nothing passes along an axis. Two sides with room between them are a passage.
    double barrier(int axis) const
    {
        const double between = heightOf([&](const StandingSolid& each) { return each.solid.holds(middle); });
        if (std::min(heightAlong(axis, -0.5, 0, 0), heightAlong(axis, 0, 0.5, 0)) > between)
            return between;
        return std::min(
            {heightAlong(axis, -0.5, 0.5, -0.25), heightAlong(axis, -0.5, 0.5, 0), heightAlong(axis, -0.5, 0.5, 0.25)});
    }
};

} // namespace

const SightBlocks::Chunk& SightBlocks::chunkAt(Cell key)
{
    constexpr int tallestPile = 2048; // Pixels.
    const auto [entry, isNew] = m_chunks.try_emplace(key);
    if (isNew) {
        Rect area = m_stage.scene().grid.pixelsOf(cellsOfChunk(key).grown(1));
        area.top -= m_stage.highestGround() + tallestPile;
        entry->second.solids = standingSolids(m_stage, area);
        entry->second.index = indexOfSolids(entry->second.solids, 0.5);
    }
    return entry->second;
}

CellFacts SightBlocks::addedTo(CellFacts facts, Cell cell)
{
    if (!m_stage.scene().grid.contains(cell))
        return facts;
    const Chunk& chunk = chunkAt(chunkOf(cell));
    const Projection& projection = m_stage.projection();
    CellPile pile{
        {}, projection.pixelToGround(projection.cellCentre(cell)), facts.floor, m_stage.scene().walk.stepHeight};
    chunk.index.forEachIn(Rect::at(floored(pile.middle), {1, 1}),
                          [&](int index) { pile.solids.push_back(&chunk.solids[index]); });
    std::ranges::sort(pile.solids, {}, [](const StandingSolid* each) { return each->solid.bottom; });
    facts.ground = std::max(facts.ground, pile.heightOf([&](const StandingSolid& each) {
        return each.walkable && each.solid.holds(pile.middle);
    }));
    facts.top = std::max({facts.top, facts.ground, pile.barrier(0), pile.barrier(1)});
    return facts;
}

} // namespace terrace
