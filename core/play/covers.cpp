#include "play/covers.h"

#include "model/job_scope.h"

#include <glm/common.hpp>

#include <numeric>
#include <set>

namespace terrace {
namespace {

constexpr double widestPlankGap = 0.35; ///< Cells.
constexpr double thickestWall = 0.4; ///< Cells.
constexpr double smallestCover = 0.5; ///< Square cells: a hanging lamp is no roof.

/// Along each axis; negative where the footprints overlap.
Vec2 gapsBetween(const Solid& a, const Solid& b)
{
    return glm::abs(a.ground - b.ground) - (a.footprint + b.footprint) / 2.0;
}

bool liesWithin(const Solid& a, const Solid& b, double cells)
{
    const Vec2 gaps = gapsBetween(a, b);
    return std::max(gaps.x, gaps.y) <= cells;
}

/// The ground between two footprints that face each other; nothing if they touch, or meet only at a corner.
std::optional<Solid> stripBetween(const Solid& a, const Solid& b)
{
    const Vec2 gaps = gapsBetween(a, b);
    if (std::max(gaps.x, gaps.y) <= 1e-6 || std::min(gaps.x, gaps.y) >= 0)
        return std::nullopt;
    return Solid{(glm::max(a.low(), b.low()) + glm::min(a.high(), b.high())) / 2.0,
                 glm::abs(glm::max(a.low(), b.low()) - glm::min(a.high(), b.high()))};
}

/// Sorts solids into ceilings, which have air beneath them, and the things that those carry.
class CoverFinder {
public:
    CoverFinder(const Scene& scene, std::vector<StandingSolid> solids)
        : m_solids(std::move(solids))
        , m_walkerHeight(scene.depth.walkerHeight)
        , m_slack(m_walkerHeight / 4)
    {
        CellReader cells(scene);
        const Projection projection(scene.grid);
        for (int index = 0; index < std::ssize(m_solids); ++index) {
            const Solid& solid = m_solids[index].solid;
            if (solid.bottom >= m_walkerHeight
                && solid.bottom
                    >= cells.at(scene.grid.cellAt(projection.groundToPixel(solid.ground))).floor + m_walkerHeight)
                m_aloft.insert(index);
        }
        if (m_aloft.empty())
            return;
        for (int index = 0; const StandingSolid& each : m_solids)
            m_parts[each.thing].push_back(index++);
        m_index = indexOfSolids(m_solids, widestPlankGap);
    }

    /// From the highest down.
    std::vector<BuildingCover> run(std::map<Thing, int>& members) const
    {
        std::set<int> ceilings;
        std::ranges::copy_if(m_aloft, std::inserter(ceilings, ceilings.end()),
                             [&](int index) { return isCeiling(index); });
        std::vector<Found> found;
        while (!ceilings.empty()) {
            if (Found next = takeJoined(ceilings); next.size >= smallestCover)
                found.push_back(std::move(next));
        }
        std::ranges::stable_sort(found, std::greater(), [](const Found& each) { return each.cover.bottom; });
        for (int number = 0; number < std::ssize(found); ++number) {
            for (const int index : found[number].ceilings)
                members[m_solids[index].thing] = number;
        }
        std::vector<BuildingCover> covers;
        for (Found& each : found) {
            addLoads(each, static_cast<int>(covers.size()), members);
            covers.push_back(std::move(each.cover));
        }
        return covers;
    }

private:
    struct Found {
        BuildingCover cover{};
        std::vector<int> ceilings{};
        double size = 0; ///< Square cells.
    };

    template <typename Visit>
    void forEachNear(const Solid& solid, Visit visit) const
    {
        stopIfCancelled();
        m_index.forEachIn(cellsAround(solid, 0), visit);
    }

    bool isWall(const Solid& solid) const
    {
        return std::min(solid.footprint.x, solid.footprint.y) <= thickestWall
            && solid.top - solid.bottom > m_walkerHeight / 2;
    }

