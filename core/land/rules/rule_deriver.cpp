#include "edit/painting.h"
#include "grid/lattice.h"
#include "land/follower.h"
#include "land/rules/rule_table.h"
#include "land/side_art.h"

#include <algorithm>
#include <bit>
#include <glm/gtc/noise.hpp>
#include <numbers>
#include <numeric>

namespace terrace {
namespace {

/// How many columns or rows an offset can span.
int linesOf(const Grid& grid, Axial offset)
{
    return grid.isStaggered() ? std::abs(offset.q) + std::abs(offset.r)
                              : std::max(std::abs(offset.q), std::abs(offset.r));
}

/// The sorts of the tiles in a block of cells, for the probes of a table to read.
class SortWindow {
public:
    SortWindow(const Scene& scene, const RuleTable& table, const Rect& cells)
        : m_cells(cells)
        , m_byColumns(scene.grid.shifted == Shifted::Columns)
    {
        m_sorts.reserve(table.sourceIds().size() * cells.area());
        for (const int id : table.sourceIds()) {
            const TileMap tiles = scene.layer(id) ? scene.layer(id)->tiles : TileMap();
            TileMap::Reader reader(tiles);
            std::pair<TileRef, RuleTable::Sort> last{{}, RuleTable::noTile};
            forEachCellIn(cells, [&](Cell cell) {
                if (const TileRef tile = reader.at(cell); tile != last.first)
                    last = {tile, table.sortOf(tile)};
                m_sorts.push_back(scene.grid.contains(cell) ? last.second : RuleTable::offMap);
            });
        }
        for (const int line : {0, 1}) {
            for (const RuleTable::Probe& probe : table.probes()) {
                const Cell to = scene.grid.moved({line, line}, probe.offset);
                m_steps.at(line).push_back(probe.source * cells.area() + std::ptrdiff_t{to.y - line} * cells.width()
                                           + to.x - line);
            }
        }
    }

    RuleTable::Sort at(Cell cell, std::size_t probe) const
    {
        return m_sorts[std::ptrdiff_t{cell.y - m_cells.top} * m_cells.width() + cell.x - m_cells.left
                       + m_steps[(m_byColumns ? cell.x : cell.y) & 1][probe]];
    }

private:
    Rect m_cells;
    bool m_byColumns;
    std::vector<RuleTable::Sort> m_sorts;
    std::array<std::vector<std::ptrdiff_t>, 2> m_steps; ///< From a cell of an even line, and of an odd one.
};

/// At each cell the first rule that fits is used. Where two put something on one cell, the earlier rule wins.
class RuleDeriver final : public Deriver {
public:
    RuleDeriver(const Scene& scene, const Derived& derived)
        : m_rules(derived.rules)
        , m_seed(derived.seed)
        , m_table(scene, *m_rules, readableLayerIds(scene, derived.layerIds.front()))
        , m_firstVariants(m_rules->size() + 1)
    {
        for (const RuleVariant& variant : m_table.variants()) {
            ++m_firstVariants[variant.rule + 1];
            for (const CellTest& test : variant.tests) {
                m_testReach = std::max(m_testReach, linesOf(scene.grid, test.offset));
                m_readsHeights = m_readsHeights || test.kind == CellTest::Kind::Rises;
            }
            for (const RuleOutput& output : variant.outputs)
                m_outputReach = std::max(m_outputReach, linesOf(scene.grid, output.offset));
        }
        std::partial_sum(m_firstVariants.begin(), m_firstVariants.end(), m_firstVariants.begin());
        int widest = 0;
        for (const Rule& rule : *m_rules) {
            widest = std::max(widest, rule.spacing);
            if (!rule.edgeTerrain.empty())
                m_edgeArt.try_emplace(rule.edgeTerrain, scene, edgeTerrainNamed(scene, rule.edgeTerrain));
        }
        forEachCellIn(rectOf({}).grown(widest), [&](Cell at) {
            if (const int away = distance(scene.grid, Axial{at.x, at.y}); away > 0 && away <= widest)
                m_around.emplace_back(away, Axial{at.x, at.y});
        });
        std::ranges::sort(m_around);
        m_testReach += linesOf(scene.grid, {widest, widest});
    }

