#pragma once

#include "edit/world_layout.h"
#include "session/session.h"

namespace terrace {

/// The maps of a project as one world lays them out. Those that are in no world lie below it, to be dragged in.
class WorldPlan {
public:
    struct Map {
        QString path{};
        PlacedMap place{};
        bool isInWorld = false;
    };

    /// The session must have a project whenever the plan is used.
    explicit WorldPlan(Session& session);

    /// Past the project's last world, it is a new one, which is written once it has a map.
    void choose(std::size_t index);
    std::size_t chosen() const { return m_index; }
    /// Reads the project again. Loose maps stay where they are, unless they are to be `packed` anew.
    void refresh(bool packed);

    const std::vector<Map>& maps() const { return m_maps; }
    Rect bounds() const;
    /// -1 for none.
    int mapAt(Vec2 pixel) const;

    /// Moves a map for now, with its cells on those of the nearest other. `pull` is as for `snappedPosition`; with
    /// none it goes just where it is told.
    void drag(int map, Point position, std::optional<double> pull);
    /// Writes the world with the map where it now lies, and with the loose maps that it touches. Throws FileError.
    void drop(int map);
    /// Throws FileError.
    void takeOut(int map);

private:
    World world() const;

    Session& m_session;
    std::size_t m_index = 0;
    std::vector<Map> m_maps;
};

/// With the map's own cells once its overview is there, and until then a box of the size that it was last seen at.
PlacedMap placeOf(Session& session, const WorldMap& map, bool asksForOverview);

} // namespace terrace
