#pragma once

#include "engines/bundle.h"
#include "play/barriers.h"

namespace terrace {

/// All that collides in a bundle, by chunks: solids, cells, the tiles' collision shapes, and shapes that block.
/// The bundle must outlive it.
class BundleBarriers {
public:
    explicit BundleBarriers(const Bundle& bundle);

    const BarrierPlan& plan() const { return m_plan; }
    /// The chunks that have ground or a barrier.
    const std::set<Cell>& chunks() const { return m_chunks; }
    /// Each barrier belongs to one chunk; those of a prop, to that of its foot.
    std::vector<Barrier> of(Cell key) const;
    std::vector<const Barrier*> ofProp(int propId) const;

    /// What lies in a chunk or within two cells of it.
    struct Surroundings {
        std::vector<Patch> floors{};
        std::vector<Barrier> barriers{};
    };
    Surroundings around(Cell key) const;

private:
    void addDrawn(std::vector<Vec2> points, bool isClosed, double elevation, Barrier::Source source, int propId);
    void addShapes();

    const Stage& m_stage;
    BarrierPlan m_plan;
    std::vector<Barrier> m_barriers; ///< All but those of cells.
    RectIndex m_index;
    RectIndex m_deckIndex;
    std::set<Cell> m_chunks;
    std::multimap<Cell, int> m_byChunk;
    std::multimap<int, int> m_byProp;
};

/// The chunk that a prop or a shape is exported with.
Cell chunkOfProp(const Stage& stage, int propId);

} // namespace terrace