    std::vector<int> sourceIds() const override { return m_table.sourceIds(); }
    bool readsHeights() const override { return m_readsHeights; }
    int reach() const override { return m_testReach + m_outputReach; }

    DerivedBlock derive(const Scene& scene, const Derived&, const Rect& cells) const override
    {
        DerivedBlock block(cells);
        const SortWindow window(scene, m_table, cells.grown(reach()));
        std::vector<const std::uint64_t*> rows(m_table.probes().size());
        forEachCellIn(cells.grown(m_outputReach), [&](Cell cell) {
            if (const int rule = scene.grid.contains(cell) ? firstRuleAt(scene, window, cell, rows) : -1; rule >= 0)
                put(scene, window, cell, rule, block);
        });
        return block;
    }

private:
    double lotAt(Axial place, int rule, std::uint32_t die) const
    {
        return chanceAt(
            place,
            (static_cast<std::uint32_t>(m_seed) * 0x9E3779B1U + static_cast<std::uint32_t>((*m_rules)[rule].seed)) * 16
                + die);
    }

    bool isLucky(const Grid& grid, Axial place, int index) const
    {
        const Rule& rule = (*m_rules)[index];
        if (rule.chance < 1 && lotAt(place, index, 0) >= rule.chance)
            return false;
        if (rule.noiseSize <= 0)
            return true;
        // glm's noise repeats after 289, and its values spread about as a normal distribution of this width does.
        constexpr double spread = 0.33;
        const Vec2 start = Vec2(lotAt({}, index, 1), lotAt({}, index, 2)) * 289.0;
        const Vec2 ground = grid.isHex() ? Vec2(place.q + place.r / 2.0, place.r * 0.866) : Vec2(place.q, place.r);
        return std::erfc(glm::perlin(start + ground / (2 * rule.noiseSize)) / spread / std::numbers::sqrt2) / 2
            < rule.noiseCover;
    }

    /// What the table leaves open: heights, and that the empty plane of an endless map stays empty.
    bool fitsBeyondTiles(const Scene& scene, Cell cell, const RuleVariant& variant) const
    {
        bool meetsSomething = !scene.grid.endless;
        for (const CellTest& test :
             m_readsHeights || !meetsSomething ? std::span(variant.tests) : std::span<const CellTest>()) {
            const Cell there = scene.grid.moved(cell, test.offset);
            if (test.kind != CellTest::Kind::Rises) {
                meetsSomething = meetsSomething
                    || (std::ranges::count(m_table.sourceIds(), test.layerId) > 0 && scene.layer(test.layerId)
                        && scene.layer(test.layerId)->tiles.at(there));
                continue;
            }
            const int rise = scene.heights.at(there) - scene.heights.at(cell);
            if ((rise >= test.lowest && rise <= test.highest) == test.negated)
                return false;
            meetsSomething = meetsSomething || rise != 0;
        }
        return meetsSomething;
    }

    /// A bit for each of the rule's variants that fits.
    unsigned fittingVariants(const Scene& scene, const SortWindow& window, Cell cell, int rule) const
    {
        unsigned fitting = 0;
        for (int index = m_firstVariants[rule]; index < m_firstVariants[rule + 1]; ++index) {
            std::size_t probe = 0;
            while (probe < m_table.probes().size()
                   && (m_table.allowed(probe, window.at(cell, probe))[index / 64] >> index % 64 & 1) != 0)
                ++probe;
            if (probe == m_table.probes().size() && fitsBeyondTiles(scene, cell, m_table.variants()[index]))
                fitting |= 1U << (index - m_firstVariants[rule]);
        }
        return fitting;
    }

