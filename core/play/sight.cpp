#include "play/sight.h"

#include "grid/lattice.h"

#include <limits>
#include <utility>

namespace terrace {

namespace {

bool blocksLine(double top, const Crossing& crossing, double fromEye, double toEye)
{
    return top > fromEye + (toEye > fromEye ? crossing.enters : crossing.leaves) * (toEye - fromEye);
}

template <typename TopAt, typename IsFenced>
bool isLineClear(const SightLine& line, Axial from, double fromEye, double toEye, TopAt&& topAt, IsFenced&& isFenced)
{
    return std::ranges::any_of(line, [&](const std::vector<Crossing>& side) {
        return std::ranges::none_of(side,
                                    [&](const Crossing& crossing) {
                                        return blocksLine(topAt(from + crossing.cell), crossing, fromEye, toEye);
                                    })
            && !isFenced(side);
    });
}

} // namespace

Sight::Sight(const Scene& scene)
{
    setScene(scene);
}

void Sight::setScene(const Scene& scene)
{
    m_linesRadius = scene.grid.isHex() == m_scene.grid.isHex() ? m_linesRadius : -1;
    m_scene = scene;
    m_cells.emplace(m_scene);
    m_blocks.reset();
    m_blockingStage.reset();
    m_recent.clear();
    m_answers.clear();
}

void Sight::setStage(std::shared_ptr<const Stage> stage, bool solidsBlock)
{
    setScene(stage->scene());
    if (solidsBlock) {
        m_blockingStage = std::move(stage);
        m_blocks.emplace(*m_blockingStage);
    }
}

CellFacts Sight::factsOf(Cell cell)
{
    return m_blocks ? m_blocks->addedTo(m_cells->at(cell), cell) : m_cells->at(cell);
}

CellFacts Sight::factsAt(Axial place)
{
    const Cell cell = m_scene.grid.toCell(place);
    return m_scene.grid.contains(cell) ? factsOf(cell) : CellFacts{.top = -std::numeric_limits<double>::infinity()};
}

std::optional<Cell> Sight::fenceAcross(std::span<const Crossing> cells, Axial from, Axial along, double fromEye,
                                       double toEye)
{
    const Grid& grid = m_scene.grid;
    Crossing last{{}, 0, cells.empty() ? 0.5 : cells.front().enters};
    for (std::size_t i = 0; m_cells->hasFences() && along != Axial() && i <= cells.size(); ++i) {
        const Crossing next = i < cells.size() ? cells[i] : Crossing{along};
        const auto side = std::ranges::find(directions(grid), next.cell - last.cell) - directions(grid).begin();
        const std::optional<double> top = side < std::ssize(directions(grid))
            ? m_cells->fenceOn({grid.toCell(from + last.cell), static_cast<int>(side)})
            : std::nullopt;
        if (top && *top > fromEye + last.leaves * (toEye - fromEye))
            return grid.toCell(from + next.cell);
        last = next;
    }
    return std::nullopt;
}

const std::vector<std::pair<Axial, SightLine>>& Sight::linesWithin(int radius)
{
    if (std::exchange(m_linesRadius, radius) != radius) {
        m_lines.clear();
        for (const Axial offset : disc(m_scene.grid, radius)) {
            if (offset > Axial())
                m_lines.emplace_back(offset, sightLine(m_scene.grid.isHex(), offset));
        }
    }
    return m_lines;
}

std::vector<Cell> Sight::visibleFrom(Cell eye, int radius, double eyeHeight)
{
    constexpr int widestTable = 64;
    const Grid& grid = m_scene.grid;
    if (!grid.contains(eye))
        return {};
    radius = grid.endless ? radius : std::min(radius, grid.columns + grid.rows);
    const Axial centre = grid.toAxial(eye);
    const int reach = radius + 2;
    const int side = 2 * reach + 1;
    std::vector<std::pair<double, double>> heights; // The eye's and the top's.
    heights.reserve(static_cast<std::size_t>(side) * side);
    for (int r = -reach; r <= reach; ++r) {
        for (int q = -reach; q <= reach; ++q) {
            const CellFacts facts = factsAt(centre + Axial{q, r});
            heights.emplace_back(facts.ground + eyeHeight, facts.top);
        }
    }
    const auto at = [&](Axial offset) {
        return heights[static_cast<std::size_t>(offset.r + reach) * side + offset.q + reach];
    };
    const auto isOnMap = [&](Axial offset) { return grid.contains(grid.toCell(centre + offset)); };

    std::vector<Cell> visible{eye};
    // A line is always followed from its lesser end, so both ends get the very same answer.
    const auto look = [&](Axial offset, const SightLine& line) {
        for (const auto& [from, target] : {std::pair(Axial(), offset), std::pair(offset * -1, offset * -1)}) {
            if (isOnMap(target)
                && isLineClear(
                    line, from, at(from).first, at(from + offset).first, [&](Axial cell) { return at(cell).second; },
                    [&, start = from](const auto& cells) {
                        return fenceAcross(cells, centre + start, offset, at(start).first, at(start + offset).first)
                            .has_value();
                    }))
                visible.push_back(grid.toCell(centre + target));
        }
    };
    if (radius <= widestTable) {
        for (const auto& [offset, line] : linesWithin(radius))
            look(offset, line);
        return visible;
    }
    for (const Axial offset : disc(grid, radius)) {
        if (offset > Axial() && (isOnMap(offset) || isOnMap(offset * -1)))
            look(offset, sightLine(grid.isHex(), offset));
    }
    return visible;
}

bool Sight::canSee(Cell from, Cell to, double eyeHeight)
{
    const Grid& grid = m_scene.grid;
    if (grid.toAxial(to) < grid.toAxial(from))
        std::swap(from, to);
    const Question question{from, to, eyeHeight};
    if (const auto known = m_answers.find(question); known != m_answers.end()) {
        m_recent.splice(m_recent.begin(), m_recent, known->second);
        return known->second->second;
    }
    if (m_answers.size() == cachedLines) {
        m_answers.erase(m_recent.back().first);
        m_recent.pop_back();
    }
    const Axial start = grid.toAxial(from);
    const Axial along = grid.toAxial(to) - start;
    const double fromEye = factsOf(from).ground + eyeHeight;
    const double toEye = factsOf(to).ground + eyeHeight;
    m_recent.emplace_front(
        question,
        isLineClear(
            sightLine(grid.isHex(), along), start, fromEye, toEye, [&](Axial cell) { return factsAt(cell).top; },
            [&](const auto& cells) { return fenceAcross(cells, start, along, fromEye, toEye).has_value(); }));
    m_answers[question] = m_recent.begin();
    return m_recent.front().second;
}

SightProfile Sight::profile(Cell from, Cell to, double eyeHeight)
{
    const Grid& grid = m_scene.grid;
    const SightLine line = sightLine(grid.isHex(), grid.toAxial(to) - grid.toAxial(from));
    const bool isClear = canSee(from, to, eyeHeight);
    SightProfile profile{factsOf(from).ground + eyeHeight, factsOf(to).ground + eyeHeight};
    for (const std::vector<Crossing>& side : line) {
        profile.columns.clear();
        profile.blocker.reset();
        for (const Crossing& crossing : side) {
            const Cell cell = grid.moved(from, crossing.cell);
            profile.columns.push_back({cell, crossing.enters, crossing.leaves, factsOf(cell)});
            if (!profile.blocker
                && blocksLine(factsAt(grid.toAxial(cell)).top, crossing, profile.fromEye, profile.toEye))
                profile.blocker = cell;
        }
        if (!profile.blocker)
            profile.blocker = fenceAcross(side, grid.toAxial(from), grid.toAxial(to) - grid.toAxial(from),
                                          profile.fromEye, profile.toEye);
        if (!isClear || !profile.blocker)
            break;
    }
    profile.blocker = isClear ? std::nullopt : profile.blocker;
    return profile;
}

} // namespace terrace
