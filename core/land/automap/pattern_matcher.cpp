#include "land/automap/pattern_matcher.h"

#include "model/job_scope.h"
#include "model/limits.h"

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

/// A guess at how many cells pass; 0 only if none does.
std::int64_t cellsPassing(const AutomapBoard& board, const RuleMap::Condition& condition)
{
    std::int64_t listed = 0;
    for (const RuleMap::Match& match : condition.tiles)
        listed += board.countOf(condition.layer, match.tile);
    return condition.excludes ? std::max(board.cellCount() / 8, board.cellCount() - listed) + 1 : listed;
}

/// Marks the places of a row, from `first` on, where the first of the conditions may hold.
void markCandidates(const AutomapBoard& board, const std::vector<RuleMap::Condition>& conditions, Cell first,
                    std::span<std::uint8_t> marks)
{
    if (conditions.empty() || conditions.front().excludes) {
        std::ranges::fill(marks, 1);
        return;
    }
    const RuleMap::Condition& lead = conditions.front();
    for (const RuleMap::Match& match : lead.tiles)
        board.markMatches(lead.layer, {first.x + lead.cell.x, first.y + lead.cell.y}, match, marks);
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
    Rect whole = rule.inputBounds;
    for (const Cell cell : rule.outputCells)
        whole = whole.united(rectOf(cell));
    if (rules.matchesInOrder)
        m_influence = rules.border == RuleMap::Border::Wraps ? limits::mapSide : whole.width() + 2;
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
    // The rarest condition goes first, since it fails soonest.
    const auto passing = [&](const RuleMap::Condition& each) { return cellsPassing(board, each); };
    auto alternatives = m_alternatives;
    for (std::vector<Conditions>& ofLine : alternatives) {
        for (Conditions& conditions : ofLine)
            std::ranges::stable_sort(conditions, {}, passing);
    }
    if (std::ranges::all_of(alternatives.front(),
                            [&](const Conditions& all) { return !all.empty() && passing(all.front()) == 0; }))
        return;
    const Rect span = m_bounds[0].united(m_bounds[1]);
    const Rect places{cells.left - span.right + 1, cells.top - span.bottom + 1, cells.right - span.left,
                      cells.bottom - span.top};
    const Point origin = m_staysOnMap ? Point(0) : 1 - m_rule.inputBounds.size();
    const RuleMap::Options& options = m_rule.options;
    const Rect map = m_grid.cells();
    std::vector<std::uint8_t> candidates(std::max(0, places.width()));
    for (int y = firstLine(places.top, origin.y, options.every.y, options.offset.y); y < places.bottom;
         y += options.every.y) {
        stopIfCancelled();
        std::ranges::fill(candidates, 0);
        for (int line = 0; line < (m_keepsShape ? 2 : 1); ++line) {
            for (const Conditions& conditions : alternatives.at(line))
                markCandidates(board, conditions, {places.left, y}, candidates);
        }
        for (int x = firstLine(places.left, origin.x, options.every.x, options.offset.x); x < places.right;
             x += options.every.x) {
            if (options.every.x == 1) {
                const auto next = std::find(candidates.begin() + (x - places.left), candidates.end(), 1);
                x = places.left + static_cast<int>(next - candidates.begin());
            }
            if (x == places.right || candidates[x - places.left] == 0)
                continue;
            for (const Conditions& conditions : alternatives[parityOf({x, y})]) {
                if (!holdsAt(board, conditions, {x, y}))
                    continue;
                if (!m_staysOnMap || map.contains(boundsAt({x, y})))
                    found({x, y});
                const std::span ahead = std::span(candidates).subspan(x - places.left);
                std::ranges::fill(ahead.first(std::min(m_influence, ahead.size())), 1);
                break;
            }
        }
    }
}

} // namespace terrace