    /// Of the cells that fit within the spacing, the one with the lowest lot stays. So no order of painting matters.
    bool isCrowdedOut(const Scene& scene, const SortWindow& window, Axial place, int rule) const
    {
        for (const auto& [away, offset] : m_around) {
            if (away > (*m_rules)[rule].spacing)
                break;
            const Axial other = place + offset;
            if (std::pair(lotAt(other, rule, 3), other) < std::pair(lotAt(place, rule, 3), place)
                && scene.grid.contains(scene.grid.toCell(other)) && isLucky(scene.grid, other, rule)
                && fittingVariants(scene, window, scene.grid.toCell(other), rule) != 0)
                return true;
        }
        return false;
    }

    int firstRuleAt(const Scene& scene, const SortWindow& window, Cell cell,
                    std::vector<const std::uint64_t*>& rows) const
    {
        for (std::size_t probe = 0; probe < rows.size(); ++probe)
            rows[probe] = m_table.allowed(probe, window.at(cell, probe));
        const Axial place = scene.grid.toAxial(cell);
        int refused = -1;
        for (std::size_t word = 0; word < m_table.words(); ++word) {
            std::uint64_t fitting = ~std::uint64_t{0};
            for (auto row = rows.begin(); row != rows.end() && fitting != 0; ++row)
                fitting &= (*row)[word];
            for (; fitting != 0; fitting &= fitting - 1) {
                const std::size_t index = word * 64 + std::countr_zero(fitting);
                if (index >= m_table.variants().size())
                    return -1;
                const RuleVariant& variant = m_table.variants()[index];
                if (variant.rule == refused || !fitsBeyondTiles(scene, cell, variant))
                    continue;
                if (isLucky(scene.grid, place, variant.rule) && !isCrowdedOut(scene, window, place, variant.rule))
                    return variant.rule;
                refused = variant.rule;
            }
        }
        return -1;
    }

    void put(const Scene& scene, const SortWindow& window, Cell cell, int rule, DerivedBlock& block) const
    {
        const auto claim = [&](Cell target) {
            const bool wins = block.cells().contains(target.x, target.y)
                && (block.causeOf(target) < 0 || block.causeOf(target) > rule);
            if (wins)
                block.clear(target);
            return wins;
        };
        const Axial place = scene.grid.toAxial(cell);
        unsigned fitting = fittingVariants(scene, window, cell, rule);
        if (const std::string& terrain = (*m_rules)[rule].edgeTerrain; !terrain.empty()) {
            for (const TileRef tile : claim(cell)
                     ? m_edgeArt.at(terrain).picturesFor(static_cast<Sides>(fitting), scene, place)
                     : std::vector<TileRef>())
                block.stack(cell, tile, rule);
            return;
        }
        for (int skipped = static_cast<int>(lotAt(place, rule, 4) * std::popcount(fitting)); skipped > 0; --skipped)
            fitting &= fitting - 1;
        for (const RuleOutput& output : m_table.variants()[m_firstVariants[rule] + std::countr_zero(fitting)].outputs) {
            if (const Cell target = scene.grid.toCell(place + output.offset); claim(target))
                block.stack(target,
                            output.tiles.size() == 1
                                ? output.tiles.front()
                                : weightedTile(scene, output.tiles, lotAt(place + output.offset, rule, 5)),
                            rule);
        }
    }

    Shared<std::vector<Rule>> m_rules;
    int m_seed;
    RuleTable m_table;
    std::vector<int> m_firstVariants; ///< By rule, and one more for the end.
    std::map<std::string, SideArt> m_edgeArt;
    std::vector<std::pair<int, Axial>> m_around; ///< Offsets by their distance, up to the widest spacing.
    int m_testReach = 0;
    int m_outputReach = 0;
    bool m_readsHeights = false;
};

} // namespace

std::unique_ptr<Deriver> ruleDeriver(const Scene& scene, const Derived& derived)
{
    return std::make_unique<RuleDeriver>(scene, derived);
}

} // namespace terrace
