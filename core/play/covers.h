#pragma once

#include "play/walkways.h"

#include <map>

namespace terrace {

/// A roof or an upper floor, with all that stands on it.
struct BuildingCover {
    int building = 0; ///< Covers that lie over each other share it.
    double bottom = 0; ///< Pixels above the ground.
    std::vector<Solid> areas{}; ///< Their footprints are the ground that it covers, gaps between planks included.
};

/// Says what fades while a walker is indoors. The engines' runtimes follow the same rule, which docs/bundle.md spells
/// out.
class Covers {
public:
    /// The share of its opacity that a faded cover keeps. Several may overlap, and the room must show through all.
    static constexpr double fadedOpacity = 0.1;
    static constexpr double fadeSeconds = 0.2;

    Covers() = default;
    /// Finds those among the sorted tiles and props that touch `area`.
    Covers(const Stage& stage, const Rect& area);

    const std::vector<BuildingCover>& list() const { return m_covers; }
    /// In `list`; -1 for a thing that belongs to none.
    int coverOf(const Thing& thing) const;
    /// Those that fade for a walker, rising: of each building that it is in, all that are above it.
    std::vector<int> over(const Footing& walker) const;
    /// Those that a walker stands on or above, rising.
    std::vector<int> under(const Footing& walker) const;

private:
    std::vector<int> at(Vec2 foot) const;
    bool isAbove(int cover, const Footing& walker) const;
    void numberBuildings();

    Grid m_grid;
    double m_walkerHeight = 0;
    std::vector<BuildingCover> m_covers;
    std::map<Thing, int> m_members;
    std::vector<std::pair<int, Solid>> m_areas; ///< Each with its cover.
    RectIndex m_index; ///< Of the areas, in cells of the ground.
};

} // namespace terrace
