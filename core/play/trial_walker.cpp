#include "play/trial_walker.h"

#include "art/substance.h"
#include "edit/parts.h"

namespace terrace {

TrialWalker::TrialWalker(const Scene& rules, const SolidParts& parts)
    : m_projection(rules.grid)
{
    m_scene.grid = rules.grid;
    m_scene.grid.endless = true;
    m_scene.depth = rules.depth;
    m_scene.walk = rules.walk;
    const ArtSolid box = solidAround(parts, m_projection);
    const Vec2 beside(-box.footprint.x / 2, box.footprint.y / 2 + 2 * Walkways::clearance);
    m_footing.foot = m_projection.groundToPixel(m_projection.pixelToGround(box.pivot) + beside);
    setParts(parts);
}

void TrialWalker::setParts(const SolidParts& parts)
{
    m_solids = solidsOf(parts);
    std::vector<StandingSolid> standing;
    for (const SolidPart& part : parts)
        standing.push_back({solidOf(part), part.walkable});
    m_ways.emplace(m_scene, std::move(standing));
    const std::optional<double> floor =
        m_ways->highestFloor(m_footing.foot, m_footing.elevation + m_ways->stepHeight());
    m_footing = floor ? Footing{m_footing.foot, *floor} : m_ways->freeSpotNear(m_footing.foot);
}

bool TrialWalker::step(Vec2 cells)
{
    const Vec2 foot = m_projection.groundToPixel(m_projection.pixelToGround(m_footing.foot) + cells);
    const std::optional<double> floor = m_ways->stepTo(foot, m_footing.elevation);
    if (floor)
        m_footing = {foot, *floor};
    return floor.has_value();
}

bool TrialWalker::walkTo(Vec2 foot)
{
    constexpr double stride = 1.0 / 64; // Cells.
    constexpr int mostSteps = 4096;
    for (int steps = 0; steps < mostSteps; ++steps) {
        const Vec2 rest = m_projection.pixelToGround(foot) - m_projection.pixelToGround(m_footing.foot);
        if (lengthOf(rest) <= stride)
            return step(rest);
        const Vec2 way = rest * (stride / lengthOf(rest));
        const auto slide = [&](Vec2 along) { return lengthOf(along) > stride / 4 && step(along); };
        if (!step(way) && !slide({way.x, 0}) && !slide({0, way.y}))
            break;
    }
    return false;
}

void TrialWalker::putAt(Vec2 pixel)
{
    const Footing seen = m_ways->floorSeenAt(pixel);
    const std::optional<double> floor = m_ways->stepTo(seen.foot, seen.elevation);
    m_footing = floor ? Footing{seen.foot, *floor} : m_ways->freeSpotNear(seen.foot);
}

Picture TrialWalker::seenBehind(const Picture& art, Picture figure, Point corner) const
{
    const Body body = bodyOf(art);
    for (int y = 0; y < figure.height(); ++y) {
        for (int x = 0; x < figure.width(); ++x) {
            const Pixel cover = art.at(corner.x + x, corner.y + y);
            if (figure.row(y)[x] == 0 || !isSubstance(cover, body))
                continue;
            // What lies above the walker's soles hides it if the ground beneath is nearer than the walker's.
            const Vec2 pixel = Vec2(corner) + Vec2(x, y) + 0.5;
            const Solid& seen = m_solids[solidSeenAt(m_solids, pixel, m_projection)];
            const double height = castRay(seen, pixel, m_projection).height;
            if (height > m_footing.elevation + 0.5 && pixel.y + height > m_footing.foot.y)
                figure.row(y)[x] = faded(figure.row(y)[x], 255 - alphaOf(cover));
        }
    }
    return figure;
}

} // namespace terrace