    /// Most of it rests on something.
    bool isCarried(const Solid& solid) const
    {
        std::set<int> carried;
        forEachNear(solid, [&](int index) {
            const Solid& other = m_solids[index].solid;
            const bool isSunkInIt = other.bottom <= solid.bottom + m_slack && other.top < solid.top - m_slack;
            if (!isSunkInIt && std::pair(other.bottom, other.top) >= std::pair(solid.bottom, solid.top))
                return;
            for (int spot = 0; spot < 9; ++spot) {
                const Vec2 point = solid.ground + Vec2(Point(spot % 3 - 1, spot / 3 - 1)) * solid.footprint * 0.3;
                if (other.holds(point) && other.topAt(point) >= solid.bottom - m_slack)
                    carried.insert(spot);
            }
        });
        return carried.size() > 6;
    }

    bool isCeiling(int index) const
    {
        const auto& [solid, walkable, thing, certainty] = m_solids[index];
        // Of a thing on legs, only a deck or a stated roof: no lintel or treetop, and nothing with stairs of its own.
        const bool mayHaveLegs =
            (walkable || certainty == Certainty::Stated) && std::min(solid.footprint.x, solid.footprint.y) > 1;
        for (const int part : m_parts.at(thing)) {
            if (m_solids[part].solid.bottom < solid.bottom - m_slack && (!mayHaveLegs || m_solids[part].walkable))
                return false;
        }
        return !isWall(solid) && !isCarried(solid);
    }

    /// On one level, or one above the other in a pitched roof.
    bool joins(const StandingSolid& a, const StandingSolid& b) const
    {
        // What is as tall as a walker may lead from one storey to the next.
        const auto isRoofing = [&](const StandingSolid& each) {
            return !each.walkable
                && (each.solid.rises != Rise::None || each.solid.top - each.solid.bottom < m_walkerHeight);
        };
        const bool climbs = isRoofing(a) && isRoofing(b)
            && std::max(a.solid.bottom, b.solid.bottom) <= std::min(a.solid.top, b.solid.top) + m_slack;
        return (climbs || std::abs(a.solid.bottom - b.solid.bottom) <= m_slack)
            && liesWithin(a.solid, b.solid, widestPlankGap);
    }

    /// Takes the first of the ceilings, and all that are joined to it.
    Found takeJoined(std::set<int>& ceilings) const
    {
        Found found{.ceilings = {ceilings.extract(ceilings.begin()).value()}};
        found.cover.bottom = m_solids[found.ceilings.front()].solid.bottom;
        std::set<int> done;
        for (std::size_t next = 0; next < found.ceilings.size(); ++next) {
            const StandingSolid& own = m_solids[found.ceilings[next]];
            found.cover.bottom = std::min(found.cover.bottom, own.solid.bottom);
            found.cover.areas.push_back({own.solid.ground, own.solid.footprint});
            found.size += own.solid.footprint.x * own.solid.footprint.y;
            forEachNear(own.solid, [&](int index) {
                if (!joins(own, m_solids[index]))
                    return;
                if (ceilings.erase(index) > 0)
                    found.ceilings.push_back(index);
                else if (const auto strip = stripBetween(own.solid, m_solids[index].solid);
                         strip && done.contains(index))
                    found.cover.areas.push_back(*strip);
            });
            done.insert(found.ceilings[next]);
        }
        return found;
    }

