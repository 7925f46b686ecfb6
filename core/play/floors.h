#pragma once

#include "play/cell_facts.h"
#include "play/standing_solids.h"

#include <span>

namespace terrace {

/// A bit for each storey, from the ground's up.
using StoreySet = std::uint32_t;

/// The floors that walkers stand on, and their storeys. A 2D physics engine has no heights, so floors that lie over
/// each other must be on different storeys; a hill or a platform with nothing under it needs none of its own.
/// The scene must outlive it. Not for two threads at once.
class Floors {
public:
    static constexpr int mostStoreys = 16;

    struct Floor {
        double top = 0;
        double give = 0; ///< Pixels that a slope adds to a walker's step.
    };

    Floors(const Scene& scene, std::span<const StandingSolid> solids);

    /// The walkable solids. Wedges are longer at both ends, as far as they carry a walker.
    const std::vector<Solid>& decks() const { return m_decks; }
    const StandingSolid& solidOfDeck(std::size_t deck) const { return m_solids[deck]; }
    bool hasDeckNear(const Solid& area) const;
    CellFacts cell(Cell cell) const { return m_cells.at(cell); }
    /// Those at a point of the ground that have no deck in a walker's way, rising.
    std::vector<Floor> at(Vec2 ground) const;

    /// The elevations at which the storeys above the ground begin, rising.
    const std::vector<double>& levels() const { return m_levels; }
    int storeyOf(double elevation) const;
    /// Also a storey that begins or ends nearby, since a walker on stairs touches things of both. Two floors at one
    /// point never share one.
    StoreySet storeysNear(double elevation) const;
    StoreySet allStoreys() const { return (2U << m_levels.size()) - 1; }

private:
    void findLevels();

    Projection m_projection;
    double m_walkerHeight;
    mutable CellReader m_cells;
    std::vector<StandingSolid> m_solids;
    std::vector<Solid> m_decks;
    RectIndex m_index;
    std::vector<double> m_levels;
};

} // namespace terrace
