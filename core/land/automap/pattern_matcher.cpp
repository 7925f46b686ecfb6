#include "land/automap/pattern_matcher.h"

#include "model/job_scope.h"

#include <algorithm>

namespace terrace {
namespace {

bool holdsAt(const AutomapBoard& board, const std::vector<RuleMap::Condition>& conditions, Cell place)
{
    for (const RuleMap::Condition& condition : conditions) {
        const TileRef tile = board.at(condition.layer, {place.x + condition.cell.x, place.y + condition.cell.y});
        bool isListed = false;
        for (const RuleMap::Match& match : condition.tiles)
            isListed = isListed || ((tile.bits ^ match.tile.bits) & ~match.ignoredFlags) == 0;
        if (isListed == condition.excludes)
            return false;
    }
    return true;
}

bool mayHold(const AutomapBoard& board, const std::vector<RuleMap::Condition>& conditions)
{
    return std::ranges::all_of(conditions, [&](const RuleMap::Condition& condition) {
        return condition.excludes || std::ranges::any_of(condition.tiles, [&](const RuleMap::Match& match) {
                   return board.mayHold(condition.layer, match.tile);
               });
    });
}

/// The first line from `from` on that a rule for every so many lines is tried on. Tiled counts them from `origin`,
/// where a search of the whole map begins, in numbers with no sign.
int firstLine(int from, int origin, int every, int offset)
{
    const int phase = origin + static_cast<int>(static_cast<unsigned>(origin + offset) % static_cast<unsigned>(every));
    return from + floorMod(phase - from, every);
}

} // namespace

PatternMatcher::PatternMatcher(const RuleMap& rules, const RuleMap::Pattern& rule, const Grid& grid,
                               const std::function<TileRef(TileRef)>& carry)
    : m_rule(rule)
    , m_ruleGrid(rules.source->grid)
    , m_grid(grid)
    , m_keepsShape(grid.isStaggered() && m_ruleGrid.shape == grid.shape && m_ruleGrid.shifted == grid.shifted
                   && rule.options.every[grid.shifted == Shifted::Rows ? 1 : 0] % 2 != 0)
    , m_staysOnMap(rules.border == RuleMap::Border::Closed && !grid.endless)
{
    for (const int line : {0, 1}) {
        const auto stepTo = [&](Cell cell) {
            const Cell to = cellFor(cell, {line, line});
            return Cell{to.x - line, to.y - line};
        };
        for (const Cell cell : rule.inputCells)
            m_bounds.at(line) = m_bounds.at(line).united(rectOf(stepTo(cell)));
        for (Conditions conditions : rule.alternatives) {
            for (RuleMap::Condition& condition : conditions) {
                condition.cell = stepTo(condition.cell);
                for (RuleMap::Match& match : condition.tiles)
                    match.tile = carry(match.tile);
            }
            // What asks for a tile fails soonest.
            std::ranges::stable_sort(conditions, {}, [](const RuleMap::Condition& each) {
                return each.excludes || !each.tiles.front().tile;
            });
            m_alternatives.at(line).push_back(std::move(conditions));
        }
    }
}

Cell PatternMatcher::cellFor(Cell ofRule, Cell place) const
{
    const Cell corner{m_rule.inputBounds.left, m_rule.inputBounds.top};
    return m_keepsShape ? m_grid.moved(place, m_ruleGrid.toAxial(ofRule) - m_ruleGrid.toAxial(corner))
                        : Cell{place.x + ofRule.x - corner.x, place.y + ofRule.y - corner.y};
}

void PatternMatcher::search(const AutomapBoard& board, const Rect& cells, const std::function<void(Cell)>& found) const
{
    if (std::ranges::none_of(m_alternatives.front(),
                             [&](const Conditions& conditions) { return mayHold(board, conditions); }))
        return;
    const Rect span = m_bounds[0].united(m_bounds[1]);
    const Rect places{cells.left - span.right + 1, cells.top - span.bottom + 1, cells.right - span.left,
                      cells.bottom - span.top};
    const Point origin = m_staysOnMap ? Point(0) : 1 - m_rule.inputBounds.size();
    const RuleMap::Options& options = m_rule.options;
    const Rect map = m_grid.cells();
    for (int y = firstLine(places.top, origin.y, options.every.y, options.offset.y); y < places.bottom;
         y += options.every.y) {
        stopIfCancelled();
        for (int x = firstLine(places.left, origin.x, options.every.x, options.offset.x); x < places.right;
             x += options.every.x) {
            for (const Conditions& conditions : m_alternatives[parityOf({x, y})]) {
                if (!holdsAt(board, conditions, {x, y}))
                    continue;
                if (!m_staysOnMap || map.contains(boundsAt({x, y})))
                    found({x, y});
                break;
            }
        }
    }
}

} // namespace terrace
