#include "play/floors.h"

#include "model/job_scope.h"
#include "play/walkways.h"

#include <glm/common.hpp>

#include <algorithm>

namespace terrace {
namespace {

/// Of a walker's height. Below a half, so that a level fits between any two floors with room between them.
constexpr double nearShare = 0.45;

} // namespace

Floors::Floors(const Scene& scene, std::span<const StandingSolid> solids)
    : m_projection(scene.grid)
    , m_walkerHeight(scene.depth.walkerHeight)
    , m_cells(scene)
{
    std::ranges::copy_if(solids, std::back_inserter(m_solids), &StandingSolid::walkable);
    for (const StandingSolid& each : m_solids) {
        Solid& deck = m_decks.emplace_back(each.solid);
        if (deck.rises != Rise::None)
            deck.footprint[axisOfRise(deck.rises)] += 2 * Walkways::clearance;
    }
    m_index = indexOfSolids(m_solids, Walkways::clearance);
    findLevels();
}

bool Floors::hasDeckNear(const Solid& area) const
{
    bool found = false;
    m_index.forEachIn(cellsAround(area, 0), [&](int index) {
        const Vec2 gaps =
            glm::abs(m_decks[index].ground - area.ground) - (m_decks[index].footprint + area.footprint) / 2.0;
        found = found || std::max(gaps.x, gaps.y) < 0.1;
    });
    return found;
}

std::vector<Floors::Floor> Floors::at(Vec2 ground) const
{
    const CellFacts facts = cell(m_projection.grid().cellAt(m_projection.groundToPixel(ground)));
    std::vector<Floor> floors;
    std::vector<std::pair<double, double>> spans;
    if (facts.open)
        floors.push_back({facts.floor});
    m_index.forEachIn(Rect::at(floored(ground), {1, 1}), [&](int index) {
        const Solid& solid = m_solids[index].solid;
        const double top = solid.topAt(ground);
        if (!m_decks[index].holds(ground, Walkways::seam) || top < facts.floor)
            return;
        const double run =
            solid.rises == Rise::None ? 0 : std::max(solid.footprint[axisOfRise(solid.rises)], Walkways::clearance);
        floors.push_back({top, run > 0 ? (solid.top - solid.bottom) * Walkways::clearance / run : 0});
        spans.emplace_back(solid.bottom, top);
    });
    std::erase_if(floors, [&](const Floor& floor) {
        return std::ranges::any_of(spans, [&](const auto& span) {
            return span.second > floor.top + 0.5 && span.first < floor.top + m_walkerHeight;
        });
    });
    std::ranges::sort(floors, {}, &Floor::top);
    return floors;
}

void Floors::findLevels()
{
    // Between each two floors that lie over each other a level is needed. The fewest are found from the lowest up.
    std::vector<std::pair<double, double>> gaps;
    const double near = m_walkerHeight * nearShare;
    for (const Solid& deck : m_decks) {
        stopIfCancelled();
        for (int spot = 0; spot < 9; ++spot) {
            const std::vector<Floor> floors =
                at(deck.ground + Vec2(Point(spot % 3 - 1, spot / 3 - 1)) * deck.footprint * 0.4);
            for (std::size_t i = 1; i < floors.size(); ++i) {
                const std::pair gap(floors[i].top - near, floors[i - 1].top + near);
                if (gap.first > gap.second && (gaps.empty() || gaps.back() != gap))
                    gaps.push_back(gap);
            }
        }
    }
    std::ranges::sort(gaps);
    for (auto next = gaps.begin(); next != gaps.end() && std::ssize(m_levels) + 1 < mostStoreys;) {
        auto [high, low] = *next;
        for (; next != gaps.end() && next->second < high; ++next)
            low = std::max(low, next->second);
        m_levels.push_back((low + high) / 2);
    }
}

int Floors::storeyOf(double elevation) const
{
    return static_cast<int>(std::ranges::upper_bound(m_levels, elevation) - m_levels.begin());
}

StoreySet Floors::storeysNear(double elevation) const
{
    const double near = m_walkerHeight * nearShare;
    return (2U << storeyOf(elevation + near)) - (1U << storeyOf(elevation - near));
}

} // namespace terrace
