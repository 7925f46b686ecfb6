#include "play/explorer.h"

#include <utility>

namespace terrace {

static void markExplored(Exploration& exploration, const CellMap<std::int16_t>& explored)
{
    explored.forEach([&](Cell cell, int) { exploration.mark({&cell, 1}); });
}

ChunkMasks masksOf(const CellMap<std::int16_t>& explored)
{
    Exploration exploration;
    markExplored(exploration, explored);
    return exploration.masks();
}

Explorer::Explorer(const Scene& scene)
    : m_sight(scene)
{
    markExplored(m_explored, scene.explored);
}

void Explorer::setStage(std::shared_ptr<const Stage> stage, bool solidsBlock)
{
    m_sight.setStage(std::move(stage), solidsBlock);
    m_lastLook.reset();
}

void Explorer::look(const std::vector<Viewer>& viewers, double eyeHeight)
{
    if (const std::pair now(viewers, eyeHeight); std::exchange(m_lastLook, now) == now)
        return;
    m_visible.clear();
    for (const Viewer& viewer : viewers) {
        const std::vector<Cell> cells = m_sight.visibleFrom(viewer.centre, viewer.radius, eyeHeight);
        m_visible.insert(cells.begin(), cells.end());
        m_explored.mark(cells);
    }
}

void Explorer::forget()
{
    m_explored.clear();
    m_lastLook.reset();
}

} // namespace terrace
