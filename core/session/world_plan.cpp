#include "session/world_plan.h"

namespace terrace {

PlacedMap placeOf(Session& session, const WorldMap& map, bool asksForOverview)
{
    constexpr int usualSide = 1024;
    const QString path = QString::fromStdString(map.path);
    const MapOverview* overview = asksForOverview ? session.overviews().find(path) : session.overviews().known(path);
    if (overview && overview->fault.isEmpty())
        return {overview->grid, overview->cells, map.position};
    const Point size = map.size.x > 0 && map.size.y > 0 ? map.size : Point(usualSide);
    return {{GridShape::Orthogonal, 1, 1}, Rect::at({0, 0}, size), map.position};
}

WorldPlan::WorldPlan(Session& session)
    : m_session(session)
{
}

void WorldPlan::choose(std::size_t index)
{
    m_index = index;
    refresh(true);
}

World WorldPlan::world() const
{
    const OpenProject& project = *m_session.project();
    const std::vector<World>& worlds = project.project().worlds;
    if (m_index < worlds.size())
        return worlds[m_index];
    const QString name = project.name() + (worlds.empty() ? "" : ' ' + QString::number(worlds.size() + 1));
    return {.name = name.toStdString()};
}

void WorldPlan::refresh(bool packed)
{
    const OpenProject& project = *m_session.project();
    const std::vector<Map> before = std::exchange(m_maps, {});
    for (const WorldMap& map : world().maps)
        m_maps.push_back({QString::fromStdString(map.path), placeOf(m_session, map, false), true});
    const Rect taken = bounds();

    std::vector<Map> loose;
    std::vector<Point> sizes;
    for (const QString& path : project.files().maps) {
        if (project.worldOf(path))
            continue;
        const auto old = std::ranges::find(before, path, &Map::path);
        packed = packed || old == before.end();
        loose.push_back(
            {path,
             placeOf(m_session, {path.toStdString(), old != before.end() ? old->place.position : Point(0)}, false)});
        sizes.push_back(loose.back().place.bounds().size());
    }
    const std::vector<Point> corners = packedInRows(sizes);
    for (std::size_t i = 0; packed && i < loose.size(); ++i) {
        PlacedMap& place = loose[i].place;
        place.position += corners[i] + Point(taken.left, taken.bottom + taken.height() / 4) - place.bounds().topLeft();
    }
    m_maps.insert(m_maps.end(), loose.begin(), loose.end());
}

Rect WorldPlan::bounds() const
{
    Rect all;
    for (const Map& map : m_maps)
        all = all.united(map.place.bounds());
    return all;
}

int WorldPlan::mapAt(Vec2 pixel) const
{
    const auto top =
        std::find_if(m_maps.rbegin(), m_maps.rend(), [&](const Map& map) { return map.place.contains(pixel); });
    return static_cast<int>(m_maps.rend() - top) - 1;
}

void WorldPlan::drag(int map, Point position, std::optional<double> pull)
{
    PlacedMap& place = m_maps.at(map).place;
    place.position = position;
    const auto nearest = std::ranges::min_element(m_maps, {}, [&](const Map& other) {
        return &other.place == &place ? std::numeric_limits<double>::max() : gapBetween(other.place, place);
    });
    if (pull && &nearest->place != &place)
        place.position = snappedPosition(place, nearest->place, *pull);
}

void WorldPlan::drop(int map)
{
    World changed = world();
    const PlacedMap& dropped = m_maps.at(map).place;
    for (const Map& each : m_maps) {
        if (&each.place != &dropped && (each.isInWorld || gapBetween(each.place, dropped) > 0))
            continue;
        const WorldMap entry{each.path.toStdString(), each.place.position, each.place.bounds().size()};
        const auto known = std::ranges::find(changed.maps, entry.path, &WorldMap::path);
        (known != changed.maps.end() ? *known : changed.maps.emplace_back()) = entry;
    }
    if (changed != world())
        m_index = m_session.project()->setWorld(std::move(changed));
}

void WorldPlan::takeOut(int map)
{
    World changed = world();
    std::erase_if(changed.maps,
                  [path = m_maps.at(map).path.toStdString()](const WorldMap& each) { return each.path == path; });
    m_index = m_session.project()->setWorld(std::move(changed));
}

} // namespace terrace
