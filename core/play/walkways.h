#pragma once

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
    /// Cells. No gap opens between two floors that meet.
    static constexpr double seam = 0.001;
    /// The most cells along an axis that one step may cover, so that no fence is jumped and no slope is too steep.
    static constexpr double longestStep = 0.125;

    Walkways(const Scene& scene, std::vector<StandingSolid> solids);

    /// Where a walker at `elevation` comes to stand at `foot`; nothing if it can't go there.
    std::optional<double> stepTo(Vec2 foot, double elevation) const;
    /// On the highest free floor at a point, of the cell or of a walkable top, that is at most `ceiling` high.
    std::optional<double> highestFloor(Vec2 foot, double ceiling) const;
    /// Every elevation at which a walker can stand at a point, rising.
    std::vector<double> floorsAt(Vec2 foot) const;
    /// The highest floor that is seen at a pixel: a bridge's deck rather than the road under it.
    Footing floorSeenAt(Vec2 pixel, const std::function<bool(const Thing&)>& isSeenThrough = {}) const;
    /// The walkable things that a walker stands on.
    std::vector<Thing> carriersOf(const Footing& walker) const;
    /// The solids that a walker is plainly inside, as it is where it has not kept to the rule.
    std::vector<StandingSolid> solidsAround(const Footing& walker) const;
    /// A free spot at or near `foot`, as low as there is one; nothing if none is near.
    std::optional<Footing> findFreeSpot(Vec2 foot, const std::function<bool(const Footing&)>& suits = {}) const;
    /// The same, or else `foot` itself.
    Footing freeSpotNear(Vec2 foot) const { return findFreeSpot(foot).value_or(Footing{foot, cellFloor(foot)}); }
    double cellFloor(Vec2 foot) const { return m_cells.at(grid().cellAt(foot)).floor; }
    const Grid& grid() const { return m_projection.grid(); }
    double stepHeight() const { return m_stepHeight; }

private:
    /// What the walkable wedges under a walker do for it.
    struct Slope {
        double give = 0; ///< Pixels that are added to its step.
        std::optional<double> top{};
    };

    template <typename Visit>
    void forEachNear(Vec2 ground, Visit visit) const
    {
        m_index.forEachIn(Rect::at(floored(ground), {1, 1}), [&](int index) { visit(m_solids[index]); });
    }
    Slope slopeAt(Vec2 ground, double elevation) const;
    /// The highest floor up to `ceiling`, whether or not there is room on it.
    std::optional<double> floorBelow(Vec2 foot, double ceiling) const;
    bool hasRoom(Vec2 ground, double floor, double give) const;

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
