#pragma once

#include "play/floors.h"
#include "play/walkways.h"

#include <set>

namespace terrace {

/// A polygon in scene pixels, at ground level, that belongs to some storeys.
struct Patch {
    std::vector<Vec2> points{};
    StoreySet storeys = 1;
};

/// What a body can't pass.
struct Barrier : Patch {
    enum class Source { Cells, Solid, Edge, TileShape, Shape };
    Source source = Source::Cells;
    int propId = 0;
};

/// Where a walker passes from a storey to the next.
struct StoreyCrossing {
    Footing lower{};
    Footing upper{};
};

/// The walking rule in the terms of a 2D engine: barriers for its physics, and floors for its navigation.
/// The stage must outlive it. Not for two threads at once.
class BarrierPlan {
public:
    BarrierPlan(const Stage& stage, std::span<const StandingSolid> solids);

    const Floors& floors() const { return m_floors; }
    /// Those of solids, and the edges of walkable ones where no step leads across.
    const std::vector<Barrier>& ofSolids() const { return m_barriers; }
    /// Closed cells, and the edges of cells where no step leads across.
    std::vector<Barrier> ofCells(const Rect& block) const;
    /// The tops of the walkable solids, and of the cells.
    const std::vector<Patch>& decks() const { return m_decks; }
    std::vector<Patch> groundOf(const Rect& block) const;
    std::vector<StoreyCrossing> crossingsIn(const std::set<Cell>& chunks) const;

    /// A thin polygon round a line between two points of the ground.
    std::vector<Vec2> fence(Vec2 from, Vec2 to) const;

private:
    StoreySet storeysBlockedBy(const Solid& solid) const;
    void addDeck(std::size_t index);
    /// Either list may be null.
    void followEdge(Vec2 from, Vec2 to, int propId, std::vector<Barrier>* barriers,
                    std::vector<StoreyCrossing>* crossings) const;
    void followCellEdges(const Rect& block, std::vector<Barrier>* barriers,
                         std::vector<StoreyCrossing>* crossings) const;
    bool hasDeckOn(Cell cell) const;
    std::vector<Vec2> outlineOf(const Solid& solid) const;

    const Scene& m_scene;
    const Projection& m_projection;
    Floors m_floors;
    std::vector<Barrier> m_barriers;
    std::vector<Patch> m_decks;
    std::vector<StoreyCrossing> m_crossings; ///< Those on walkable solids.
};

} // namespace terrace
