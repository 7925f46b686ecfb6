#pragma once

#include "depth/rect_index.h"
#include "play/cell_facts.h"
#include "play/standing_solids.h"

namespace terrace {

/// Where a walker's foot is.
struct Footing {
    Vec2 foot{0, 0}; ///< Scene pixels, at ground level.
    double elevation = 0;
};

/// Says where walkers can stand. The engines' runtimes follow the same rule, which docs/bundle.md spells out.
/// The scene must outlive it. Not for two threads at once.
class Walkways {
public:
    /// Walkers keep this many cells away from what they can't step on.
    static constexpr double clearance = 0.15;

    Walkways(const Scene& scene, std::vector<StandingSolid> solids);

    /// Where a walker at `elevation` comes to stand at `foot`; nothing if it can't go there.
    std::optional<double> stepTo(Vec2 foot, double elevation) const;
    /// On the highest free floor at a point, of the cell or of a walkable top, that is at most `ceiling` high.
    std::optional<double> highestFloor(Vec2 foot, double ceiling) const;
    /// Every elevation at which a walker can stand at a point, rising.
    std::vector<double> floorsAt(Vec2 foot) const;
    /// The highest floor that is seen at a pixel: a bridge's deck rather than the road under it.
    Footing floorSeenAt(Vec2 pixel) const;
    /// A free spot at or near `foot`, as low as there is one; nothing if none is near.
    std::optional<Footing> findFreeSpot(Vec2 foot, const std::function<bool(const Footing&)>& suits = {}) const;
    /// The same, or else `foot` itself.
    Footing freeSpotNear(Vec2 foot) const { return findFreeSpot(foot).value_or(Footing{foot, cellFloor(foot)}); }
    double cellFloor(Vec2 foot) const { return m_cells.at(grid().cellAt(foot)).floor; }
    const Grid& grid() const { return m_projection.grid(); }
    double stepHeight() const { return m_stepHeight; }

private:
    Projection m_projection;
    double m_stepHeight;
    double m_walkerHeight;
    mutable CellReader m_cells;
    std::vector<StandingSolid> m_solids;
    RectIndex m_index; ///< In cells of the ground.
};

/// Where the actor that is the player stands; else at the point called "Start", on any layer; else on the free cell
/// that is nearest to the middle of the map.
Footing startOf(const Stage& stage, const Walkways& ways);

} // namespace terrace
