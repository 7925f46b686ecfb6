#pragma once

#include "land/automap/automap_board.h"

#include <functional>

namespace terrace {

/// Finds one rule of a rule map on a board. A place is the cell on which the corner of the rule's input lies.
class PatternMatcher {
public:
    /// `carry` gives the rule map's tiles as the scene has them.
    PatternMatcher(const RuleMap& rules, const RuleMap::Pattern& rule, const Grid& grid,
                   const std::function<TileRef(TileRef)>& carry);

    /// Where a cell of the rule map comes to lie. Between two staggered maps a shape stays the same on every row,
    /// unless the rule is kept to every other one, as rules for Tiled's own Automapping must be.
    Cell cellFor(Cell ofRule, Cell place) const;
    /// Around the input.
    Rect boundsAt(Cell place) const { return m_bounds.at(parityOf(place)).translated({place.x, place.y}); }

    /// Calls `found` for each place, in reading order, at which the rule fits and may touch `cells`. The board may
    /// change meanwhile.
    void search(const AutomapBoard& board, const Rect& cells, const std::function<void(Cell)>& found) const;

private:
    using Conditions = std::vector<RuleMap::Condition>;

    int parityOf(Cell place) const { return (m_grid.shifted == Shifted::Rows ? place.y : place.x) & 1; }

    const RuleMap::Pattern& m_rule;
    Grid m_ruleGrid;
    Grid m_grid;
    bool m_keepsShape;
    bool m_staysOnMap;
    std::size_t m_influence = 0; ///< How far along a row what it puts while it searches can make it fit.
    /// For places on even and odd lines, with cells as steps from the place.
    std::array<std::vector<Conditions>, 2> m_alternatives;
    std::array<Rect, 2> m_bounds;
};

} // namespace terrace
