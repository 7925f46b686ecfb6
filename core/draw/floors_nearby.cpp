#include "draw/floors_nearby.h"

#include <bitset>

namespace terrace {

FloorFinder::FloorFinder(const Stage& stage, const DrawList& list)
    : m_walkerHeight(stage.scene().depth.walkerHeight)
{
    for (const StagedLayer& staged : stage.layers()) {
        if (staged.state.visible && staged.layer->role == LayerRole::Ground)
            m_ground = std::max(m_ground, staged.layer->thickness);
    }
    std::vector<Rect> reaches;
    const Vec2 rim = stage.projection().cellSize() / 4.0;
    for (const Sprite& sprite : list.sorted()) {
        const Drawable& floor = list.sortedAs(sprite);
        if (!floor.walkable || (!m_floors.empty() && m_floors.back() == floor.solid))
            continue;
        const Vec2 half = stage.projection().outlineSize(floor.solid.footprint) / 2.0 + rim;
        m_floors.push_back(floor.solid);
        reaches.push_back(boundsOf(std::array{floor.foot - half - Vec2(0, floor.solid.top + m_walkerHeight),
                                              floor.foot + half - Vec2(0, floor.solid.bottom)}));
    }
    m_index = RectIndex(std::move(reaches));
}

FloorsNearby FloorFinder::around(const Drawable& drawable) const
{
    const Solid& own = drawable.solid;
    // Points just beyond its two far edges.
    const Vec2 from = own.low() - 0.3;
    const Vec2 to = own.high() - 0.1;
    const std::array<Vec2, 5> rim{
        {from, {from.x, own.ground.y}, {from.x, to.y}, {own.ground.x, from.y}, {to.x, from.y}}};
    std::bitset<rim.size()> continued;

    FloorsNearby floors{m_ground, m_ground, m_ground};
    m_index.forEachIn(drawable.picture, [&](int index) {
        const Solid& floor = m_floors[index];
        if (floor == own)
            return;
        floors.highest = std::max(floors.highest, floor.top);
        if (floor.low().x >= own.high().x || floor.low().y >= own.high().y)
            return;
        const bool isLevel = floor.rises == Rise::None && std::abs(floor.top - own.top) <= 1;
        if (!drawable.walkable || (!isLevel && floor.bottom < own.top))
            floors.behind = std::max(floors.behind, floor.top);
        const double lowest = floor.rises == Rise::None ? floor.top : floor.bottom;
        const bool isUnder = floor.high().x > own.low().x && floor.high().y > own.low().y;
        if (isUnder && lowest + m_walkerHeight <= own.bottom)
            floors.under = std::max(floors.under, std::min(floor.top, own.bottom - m_walkerHeight));
        else if (floor.holds(own.ground) && std::abs(floor.topAt(own.ground) - own.bottom) <= m_walkerHeight / 8)
            floors.under = std::max(floors.under, own.bottom); // It rests there, so nobody is under it.
        for (std::size_t i = 0; isLevel && i < rim.size(); ++i)
            continued[i] = continued[i] || floor.holds(rim[i]);
    });
    floors.continuesBehind = continued.all() && own.rises == Rise::None;
    return floors;
}

} // namespace terrace