    /// What touches the ceilings from their level up, what stands on that, and the walls that go on from its walls.
    void addLoads(const Found& found, int number, std::map<Thing, int>& members) const
    {
        const auto isHighEnough = [&](int part) {
            return m_aloft.contains(part) && m_solids[part].solid.bottom >= found.cover.bottom - m_slack;
        };
        std::vector<int> carriers = found.ceilings;
        for (std::size_t next = 0; next < carriers.size(); ++next) {
            const Solid& carrier = m_solids[carriers[next]].solid;
            forEachNear(carrier, [&](int index) {
                const StandingSolid& load = m_solids[index];
                const bool isBeside = next < found.ceilings.size() || (isWall(carrier) && isWall(load.solid));
                const bool isHeld = isBeside ? liesWithin(carrier, load.solid, widestPlankGap)
                                             : carrier.holds(load.solid.ground) && load.solid.bottom >= carrier.bottom;
                const std::vector<int>& parts = m_parts.at(load.thing);
                if (isHeld && std::ranges::all_of(parts, isHighEnough)
                    && members.try_emplace(load.thing, number).second)
                    carriers.insert(carriers.end(), parts.begin(), parts.end());
            });
        }
    }

    std::vector<StandingSolid> m_solids;
    double m_walkerHeight;
    double m_slack; ///< Pixels by which things of one level may differ.
    std::set<int> m_aloft; ///< Those with room for a walker between them and their cell's floor.
    std::map<Thing, std::vector<int>> m_parts;
    RectIndex m_index;
};

} // namespace

Covers::Covers(const Stage& stage, const Rect& area)
    : m_grid(stage.scene().grid)
    , m_walkerHeight(stage.scene().depth.walkerHeight)
{
    m_covers = CoverFinder(stage.scene(), sortedSolids(stage, area)).run(m_members);
    std::vector<Rect> blocks;
    for (int cover = 0; cover < std::ssize(m_covers); ++cover) {
        for (const Solid& each : m_covers[cover].areas) {
            m_areas.emplace_back(cover, each);
            blocks.push_back(cellsAround(each, 0));
        }
    }
    m_index = RectIndex(std::move(blocks));
    numberBuildings();
}

void Covers::numberBuildings()
{
    std::vector<int> parents(m_covers.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&](int cover) {
        while (parents[cover] != cover)
            cover = parents[cover] = parents[parents[cover]];
        return cover;
    };
    m_index.forEachPair([&](int a, int b) {
        if (liesWithin(m_areas[a].second, m_areas[b].second, -0.1)) {
            const int root = rootOf(m_areas[a].first);
            parents[rootOf(m_areas[b].first)] = root;
        }
    });
    std::map<int, int> numbers;
    for (int cover = 0; cover < std::ssize(m_covers); ++cover)
        m_covers[cover].building = numbers.try_emplace(rootOf(cover), static_cast<int>(numbers.size())).first->second;
}

int Covers::coverOf(const Thing& thing) const
{
    const auto member = m_members.find(thing);
    return member != m_members.end() ? member->second : -1;
}

std::vector<int> Covers::at(Vec2 foot) const
{
    if (m_covers.empty())
        return {};
    const Vec2 ground = m_grid.pixelToGround(foot);
    std::set<int> found;
    m_index.forEachIn(Rect::at(floored(ground), {1, 1}), [&](int index) {
        if (m_areas[index].second.holds(ground, Walkways::seam))
            found.insert(m_areas[index].first);
    });
    return {found.begin(), found.end()};
}

bool Covers::isAbove(int cover, const Footing& walker) const
{
    return m_covers[cover].bottom >= walker.elevation + m_walkerHeight / 2;
}

std::vector<int> Covers::over(const Footing& walker) const
{
    std::set<int> buildings;
    for (const int cover : at(walker.foot)) {
        if (isAbove(cover, walker))
            buildings.insert(m_covers[cover].building);
    }
    std::vector<int> faded;
    for (int cover = 0; !buildings.empty() && cover < std::ssize(m_covers); ++cover) {
        if (buildings.contains(m_covers[cover].building) && isAbove(cover, walker))
            faded.push_back(cover);
    }
    return faded;
}

std::vector<int> Covers::under(const Footing& walker) const
{
    std::vector<int> covers = at(walker.foot);
    std::erase_if(covers, [&](int cover) { return isAbove(cover, walker); });
    return covers;
}

} // namespace terrace
